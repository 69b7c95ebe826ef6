#include "engine/othello/novice.hpp"

#include <algorithm>

#include "engine/othello/board/geometry.hpp"
#include "engine/othello/tastes.hpp"

namespace parlour::othello {
namespace {

constexpr int kCountingDepth = 4;
constexpr int kBeyondAnyCount = 1000;

Discs<CellSet> discs_after(const Position& position, Move move) {
  const Discs<CellSet> now{position.discs(position.to_move()), position.discs(other(position.to_move()))};
  return move.places() ? now.after(first(bit(move.cell)), flips(now.mine, now.theirs, bit(move.cell))) : now.passed();
}

int disc_lead(Discs<CellSet> discs) { return count(discs.mine) - count(discs.theirs); }

struct DiscCounter {
  CellSet board;
  std::uint64_t nodes = 0;

  int value(Discs<CellSet> discs, int depth, int alpha, int beta) {
    ++nodes;
    if (depth == 0) return disc_lead(discs);
    const CellSet empty = board & ~(discs.mine | discs.theirs);
    CellSet moves = playable(discs.mine, discs.theirs, empty);
    if (moves == 0) return -value(discs.passed(), depth - 1, -beta, -alpha);
    for (; moves != 0 && alpha < beta; moves &= moves - 1) {
      const CellSet flipped = flips(discs.mine, discs.theirs, moves & ~(moves - 1));
      alpha = std::max(alpha, -value(discs.after(first(moves), flipped), depth - 1, -beta, -alpha));
    }
    return alpha;
  }
};

SearchResult reported(SearchResult result, const SearchLimits& limits) {
  result.line = {result.move};
  if (limits.progress) limits.progress(result);
  return result;
}

}  // namespace

SearchResult play_on_impulse(const Position& position, const SearchLimits& limits) {
  constexpr int kWhim = 36;  // In discs of lead, like the liking for the rim.
  constexpr int kRimLiking = 1;
  constexpr int kLiking = 16;
  const CellSet liked = liked_moves(position, limits);
  Random random(limits.seed);
  const auto on_rim = [&](int line) { return line == 0 || line == position.size() - 1 ? kRimLiking : 0; };
  SearchResult result{.depth = 1};
  int strongest = -kBeyondAnyCount;
  for (const Move move : position.legal_moves()) {
    ++result.nodes;
    const int lead = -disc_lead(discs_after(position, move));
    const int urge = lead + on_rim(move.cell.column) + on_rim(move.cell.row) + random.below(kWhim) +
                     ((liked & bit(move.cell)) != 0 ? kLiking : 0);
    if (urge <= strongest) continue;
    strongest = urge;
    result.move = move;
    result.score = lead;
  }
  return reported(result, limits);
}

SearchResult play_for_discs(const Position& position, const SearchLimits& limits) {
  std::vector<Move> moves = position.legal_moves();
  Random(limits.seed).shuffle(moves);
  const CellSet liked = liked_moves(position, limits);
  std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return (liked & bit(move.cell)) != 0; });
  SearchResult result{.depth = std::clamp(limits.depth.value_or(kCountingDepth), 1, kCountingDepth)};
  DiscCounter counter{whole_board(position.size())};
  int best = -kBeyondAnyCount;
  for (const Move move : moves) {
    const int score = -counter.value(discs_after(position, move), result.depth - 1, -kBeyondAnyCount, -best);
    if (score > best) result.move = move;
    best = std::max(best, score);
    if (limits.stop.stop_requested()) break;
  }
  result.score = best;
  result.nodes = counter.nodes;
  return reported(result, limits);
}

}  // namespace parlour::othello
