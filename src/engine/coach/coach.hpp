// Hints and verdicts, written once for every board game. A game supplies only a Tutor: its values and its reasons.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/judgement.hpp"
#include "engine/search.hpp"
#include "rules/board_position.hpp"

namespace parlour {

/// - `limits`: the search that the coach relies on in this position.
/// - `final_score`: the score of a finished game for a side. `backed_up`: a score as the side that moved before sees
/// it.
/// - `describe`: fills in chances, label and outlook from the score of a move in this position.
/// - `loss`: the gap between two moves in the game's unit.
/// - `is_gross`: whether a move is a blunder whatever the chances say.
/// - `blame` and `praise`: reasons that the position bears out, or nothing.
template <class T, class P>
concept Tutor = requires(const P& position, Advice advice, const Judgement& judgement) {
  { T::kMovesShown } -> std::convertible_to<int>;
  { T::limits(position, Scrutiny::Quick) } -> std::same_as<SearchLimits>;
  { T::final_score(position, Side::First) } -> std::same_as<double>;
  { T::backed_up(advice.score) } -> std::same_as<double>;
  T::describe(position, advice);
  { T::loss(advice, advice) } -> std::same_as<double>;
  { T::is_gross(position, judgement) } -> std::same_as<bool>;
  { T::blame(position, judgement) } -> std::same_as<Phrase>;
  { T::praise(position, advice) } -> std::same_as<Phrase>;
};

/// After a stop request its answers are worthless, and are to be dropped.
template <BoardPosition P, BoardEngine<P> E, Tutor<P> T>
class Coach {
 public:
  Coach(E& engine, Scrutiny scrutiny, std::stop_token stop)
      : engine_(engine), scrutiny_(scrutiny), stop_(std::move(stop)) {}

  /// `position` is not over.
  Hint hint(const P& position) {
    Hint hint{ranked(position, T::kMovesShown)};
    hint.why = T::praise(position, hint.moves.front());
    // TRANSLATORS: Follows a cell's name. {1} is an outlook, such as "a proved draw".
    if (hint.why.empty()) hint.why = tr("is the strongest move, with {1}", hint.moves.front().outlook);
    return hint;
  }

  /// `move` is legal.
  Judgement judge(const P& position, Move move) {
    const bool has_choice = position.legal_moves().size() > 1;
    Judgement result{has_choice ? ranked(position, 1).front() : after(position, move), {}};
    result.played = result.best.move() == move ? result.best : after(position, move);
    // The played move has been looked at from one move deeper. Before it is blamed, so is its rival.
    if (verdict_for(result.chances_lost()) > Verdict::Good && !result.best.proved) {
      result.best = after(position, result.best.move());
    }
    if (result.played.score > result.best.score) result.best = result.played;

    result.loss = T::loss(result.best, result.played);
    result.verdict = result.loss == 0 ? Verdict::Best : verdict_for(result.chances_lost());
    if (T::is_gross(position, result)) result.verdict = Verdict::Blunder;
    if (result.is_error() || (result.best.wins() && !result.played.wins())) result.reason = T::blame(position, result);
    return result;
  }

 private:
  SearchLimits limits_for(const P& position) const {
    SearchLimits limits = T::limits(position, scrutiny_);
    limits.stop = stop_;
    return limits;
  }

  static Advice advice_from(const P& position, const SearchResult& found) {
    Advice advice{found.line.empty() ? std::vector{found.move} : found.line, found.score, found.proved};
    T::describe(position, advice);
    return advice;
  }

  std::vector<Advice> ranked(const P& position, int count) {
    std::vector<Advice> moves;
    if constexpr (requires { engine_.rank_moves(position, SearchLimits{}, count); }) {
      for (const SearchResult& found : engine_.rank_moves(position, limits_for(position), count)) {
        moves.push_back(advice_from(position, found));
      }
    } else if (count == 1) {
      SearchResult found = engine_.search(position, limits_for(position));
      // Such an engine keeps no line as it searches, but a proof has one.
      if (found.proved) found.line = engine_.solve(position, limits_for(position)).line;
      moves.push_back(advice_from(position, found));
    } else {
      for (const Move move : position.legal_moves()) moves.push_back(after(position, move));
      std::ranges::stable_sort(moves, std::greater{}, &Advice::score);
    }
    return moves;
  }

  /// What `move` is worth, by the best answer to it.
  Advice after(const P& position, Move move) {
    P next = position;
    next.play(move);
    Advice advice{{move}, 0, true};
    if (next.outcome()) {
      advice.score = T::backed_up(T::final_score(next, other(position.to_move())));
    } else {
      const Advice reply = ranked(next, 1).front();
      advice = {{move}, T::backed_up(reply.score), reply.proved};
      advice.line.insert(advice.line.end(), reply.line.begin(), reply.line.end());
    }
    T::describe(position, advice);
    return advice;
  }

  E& engine_;
  Scrutiny scrutiny_;
  std::stop_token stop_;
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

  static Phrase missed_win(const Advice& best) {
    // TRANSLATORS: In the coach's reasons, "it" is the move that was played.
    return trn("It missed a forced win in {1} move.", "It missed a forced win in {1} moves.", moves_to_win(best));
  }
};

/// The position after the first `count` moves of a line; none if the line is shorter.
template <BoardPosition P>
[[nodiscard]] std::optional<P> along(P position, const Advice& advice, std::size_t count) {
  if (advice.line.size() < count) return std::nullopt;
  for (std::size_t i = 0; i < count; ++i) position.play(advice.line[i]);
  return position;
}

}  // namespace parlour
