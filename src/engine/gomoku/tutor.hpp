// Gomoku's values and reasons for the coach. A loss is in percentage points of winning chances.
#pragma once

#include "engine/coach/coach.hpp"
#include "engine/gomoku/score.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

struct StoneTutor : WinScores<kWin> {
  static constexpr int kMovesShown = 8;

  static SearchLimits limits(const Position& position, Scrutiny scrutiny);
  static void describe(const Position& position, Advice& advice);
  static double loss(const Advice& best, const Advice& played);
  /// A five not made, or a four not blocked in a game that was not yet lost.
  static bool is_gross(const Position& position, const Judgement& judgement);
  static Phrase blame(const Position& position, const Judgement& judgement);
  static Phrase praise(const Position& position, const Advice& advice);
};
static_assert(Tutor<StoneTutor, Position>);

}  // namespace parlour::gomoku
