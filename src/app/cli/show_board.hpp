// The answer of `show` for a board game.
#pragma once

#include "app/common/arguments.hpp"
#include "game/record.hpp"

namespace parlour::app {

void show_board(const Arguments& arguments, const Record& record);

}  // namespace parlour::app
