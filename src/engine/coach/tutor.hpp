// What a board game supplies to the coach: how hard to look, what its scores mean, and its reasons.
#pragma once

#include <cmath>

#include "engine/coach/course.hpp"
#include "engine/judgement.hpp"
#include "engine/search.hpp"

namespace parlour {

/// The searches for one position. Each is bounded by depth or by nodes, so that it is the same on any machine.
struct Searches {
  SearchLimits choice{};  ///< Finds the best move.
  SearchLimits reply{};   ///< Finds the answer to a move, and so its value.
  SearchLimits glance{};  ///< Follows a line further.
  /// Asks the solver to prove what an estimate is all but sure of.
  std::optional<SearchLimits> proof{};
  /// Whether `reply` sees further than `choice`, so that the best move too must be valued by its answer.
  bool reply_sees_further = false;
  bool whole_proofs = false;  ///< The engine's proved lines are best play to the end.
  std::size_t trusted = 1;    ///< The moves of an estimated line that can be relied on.
  std::size_t followed = 1;   ///< How far such a line is followed for a reason.
};

/// - `final_score`: the score of a finished game for a side.
/// - `backed_up`: a score as the side that moved before sees it.
/// - `describe`: fills in chances, label and outlook from the score of a move in this position.
/// - `measure`: fills in loss, cost, accuracy and phase from the two moves.
/// - `is_gross`: whether a move is a blunder whatever the chances say.
/// - `blame` and `praise`: what the position and the lines bear out, or nothing.
template <class T, class P>
concept Tutor = requires(const P& position, Advice advice, Judgement judgement, const Comparison<P>& moves) {
  { T::kMovesShown } -> std::convertible_to<int>;
  { T::searches(position) } -> std::same_as<Searches>;
  { T::final_score(position, Side::First) } -> std::same_as<double>;
  { T::backed_up(advice.score) } -> std::same_as<double>;
  T::describe(position, advice);
  T::measure(position, judgement);
  { T::is_gross(position, judgement) } -> std::same_as<bool>;
  { T::blame(moves) } -> std::same_as<std::optional<Reason>>;
  { T::praise(position, advice) } -> std::same_as<Phrase>;
};

/// For games that are only won or lost, where a proved win scores `Win` less the moves of both sides until it.
template <int Win>
struct WinScores {
  template <class P>
  static double final_score(const P& position, Side side) {
    const auto winner = position.outcome()->winner;
    return !winner ? 0 : winner == side ? Win : -Win;
  }

  static double backed_up(double score) { return is_decided(score) ? std::copysign(1.0, score) - score : 0 - score; }
  static bool is_decided(double score) { return 2 * std::abs(score) > Win; }

  /// The winner's own moves until the end.
  static int moves_to_win(const Advice& advice) { return (Win - static_cast<int>(std::abs(advice.score)) + 1) / 2; }

  /// Describes a proved result; `advice` is left alone if it is an estimate.
  static void describe_proof(Advice& advice) {
    if (!advice.proved) return;
    const bool decided = is_decided(advice.score);
    advice.chances = !decided ? 0.5 : advice.score > 0 ? 1 : 0;
    if (!decided) {
      // TRANSLATORS: These are written inside one cell of the board, and must be very short.
      advice.label = trc("cell", "Draw");
      advice.outlook = tr("a proved draw");
    } else if (advice.score > 0) {
      advice.label = trc("cell", "Win");
      advice.outlook = trn("a proved win in {1} move", "a proved win in {1} moves", moves_to_win(advice));
    } else {
      advice.label = trc("cell", "Loss");
      advice.outlook = trn("a proved loss in {1} move", "a proved loss in {1} moves", moves_to_win(advice));
    }
  }

  /// Such as "62% → 40%", or "Win → Draw".
  static Phrase change(const Judgement& judgement) {
    return judgement.best.label == judgement.played.label ? "" : judgement.best.label + " → " + judgement.played.label;
  }
};

template <BoardPosition P>
[[nodiscard]] P with_move(P position, Move move) {
  position.play(move);
  return position;
}

}  // namespace parlour
