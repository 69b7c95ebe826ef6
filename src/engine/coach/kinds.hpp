// Every kind of mistake that the coach can name.
#pragma once

#include "engine/coach/reason.hpp"

namespace parlour {

enum class ReasonKind : std::uint8_t {
  // Othello
  CornerMissed,
  CornerEarly,
  CornerGiven,
  CornerChance,
  XSquare,
  CSquare,
  Diagonal,
  Wedge,
  UnbalancedEdge,
  EdgeLost,
  StableDiscs,
  Parity,
  Access,
  Tempo,
  Mobility,
  Frontier,
  QuietMove,
  FewMoves,
  Pressure,
  Miscount,
  // Gomoku
  Foul,
  FoulTrap,
  FiveMissed,
  FourLeft,
  ThreeLeft,
  WinByFours,
  WinByThreats,
  WrongSide,
  WastedFour,
  WastedThree,
  AttackAllowed,
  KeyPoint,
  Initiative,
  FarAway,
  FewLines,
  // Any game of lines
  ForkAllowed,
  ForkMissed,
  WinMissed,
  BlockMissed,
};

}  // namespace parlour
