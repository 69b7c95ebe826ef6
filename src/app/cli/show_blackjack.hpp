// The answer of `show` for Blackjack.
#pragma once

#include "app/common/arguments.hpp"
#include "rules/record.hpp"

namespace parlour::app {

void show_blackjack(const Arguments& arguments, const Record& record);

}  // namespace parlour::app
