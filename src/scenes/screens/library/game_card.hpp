// One stored game at a glance: its last position, its players, its date and how it ended.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

struct GameCard {
  StoredGame stored;
  Phrase caption{};
  Phrase topic{};  ///< Its opening, or its event.
  Summary summary{};
  bool in_play = false;
  bool readable = true;  ///< False for a game that this release's rules refuse.
};

/// `view` holds the settings of how a board is shown.
[[nodiscard]] GameCard card_for(StoredGame stored, const Options& view, bool by_event);
/// All that the card shows, for --announce.
[[nodiscard]] Phrase card_in_words(const GameCard& card);
/// Only the selected card is given a `button`, which stands at its foot.
[[nodiscard]] ui::Widget card_view(const GameCard& card, float height, ui::Widget button);

}  // namespace parlour::scenes
