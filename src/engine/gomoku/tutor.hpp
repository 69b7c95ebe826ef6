// Gomoku's values and reasons for the coach. A loss is in percentage points of winning chances.
#pragma once

#include "engine/coach/tutor.hpp"
#include "engine/gomoku/score.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

struct StoneTutor : WinScores<kWin> {
  static constexpr int kMovesShown = 8;

  static Searches searches(const Position& position);
  static void describe(const Position& position, Advice& advice);
  static void measure(const Position& position, Judgement& judgement);
  // These three are in reasons/.
  /// A foul, a five not made, or a four not blocked in a game that was not yet lost.
  static bool is_gross(const Position& position, const Judgement& judgement);
  static std::optional<Reason> blame(const Comparison<Position>& moves);
  static Phrase praise(const Position& position, const Advice& advice);
};
static_assert(Tutor<StoneTutor, Position>);

}  // namespace parlour::gomoku
