// Hints and verdicts, written once for every board game. A move's value depends only on the position and the move, so
// a hint, a review and a retry agree.
#pragma once

#include "engine/coach/tutor.hpp"

namespace parlour {

/// Whether an opening's rules still hold, under which nobody plays simply to win.
template <BoardPosition P>
[[nodiscard]] bool in_opening(const P& position) {
  if constexpr (requires { position.in_opening(); }) return position.in_opening();
  return false;
}

[[nodiscard]] inline bool wants_reason(const Judgement& judgement) {
  return judgement.is_error() || (judgement.best.wins() && !judgement.played.wins());
}

/// The verdict on two moves whose lines and scores are known. It takes no search.
template <BoardPosition P, Tutor<P> T>
[[nodiscard]] Judgement verdict_on(const P& position, Advice best, Advice played) {
  Judgement result{std::move(best), std::move(played), 0, Verdict::Good};
  if (in_opening(position)) return result;
  T::describe(position, result.best);
  T::describe(position, result.played);
  T::measure(position, result);
  result.verdict = result.loss == 0 ? Verdict::Best : verdict_for(result.chances_lost());
  if (T::is_gross(position, result)) result.verdict = Verdict::Blunder;
  return result;
}

template <BoardPosition P, Tutor<P> T>
[[nodiscard]] std::optional<Reason> reason_against(const P& position, const Advice& played, const Advice& better) {
  return T::blame({{position, played.line, played.proved}, {position, better.line, better.proved}});
}

/// The same, with its reason.
template <BoardPosition P, Tutor<P> T>
[[nodiscard]] Judgement concluded(const P& position, Advice best, Advice played) {
  Judgement result = verdict_on<P, T>(position, std::move(best), std::move(played));
  if (wants_reason(result)) result.reason = reason_against<P, T>(position, result.played, result.best);
  return result;
}

/// For one position, which is not over. After a stop request its answers are worthless, and are to be dropped.
template <BoardPosition P, BoardEngine<P> E, Tutor<P> T>
class Coach {
 public:
  Coach(E& engine, const P& position, std::stop_token stop)
      : engine_(engine), position_(position), searches_(T::searches(position)), stop_(std::move(stop)) {}

  Hint hint() {
    const Choice choice = choose();
    Hint hint{{choice.best}};
    for (const Move move : in_opening(position_) ? std::vector<Move>{} : candidates(T::kMovesShown)) {
      if (move != choice.best.move()) hint.moves.push_back(value_of(move, choice));
    }
    std::ranges::stable_sort(hint.moves, std::greater{}, &Advice::score);
    if (std::ssize(hint.moves) > T::kMovesShown) hint.moves.pop_back();
    follow_proof(hint.moves.front());
    hint.why = T::praise(position_, hint.moves.front());
    if (hint.why.empty()) hint.why = contrast(hint.moves);
    return hint;
  }

  /// `move` is legal, a voluntary pass or a foul.
  Judgement judge(Move move) {
    if (in_opening(position_)) return concluded<P, T>(position_, {{move}}, {{move}});
    const Choice choice = choose();
    Advice played = value_of(move, choice);
    follow_proof(played);
    if (move == choice.best.move() || played.score > choice.best.score)
      return concluded<P, T>(position_, played, played);
    Advice best = choice.best;
    follow_proof(best);
    if (wants_reason(verdict_on<P, T>(position_, best, played))) {
      follow_estimate(best);
      follow_estimate(played);
    }
    return concluded<P, T>(position_, std::move(best), std::move(played));
  }

 private:
  static constexpr double kSlim = 0.08;

  struct Choice {
    Advice best;
    bool caps_others = true;  ///< False if it is proved lost, and other moves may not be.
  };

  SearchLimits stoppable(SearchLimits limits) const {
    limits.stop = stop_;
    return limits;
  }

  std::vector<SearchResult> ranked(const P& position, const SearchLimits& limits, int count) {
    if constexpr (requires { engine_.rank_moves(position, limits, count); }) {
      return engine_.rank_moves(position, stoppable(limits), count);
    }
    return {engine_.search(position, stoppable(limits))};
  }

  SearchResult best_in(const P& position, const SearchLimits& limits) { return ranked(position, limits, 1).front(); }

  std::vector<Move> candidates(int count) {
    std::vector<Move> moves = position_.legal_moves();
    if (std::ssize(moves) <= count) return moves;
    moves.clear();
    for (const SearchResult& found : ranked(position_, searches_.choice, count)) moves.push_back(found.move);
    return moves;
  }

  Advice described(Advice advice) const {
    T::describe(position_, advice);
    return advice;
  }

  Choice choose() {
    constexpr double kDisappointment = 0.04;
    constexpr int kRivals = 4;
    const SearchResult found = best_in(position_, searches_.choice);
    const Advice hoped = described({found.line, found.score, found.proved});
    if (found.proved || !searches_.reply_sees_further || in_opening(position_)) return {hoped};
    Advice best = answered(found.move);
    if (best.loses() || best.chances < hoped.chances - kDisappointment) {
      for (const Move move : candidates(kRivals)) {
        if (move != found.move) best = std::ranges::max(best, answered(move), {}, &Advice::score);
      }
    }
    if (const auto win = best.chances > 1 - kSlim && !best.proved ? proved({}) : std::nullopt) return {*win};
    return {best, !best.loses()};
  }

  /// The line of a win for the side to move after `line`, if the solver finds one.
  std::optional<Advice> proved(std::vector<Move> line) {
    if (!searches_.proof) return std::nullopt;
    const Solution found = engine_.solve(end_of(line), stoppable(*searches_.proof));
    if (found.proof != Proof::Win) return std::nullopt;
    line.insert(line.end(), found.line.begin(), found.line.end());
    const P end = end_of(line);
    double score = T::final_score(end, end.to_move());
    for (std::size_t ply = 0; ply < line.size(); ++ply) score = T::backed_up(score);
    solved_.push_back(line);
    return described({std::move(line), score, true});
  }

  /// What `move` is worth, by the best answer to it.
  Advice answered(Move move) {
    const P next = with_move(position_, move);
    if (next.outcome())
      return described({{move}, T::backed_up(T::final_score(next, other(position_.to_move()))), true});
    SearchResult reply = best_in(next, searches_.reply);
    reply.line.insert(reply.line.begin(), move);
    const Advice advice = described({std::move(reply.line), T::backed_up(reply.score), reply.proved});
    return advice.chances < kSlim && !advice.proved ? proved({move}).value_or(advice) : advice;
  }

  /// A move that merely seems better than the chosen one is its equal: else the best would depend on what was asked.
  Advice value_of(Move move, const Choice& choice) {
    if (move == choice.best.move()) return choice.best;
    Advice advice = answered(move);
    if (advice.score <= choice.best.score || advice.wins() || !choice.caps_others) return advice;
    return described({std::move(advice.line), choice.best.score, choice.best.proved});
  }

  P end_of(const std::vector<Move>& line) const {
    P end = position_;
    for (const Move move : line) end.play(move);
    return end;
  }

  /// Each move is searched for afresh, which finds a short win. The solver takes over where that loses the thread.
  void follow_proof(Advice& advice) {
    constexpr std::uint64_t kSolverNodes = 400'000;
    const bool is_whole = searches_.whole_proofs || std::ranges::count(solved_, advice.line) > 0;
    if (!advice.proved || (is_whole && end_of(advice.line).outcome())) return;
    advice.line.resize(1);
    for (P now = end_of(advice.line); !now.outcome() && !stop_.stop_requested();) {
      const bool loses = now.to_move() == position_.to_move() ? advice.loses() : advice.wins();
      const SearchResult step = best_in(now, loses ? searches_.glance : searches_.reply);
      if (!step.proved && !loses) {
        const Solution rest = engine_.solve(now, stoppable({.nodes = kSolverNodes}));
        advice.line.insert(advice.line.end(), rest.line.begin(), rest.line.end());
        return;
      }
      advice.line.push_back(step.move);
      now.play(step.move);
    }
  }

  /// A cause may lie beyond the search's horizon, and what both moves lose there is no cause.
  void follow_estimate(Advice& advice) {
    if (advice.proved) return;
    std::vector<Move>& line = advice.line;
    line.resize(std::min(line.size(), searches_.trusted));
    for (P now = end_of(line); !now.outcome() && line.size() < searches_.followed && !stop_.stop_requested();) {
      line.push_back(best_in(now, searches_.glance).move);
      now.play(line.back());
    }
  }

  /// Sets the best move against the likeliest error: the best of those that have a reason.
  Phrase contrast(const std::vector<Advice>& moves) {
    constexpr int kMostTried = 3;
    Advice best = moves.front();
    int tried = 0;
    for (Advice rival : moves) {
      if (verdict_for(best.chances - rival.chances) == Verdict::Good || ++tried > kMostTried) continue;
      if (tried == 1) follow_estimate(best);
      follow_proof(rival);
      follow_estimate(rival);
      const auto reason = reason_against<P, T>(position_, rival, best);
      if (!reason) continue;
      // TRANSLATORS: Follows a cell's name. {1} is another cell, and {2} its deed, such as "opens the board".
      return tr("is better than {1}, which {2}", position_.notation().text(rival.move()), deed_of(reason->kind));
    }
    // TRANSLATORS: Follows a cell's name. {1} is an outlook, such as "a proved draw".
    return tr("is the strongest move, with {1}", best.outlook);
  }

  E& engine_;
  const P& position_;
  Searches searches_;
  std::stop_token stop_;
  std::vector<std::vector<Move>> solved_;  ///< The lines that the solver gave.
};

}  // namespace parlour
