// The computer for othello.
#pragma once

#include "engine/minimax.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

using Engine = MinimaxEngine<Position>;
static_assert(BoardEngine<Engine, Position>);

}  // namespace parlour::othello
