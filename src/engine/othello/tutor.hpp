// Othello's values and reasons for the coach. Scores and losses are in discs.
#pragma once

#include "engine/coach/tutor.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

struct DiscTutor {
  static constexpr int kMovesShown = 40;

  /// With 20 empty cells or fewer (18 on 10 x 10), they are exact.
  static Searches searches(const Position& position);
  static double final_score(const Position& position, Side side) { return position.final_score(side); }
  static double backed_up(double score) { return 0 - score; }
  static void describe(const Position& position, Advice& advice);
  static void measure(const Position& position, Judgement& judgement);
  static bool is_gross(const Position& /*position*/, const Judgement& /*judgement*/) { return false; }
  /// These two are in reasons/.
  static std::optional<Reason> blame(const Comparison<Position>& moves);
  static Phrase praise(const Position& position, const Advice& advice);
};
static_assert(Tutor<DiscTutor, Position>);

}  // namespace parlour::othello
