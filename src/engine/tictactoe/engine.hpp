// The computer for tic-tac-toe: the game is small enough for plain minimax to see it whole.
#pragma once

#include "engine/minimax.hpp"
#include "rules/tictactoe/position.hpp"

extern template class parlour::MinimaxEngine<parlour::tictactoe::Position>;

namespace parlour::tictactoe {

using Engine = MinimaxEngine<Position>;
static_assert(BoardEngine<Engine, Position>);

}  // namespace parlour::tictactoe
