// Who sits where, and what to call them.
#pragma once

#include <string>

#include "base/phrase.hpp"
#include "game/record.hpp"

namespace parlour {

inline constexpr Level kUsualLevel{3};

[[nodiscard]] inline bool is_human(const Participant& player) { return std::holds_alternative<Human>(player.control); }
[[nodiscard]] int count_humans(const Record& record);

/// The name that an unnamed player keeps when the seats change. It is stored in English, and shown translated.
[[nodiscard]] std::string numbered_player(std::size_t seat);

/// The name given, or else "You" for the only human, "Player 2" among several, the ladder's name for the computer, or
/// an outside engine's file.
[[nodiscard]] Phrase seat_name(const Record& record, std::size_t seat);

/// The record's setup and players, dated today, with no moves yet, its opening drawn and its clocks wound.
[[nodiscard]] Record fresh_game(Record record, Seed seed);

}  // namespace parlour
