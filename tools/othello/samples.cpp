#include "samples.hpp"

#include <cmath>

#include "engine/othello/evaluation/evaluator.hpp"
#include "engine/othello/search/endgame.hpp"
#include "engine/othello/search/move_list.hpp"

namespace parlour::othello::training {
namespace {

using Node = PatternEvaluator<Kernel>::Node;
using Moves = MoveList<Kernel::Set, Kernel::kArea>;

constexpr int kLongestRandomOpening = 20;
/// The second ending branches off between these numbers of empty cells.
constexpr int kEarliestBranch = 36;
constexpr int kLatestBranch = 18;
/// A move that turns out worse than its search thought passes on only this share of the loss, since there were others.
constexpr double kRegret = 0.6;
/// From here on a search is two moves deeper: the moves are few, and the weights err the most.
constexpr int kDeeperFrom = 22;

struct Choice {
  Score score = -kInfinite;
  Square square = Square::None;
};

Node after(const Node& node, Square square) { return node.after(square, Kernel::flips(node.board, square)); }
bool can_move(Kernel::Board board) { return Kernel::moves(board) != 0; }

/// A search for very many shallow looks, at which the engine's tables and deepening would cost more than they save.
class Judge {
 public:
  explicit Judge(const Weights& weights) : evaluator_(weights) {}

  [[nodiscard]] Choice estimate(const Node& node, int depth) const {
    return search(node, depth * kPly - kPly / 2, {-kInfinite, kInfinite});
  }

  [[nodiscard]] Score solve(const Node& node, Score guess) {
    int least = -Kernel::kArea;
    int most = Kernel::kArea;
    for (int bar = guess / kDisc & -2; least < most;) {
      bar = std::clamp(bar, least, most - 2);
      const int bound = endgame_.solve(node.board, bar);
      (bound > bar ? least : most) = bound;
    }
    return least * kDisc;
  }

 private:
  /// A move uses up this much of a search's reach, and more by as much as it seems to lie outside the window.
  static constexpr Score kPly = 5 * kDisc;

  [[nodiscard]] Score evaluate(const Node& node) const {
    const Kernel::Board moves{Kernel::moves(node.board), Kernel::moves(node.board.passed())};
    if (moves.mine != 0) return std::clamp(evaluator_(node, moves), -Kernel::kArea * kDisc, Kernel::kArea * kDisc);
    return moves.theirs == 0 ? Kernel::final_score(node.board) * kDisc : -evaluate(node.passed());
  }

  [[nodiscard]] Choice search(const Node& node, Score reach, Window window) const {
    Moves moves;
    for (auto left = Kernel::moves(node.board); left != 0; left &= left - 1) {
      auto& move = moves.add(first(left), Kernel::flips(node.board, first(left)));
      move.rank = -evaluate(node.after(move.square, move.flipped));
      if (move.rank >= window.beta + std::max(reach - kPly, 0)) return {move.rank, move.square};
    }
    if (moves.size() == 0) {
      return {can_move(node.board.passed()) ? -search(node.passed(), reach, window.reversed()).score : evaluate(node)};
    }
    Choice best;
    for (int i = 0; i < moves.size() && best.score < window.beta; ++i) {
      const auto& move = moves.select(i);
      const Score left = reach - kPly - std::max({window.alpha - move.rank, move.rank - window.beta, 0});
      const Score score =
          left > 0 ? -search(node.after(move.square, move.flipped), left, window.reversed()).score : move.rank;
      if (score > best.score) best = {score, move.square};
      window.alpha = std::max(window.alpha, score);
    }
    return best;
  }

  PatternEvaluator<Kernel> evaluator_;
  Endgame<Kernel> endgame_{18};
};

class Player {
 public:
  Player(const Weights& weights, SelfPlay plan, Seed seed) : judge_(weights), plan_(plan), random_(seed) {}

  void play_game(std::vector<Sample>& samples) {
    Node node = Node::from({0x0000000810000000, 0x0000001008000000});
    const int opening = 1 + std::min(random_.below(kLongestRandomOpening), random_.below(kLongestRandomOpening));
    for (int ply = 0; ply < opening; ++ply) {
      node = after(node, random_move(node));
      if (!can_move(node.board)) return;
    }
    const auto begin = std::ssize(samples);
    play_out(node, samples);
    const auto branch = begin + node.empties - kEarliestBranch + random_.below(kEarliestBranch - kLatestBranch);
    if (branch >= std::ssize(samples)) return;
    node = Node::from(samples[branch].board);
    play_out(after(node, random_move(node)), samples);
  }

 private:
  /// Adds the positions from `node` on, and returns its label.
  double play_out(const Node& node, std::vector<Sample>& samples) {
    if (!can_move(node.board)) {
      return can_move(node.board.passed()) ? -play_out(node.passed(), samples) : Kernel::final_score(node.board);
    }
    const bool solved = node.empties <= plan_.solve_from;
    const Choice choice = judge_.estimate(node, solved ? 1 : plan_.depth + (node.empties <= kDeeperFrom ? 2 : 0));
    double discs = static_cast<double>(solved ? judge_.solve(node, choice.score) : choice.score) / kDisc;
    // The side that is ahead errs more often, which keeps the games close. In a solved ending errors spoil no label.
    const bool errs = random_.below(solved ? 4 : choice.score > 8 * kDisc ? 6 : 25) == 0;
    const std::size_t place = samples.size();
    samples.push_back({node.board, 0});
    const double later = -play_out(after(node, errs ? random_move(node) : choice.square), samples);
    if (!solved && !errs) discs = std::max(later, std::lerp(discs, later, kRegret));
    return samples[place].discs = discs;
  }

  Square random_move(const Node& node) {
    auto moves = Kernel::moves(node.board);
    for (int skip = random_.below(count(moves)); skip > 0; --skip) moves &= moves - 1;
    return first(moves);
  }

  Judge judge_;
  SelfPlay plan_;
  Random random_;
};

}  // namespace

std::vector<Sample> play_games(const Weights& weights, SelfPlay plan, Seed seed) {
  std::vector<Sample> samples;
  Player player(weights, plan, seed);
  for (int game = 0; game < plan.games; ++game) player.play_game(samples);
  return samples;
}

}  // namespace parlour::othello::training
