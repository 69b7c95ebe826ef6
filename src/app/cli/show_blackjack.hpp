// Blackjack in the terminal: the answer of `show`, and the table that `odds` and `simulate` work on.
#pragma once

#include "app/common/arguments.hpp"
#include "game/record.hpp"

namespace parlour::app {

void show_blackjack(const Arguments& arguments, const Record& record);

/// The sitting that the flags describe; --game may be left out. Throws OptionError, naming `command`, for any other
/// game.
[[nodiscard]] Record chosen_sitting(const Arguments& arguments, std::string_view command);

/// With its sign and six decimals.
[[nodiscard]] std::string value_text(double value);

}  // namespace parlour::app
