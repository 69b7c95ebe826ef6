// Othello's values and reasons for the coach. Scores and losses are in discs.
#pragma once

#include "engine/coach/coach.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

struct DiscTutor {
  static constexpr int kMovesShown = 40;

  /// With 16 empty cells or fewer, it is always exact.
  static SearchLimits limits(const Position& position, Scrutiny scrutiny);
  static double final_score(const Position& position, Side side) { return position.final_score(side); }
  static double backed_up(double score) { return 0 - score; }
  static void describe(const Position& position, Advice& advice);
  static double loss(const Advice& best, const Advice& played);
  static bool is_gross(const Position& /*position*/, const Judgement& /*judgement*/) { return false; }
  static Phrase blame(const Position& position, const Judgement& judgement);
  static Phrase praise(const Position& position, const Advice& advice);
};
static_assert(Tutor<DiscTutor, Position>);

}  // namespace parlour::othello
