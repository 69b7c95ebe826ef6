// What the screens of a games night share: its words, its faces, and the way to its next table.
#pragma once

#include "game/night.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// Sits down to the game that is due.
void play_next_game(House& house, Night night);

/// Such as "Linh" or "Player 3".
[[nodiscard]] Phrase entrant_name(const NightStanding& night, std::size_t player);
/// Cut short, to stand under a face.
[[nodiscard]] Phrase brief_entrant_name(const Player& player);
[[nodiscard]] ui::Widget entrant_face(Library& library, const NightStanding& night, std::size_t player);

/// Who leads, or has won.
[[nodiscard]] Phrase night_headline(const NightStanding& night);
/// Each player with their points, best first.
[[nodiscard]] std::vector<Phrase> night_table(const NightStanding& night);

/// For the latest night that is over.
[[nodiscard]] Phrase cup_words(const NightStanding& night);

}  // namespace parlour::scenes
