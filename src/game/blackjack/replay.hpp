// From a record to its table.
#pragma once

#include <functional>

#include "game/record.hpp"
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

/// Makes a legal move on the table; a caller that wants to watch the sitting go by supplies its own.
using MoveMaker = std::function<void(Table&, Move)>;

/// The table after the record's moves. Writes the record's options, seats, moves and ending out in full. Throws
/// OptionError for a wrong option, and InputError with the number of a wrong move and the reason.
[[nodiscard]] Table replay(Record& record, const MoveMaker& make = {});

}  // namespace parlour::blackjack
