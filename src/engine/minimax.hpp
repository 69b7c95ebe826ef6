// An engine that knows only the rules: it looks as many moves ahead as its level allows, for a win or a loss.
// That is perfect play in tic-tac-toe, and a first opponent for any new game.
#pragma once

#include <algorithm>
#include <array>

#include "engine/rungs.hpp"
#include "rules/board_position.hpp"

namespace parlour {

/// A win scores this less the number of moves to it, so that the nearest is taken and a loss is put off.
inline constexpr int kMinimaxWin = 1000;

template <BoardPosition P>
class MinimaxEngine {
 public:
  SearchResult search(const P& position, const SearchLimits& limits) {
    // How far each level looks, and how often (in percent) it looks only half as far.
    constexpr std::array<int, 8> kDepth{0, 1, 2, 2, 2, 4, 4, 9};
    constexpr std::array<int, 8> kLapses{0, 0, 60, 25, 0, 50, 0, 0};
    Random random(limits.seed);
    const Level drawn = level_drawn(limits);
    const int level = std::max(drawn, kWeakest).value - 1;
    const int sight = kDepth[level] / (random.below(100) < kLapses[level] ? 2 : 1);
    std::vector<Move> moves = position.legal_moves();
    random.shuffle(moves);
    if (drawn == kGiving) moves = {worst_of(position, moves, limits)};
    return deepen(position, moves, std::min(sight, limits.depth.value_or(sight)), limits);
  }

  Solution solve(const P& position, const SearchLimits& limits) {
    Solution solution;
    for (P now = position; !now.outcome();) {
      const SearchResult step = deepen(now, now.legal_moves(), now.size() * now.size() * 2, limits);
      solution.nodes += step.nodes;
      if (!step.proved) return {.nodes = solution.nodes};
      solution.line.push_back(step.move);
      now.play(step.move);
    }
    P end = position;
    for (const Move move : solution.line) end.play(move);
    const auto winner = end.outcome()->winner;
    solution.proof = !winner ? Proof::Draw : winner == position.to_move() ? Proof::Win : Proof::Loss;
    return solution;
  }

 private:
  static constexpr std::uint64_t kMostNodes = 1'000'000;

  struct Walk {
    const SearchLimits& limits;
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
    std::uint64_t nodes = 0;
    bool cut_short = false;  ///< Some line ended at the depth limit, not at the end of the game.
    bool stopped = false;

    [[nodiscard]] bool out_of_work() const {
      if (limits.stop.stop_requested()) return true;
      return limits.time ? std::chrono::steady_clock::now() - started >= *limits.time : nodes >= kMostNodes;
    }
  };

  static SearchResult deepen(const P& position, const std::vector<Move>& moves, int most, const SearchLimits& limits) {
    Walk walk{limits};
    SearchResult result{moves.front()};
    for (int depth = 1; depth <= most && !result.proved; ++depth) {
      walk.cut_short = false;
      int best = -kMinimaxWin;
      Move choice = moves.front();
      for (const Move move : moves) {
        const int score = value_of(position, move, depth, {best, kMinimaxWin}, 1, walk);
        if (score > best) choice = move;
        best = std::max(best, score);
      }
      if (walk.stopped) break;
      result = {choice, static_cast<double>(best), best != 0 || !walk.cut_short, depth, walk.nodes};
      if (limits.progress) limits.progress(result);
    }
    result.nodes = walk.nodes;
    result.line = {result.move};
    return result;
  }

  struct Window {
    int alpha;
    int beta;
  };

  static Move worst_of(const P& position, const std::vector<Move>& moves, const SearchLimits& limits) {
    Walk walk{limits};
    return std::ranges::min(moves, {}, [&](Move move) {
      return value_of(position, move, 2, {-kMinimaxWin, kMinimaxWin}, 1, walk);
    });
  }

  /// What `move` is worth to the side that makes it.
  static int value_of(P position, Move move, int depth, Window window, int ply, Walk& walk) {
    const Side mover = position.to_move();
    position.play(move);
    if (++walk.nodes % 256 == 0 && walk.out_of_work()) walk.stopped = true;
    if (const auto outcome = position.outcome()) {
      if (!outcome->winner) return 0;
      return outcome->winner == mover ? kMinimaxWin - ply : ply - kMinimaxWin;
    }
    if (depth == 1 || walk.stopped) {
      walk.cut_short = true;
      return 0;
    }
    int reply = -window.beta;
    for (const Move next : position.legal_moves()) {
      reply = std::max(reply, value_of(position, next, depth - 1, {reply, -window.alpha}, ply + 1, walk));
      if (reply >= -window.alpha || walk.stopped) break;
    }
    return -reply;
  }
};

}  // namespace parlour
