// The answer of `review` for Blackjack.
#pragma once

#include "app/common/arguments.hpp"
#include "game/record.hpp"

namespace parlour::app {

void review_blackjack(const Arguments& arguments, const Record& record);

}  // namespace parlour::app
