// What a protocol's two sides agree on: which game it is for, and how it writes moves and rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/record.hpp"
#include "rules/board.hpp"

namespace parlour {

[[nodiscard]] GameId game_of(Protocol protocol);

/// Throws OptionError unless the protocol can carry a game of this kind, size and start.
void check_protocol(Protocol protocol, const Record& record);

/// "F5", or "PA" for a pass.
[[nodiscard]] std::string nboard_text(Move move);
/// Reads either case, and ignores an evaluation and a time, as in "f5/-4.60/0.2".
[[nodiscard]] std::optional<Move> parse_nboard_move(std::string_view word);

/// "x,y" from 0 at the top left, column first.
[[nodiscard]] std::string gomocup_text(Cell cell);
/// All of the numbers in "7,7", "7, 7, 1" or "7,7 8,8"; none if anything else is there.
[[nodiscard]] std::vector<int> gomocup_numbers(std::string_view text);

/// The bit mask of `INFO rule` for a value of the "rules" option, and the reverse.
[[nodiscard]] unsigned gomocup_rule(std::string_view rules);
[[nodiscard]] std::string_view rules_of_gomocup(unsigned mask);

}  // namespace parlour
