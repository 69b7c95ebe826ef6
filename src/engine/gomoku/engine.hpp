// The computer for gomoku.
#pragma once

#include "engine/minimax.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

using Engine = MinimaxEngine<Position>;
static_assert(BoardEngine<Engine, Position>);

}  // namespace parlour::gomoku
