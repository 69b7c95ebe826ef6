// One thread's principal variation search. The same code looks ahead in the middle game and solves the ending:
// a search whose depth is the number of empty cells reaches the end, and hands its last moves to endgame.hpp.
#pragma once

#include <deque>

#include "engine/othello/evaluation/evaluator.hpp"
#include "engine/othello/search/endgame.hpp"
#include "engine/othello/search/move_list.hpp"
#include "engine/othello/search/team.hpp"

namespace parlour::othello {

template <class K>
class alignas(64) Searcher {
 public:
  using Set = typename K::Set;
  using Node = typename Evaluator<K>::Node;

  /// Final scores are even, so two discs are the narrowest window of a search that reaches the end.
  static constexpr Score kFinalStep = 2 * kDisc;
  static constexpr Score kMost = K::kArea * kDisc;

  /// `crew` holds one searcher for each member of the team, this one included.
  Searcher(const Weights& weights, Table& table, Team& team, Team::Member member, std::deque<Searcher>& crew,
           int root_empties)
      : evaluator_(weights), endgame_(root_empties), table_(table), team_(team), member_(member), crew_(crew) {}

  [[nodiscard]] Effort effort() const { return {effort_.nodes + endgame_.nodes(), effort_.extra}; }

  /// Fails soft. The result means nothing once the team has abandoned this member's work.
  Score search(const Node& node, Horizon horizon, Window window) {
    if (horizon.depth == node.empties) {
      window = {window.alpha & -kFinalStep, -(-window.beta & -kFinalStep)};
      // The endgame solver remembers no line, so the expected one is kept from it a little longer.
      const int later = window.beta - window.alpha > kFinalStep ? 2 : 0;
      if (node.empties + later <= Endgame<K>::kMostEmpties) return finish(node, window);
    } else if (horizon.depth <= 1) {
      return horizon.depth == 0 ? evaluate(node) : look_one_ahead(node, window.beta);
    }
    return branch(node, horizon, window);
  }

  /// What `child` is worth to its parent, when it is expected to be no better than alpha.
  Score challenge(const Node& child, Horizon horizon, Window window) {
    const Score step = horizon.depth == child.empties ? kFinalStep : 1;
    const Score score = -search(child, horizon, {-window.alpha - step, -window.alpha});
    if (score <= window.alpha || score >= window.beta || horizon.depth <= 1) return score;
    return -search(child, horizon, window.reversed());
  }

 private:
  using Moves = MoveList<Set, K::kArea - 4>;

  /// Ranking, pruning and the search itself ask about the same positions in turn, so the latest answers are kept.
  struct Estimate {
    std::uint32_t check;
    Score score;
  };
  static constexpr std::size_t kEstimates = 8192;

  Score evaluate(const Node& node) {
    ++effort_.nodes;
    const auto key = static_cast<std::uint64_t>(key_of(node.board));
    Estimate& known = estimates_[key % kEstimates];
    if (const auto check = static_cast<std::uint32_t>(key >> 32U); known.check != check)
      known = {check, estimate(node)};
    return known.score;
  }

  Score estimate(const Node& node) {
    effort_.extra += Evaluator<K>::kCost;
    const Discs<Set> moves{K::moves(node.board), K::moves(node.board.passed())};
    if (moves.mine == 0) [[unlikely]] {
      return moves.theirs == 0 ? K::final_score(node.board) * kDisc : -evaluate(node.passed());
    }
    return std::clamp(evaluator_(node, moves), kDisc - kMost, kMost - kDisc);
  }

  Score look_one_ahead(const Node& node, Score enough) {
    ++effort_.nodes;
    Set moves = K::moves(node.board);
    if (moves == 0) {
      const bool over = K::moves(node.board.passed()) == 0;
      return over ? K::final_score(node.board) * kDisc : -look_one_ahead(node.passed(), kInfinite);
    }
    Score best = -kInfinite;
    do {
      const Square square = first(preferring(preferring(moves, K::kCorners), ~(K::kXSquares | K::kCSquares)));
      moves ^= K::only(square);
      best = std::max(best, -evaluate(node.after(square, K::flips(node.board, square))));
    } while (best < enough && moves != 0);
    return best;
  }

  /// Narrows the window with the endgame solver's yes-or-no answers.
  Score finish(const Node& node, Window window) {
    window = {std::max(window.alpha, -kMost), std::min(window.beta, kMost)};
    if (window.alpha >= window.beta) return std::clamp(window.alpha, -kMost, kMost);
    for (Score guess = std::clamp(0, window.alpha, window.beta - kFinalStep);;) {
      const Score score = endgame_.solve(node.board, guess / kDisc) * kDisc;
      (score > guess ? window.alpha : window.beta) = score;
      if (window.alpha >= window.beta) return score;
      guess = score > guess ? score : score - kFinalStep;
    }
  }

  Score branch(const Node& node, Horizon horizon, Window window) {
    const Key key = key_of(node.board);
    table_.prefetch(key);
    ++effort_.nodes;
    if (effort().work() - reported_ >= kWorkBetweenReports) report();
    if (team_.abandoned(member_)) return window.alpha;

    const Set legal = K::moves(node.board);
    if (legal == 0) {
      const bool over = K::moves(node.board.passed()) == 0;
      return over ? K::final_score(node.board) * kDisc : -branch(node.passed(), horizon, window.reversed());
    }
    const bool to_end = horizon.depth == node.empties;
    const bool narrow = window.beta - window.alpha == (to_end ? kFinalStep : 1);
    if (to_end) {
      const Score most = Endgame<K>::ceiling(node.board, window.alpha / kDisc) * kDisc;
      if (most <= window.alpha) return most;
    }
    Moves moves;
    for (Set left = legal; left != 0; left &= left - 1) {
      const auto& move = moves.add(first(left), K::flips(node.board, first(left)));
      if (horizon.depth > 2) table_.prefetch(key_of(node.board.after(move.square, move.flipped)));
    }
    const auto known = table_.find(key);
    if (known && known->horizon().covers(horizon)) {
      if (known->lower >= window.beta || known->lower == known->upper) return known->lower;
      if (known->upper <= window.alpha) return known->upper;
    }
    if (narrow && horizon.depth >= kLeastDepthToLookUpChildren) {
      if (const auto score = known_refutation(node, moves, horizon, window.beta)) return *score;
    }
    if (narrow && horizon.certainty != Certainty::Exact && horizon.depth >= kLeastProbCutDepth) {
      if (const auto score = probable_cut(node, horizon, window)) return *score;
    }
    // A move that only looked best to a shallow search may lead to a needlessly wide proof.
    const bool trusted = known && (!to_end || known->depth == node.empties);
    const Square hint = trusted && (legal & K::only(known->move)) != 0 ? known->move : Square::None;
    const Tally tally = try_moves(node, moves, hint, horizon, window, narrow);
    if (!team_.abandoned(member_)) table_.store(key, horizon, window, tally.score, moves[tally.index].square);
    return tally.score;
  }

  /// The table's move is tried before any time is spent on ranking the others.
  Tally try_moves(const Node& node, Moves& moves, Square hint, Horizon horizon, Window window, bool narrow) {
    const auto child = [&](int index) { return node.after(moves[index].square, moves[index].flipped); };
    if (hint == Square::None) {
      rank(node, moves, 0, horizon, window, narrow);
    } else {
      for (int i = 0; i < moves.size(); ++i) moves[i].rank = moves[i].square == hint ? 1 : 0;
    }
    moves.select(0);
    Tally tally{window};
    tally.add(0, -search(child(0), horizon.next(), window.reversed()));
    if (tally.cut() || team_.abandoned(member_)) return tally;
    if (hint != Square::None) rank(node, moves, 1, horizon, tally.window, true);

    const int least_shared = horizon.depth == node.empties ? kLeastSharedEmpties : kLeastSharedDepth;
    if (team_.size() > 1 && horizon.depth >= least_shared && moves.size() > 2) {
      for (int i = 1; i < moves.size(); ++i) moves.select(i);
      Team::Split split{tally, 1, moves.size(), horizon.depth, [&](Team::Member member, int index, Window now) {
                          return crew_[static_cast<std::size_t>(member)].challenge(child(index), horizon.next(), now);
                        }};
      team_.share(member_, split);
      return split.tally;
    }
    for (int i = 1; i < moves.size() && !tally.cut(); ++i) {
      moves.select(i);
      tally.add(i, challenge(child(i), horizon.next(), tally.window));
    }
    return tally;
  }

  /// Ranks moves by a shallow search and by how few replies they leave, since a narrow tree is quick to prove.
  void rank(const Node& node, Moves& moves, int from, Horizon horizon, Window window, bool narrow) {
    if (moves.size() - from == 1) {
      moves[from].rank = 0;
      return;
    }
    const Ordering& how = horizon.depth == node.empties ? kToTheEnd : kMidgame;
    int depth = std::max(horizon.depth - how.glance_from, 0) / 3;
    if (!narrow && horizon.depth > 4) depth += 2;
    if (depth > 0 && narrow && evaluate(node) < window.alpha - kHopeless) depth = 0;
    const Window range{window.alpha - kHopeless, window.beta + how.ample};
    for (int i = from; i < moves.size(); ++i) {
      const Node child = node.after(moves[i].square, moves[i].flipped);
      const Score score = -search(child, {std::min(depth, child.empties), Certainty::Usual}, range.reversed());
      moves[i].rank = std::min(score, range.beta) - how.per_reply * Endgame<K>::freedom(K::moves(child.board));
    }
  }

  /// The score of a move that the table already knows to reach `beta`.
  [[nodiscard]] std::optional<Score> known_refutation(const Node& node, Moves& moves, Horizon horizon,
                                                      Score beta) const {
    for (int i = 0; i < moves.size(); ++i) {
      const auto known = table_.find(key_of(node.board.after(moves[i].square, moves[i].flipped)));
      if (known && known->horizon().covers(horizon.next()) && -known->upper >= beta) return -known->upper;
    }
    return std::nullopt;
  }

  /// Multi-ProbCut: a bound of the window, if a shallow search lands far enough beyond it.
  std::optional<Score> probable_cut(const Node& node, Horizon horizon, Window window) {
    const Horizon probe{probe_depth(horizon.depth), horizon.certainty};
    const Score margin = probcut_margin(node.empties, horizon, probe.depth) * kDoubt;
    const Score middle = (window.alpha + window.beta) / 2;
    const Score now = evaluate(node);
    const Score sure = probcut_margin(node.empties, horizon, 0) * kDoubt * 6 / 5;
    if (now >= middle + sure) return window.beta;
    if (now <= middle - sure) return window.alpha;
    if (const Score high = middle + margin; now >= middle && high < kMost) {
      if (search(node, probe, {high - 1, high}) >= high) return window.beta;
    }
    if (const Score low = middle - margin; now <= middle && low > -kMost) {
      if (search(node, probe, {low, low + 1}) <= low) return window.alpha;
    }
    return std::nullopt;
  }

  void report() {
    team_.spend(effort().work() - reported_);
    reported_ = effort().work();
  }

  static constexpr std::uint64_t kWorkBetweenReports = 2048;
  static constexpr int kLeastDepthToLookUpChildren = 5;
  static constexpr int kLeastSharedEmpties = 14;
  static constexpr int kLeastSharedDepth = 6;

  struct Ordering {
    int glance_from;  ///< The search that ranks moves grows by one for every three of depth beyond this.
    Score ample;      ///< Moves further than this above the window are all alike.
    Score per_reply;
  };
  static constexpr Ordering kMidgame{6, 16 * kDisc, kDisc / 2};
  static constexpr Ordering kToTheEnd{13, 36 * kDisc, 2 * kDisc};
  /// This far below the window, all moves will have to be tried and their order hardly matters.
  static constexpr Score kHopeless = 8 * kDisc;
  /// ProbCut's model is fitted to the network; the general evaluation strays further.
  static constexpr int kDoubt = K::kSize == 8 ? 1 : 2;

  Evaluator<K> evaluator_;
  Endgame<K> endgame_;
  Table& table_;
  Team& team_;
  Team::Member member_;
  std::deque<Searcher>& crew_;
  std::vector<Estimate> estimates_ = std::vector<Estimate>(kEstimates);
  Effort effort_;
  std::uint64_t reported_ = 0;
};

}  // namespace parlour::othello
