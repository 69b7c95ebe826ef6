#include "engine/gomoku/tactics.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlour::gomoku {
namespace {

/// Bounds one look for fours, so that a board full of them cannot hold up the search.
constexpr int kMostFoursTried = 48;

bool share_a_five(Point a, Point b) {
  const int columns = std::abs(cell_of(a).column - cell_of(b).column);
  const int rows = std::abs(cell_of(a).row - cell_of(b).row);
  return std::max(columns, rows) < kFive && (columns == 0 || rows == 0 || columns == rows);
}

/// In Caro a four can also be stopped by shutting its far end, so there may be more than one block.
PointSet blocks_of_fives(const Board& board) {
  const Side enemy = other(board.to_move());
  const PointSet& fives = board.cells(enemy, Threat::Five);
  if (line_rule(board.rules(), enemy).shut_five_wins && !fives.empty()) {
    auto second = fives.begin();
    ++second;
    return second != PointSet::end() ? PointSet() : fives;
  }
  PointSet blocks = board.empties();
  for (const Point five : fives) blocks = blocks & board.spoilers(five, enemy, Threat::Five);
  return blocks;
}

std::optional<ForcedWin> chain_of_fours(Board& board, Point previous, int& tries);

/// The plies to the five if the four on `point` wins against every block.
std::optional<int> plies_after_four(Board& board, Point point, int& tries) {
  board.play(point);
  std::optional<int> longest = 3;
  for (const Point block : blocks_of_fives(board)) {
    if (!board.is_legal(block)) continue;
    std::optional<ForcedWin> win;
    if (board.threat(block, board.to_move()) != Threat::OpenFour) {
      board.play(block);
      win = immediate_win(board);
      if (!win) win = chain_of_fours(board, point, tries);
      board.undo();
    }
    longest = win ? std::optional(std::max(*longest, win->plies + 2)) : std::nullopt;
    if (!longest) break;
  }
  board.undo();
  return longest;
}

std::optional<ForcedWin> chain_of_fours(Board& board, Point previous, int& tries) {
  const Side own = board.to_move();
  const Side enemy = other(own);
  PointSet forks = board.cells(own, Threat::FourThree);
  PointSet links = board.cells(own, Threat::FourAndMore);
  if (board.has(enemy, Threat::Five)) {
    forks = fours(board, own) & blocks_of_fives(board);
    links = {};
  } else if (has_fouls(board.rules(), enemy) &&
             (board.has(enemy, Threat::Foul) || board.has(enemy, Threat::DoubleThree))) {
    links = links | board.cells(own, Threat::Four);
  }
  for (const PointSet* const group : {&forks, &links}) {
    for (const Point point : *group) {
      if (group == &links && previous != kNoPoint && !share_a_five(point, previous)) continue;
      if (tries == kMostFoursTried) return std::nullopt;
      if (!board.is_legal(point)) continue;
      ++tries;
      if (const auto plies = plies_after_four(board, point, tries)) return ForcedWin{point, *plies};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<ForcedWin> immediate_win(const Board& board) {
  const Side own = board.to_move();
  if (board.has(own, Threat::Five)) return ForcedWin{board.cells(own, Threat::Five).first(), 1};
  const PointSet forks = board.cells(own, Threat::FourThree) | board.cells(own, Threat::DoubleThree);
  if ((forks | board.cells(own, Threat::OpenFour)).empty() || board.has(other(own), Threat::Five)) return std::nullopt;
  for (const Point point : board.cells(own, Threat::OpenFour)) {
    if (board.is_legal(point)) return ForcedWin{point, 3};
  }
  // With fouls, a three may prove false. A foul of the opponent's may become a legal four once a stone is added.
  if (forks.empty() || has_fouls(board.rules(), own)) return std::nullopt;
  if (!fours(board, other(own)).empty() || board.has(other(own), Threat::Foul)) return std::nullopt;
  return ForcedWin{forks.first(), 5};
}

std::optional<Replies> forced_replies(const Board& board) {
  const Side enemy = other(board.to_move());
  if (board.has(enemy, Threat::Five)) return Replies{blocks_of_fives(board), 2};
  if (!board.has(enemy, Threat::OpenFour)) return std::nullopt;
  std::optional<PointSet> defences;
  for (const Point point : board.cells(enemy, Threat::OpenFour)) {
    if (board.may_be_foul(point, enemy)) continue;
    defences = defences.value_or(board.empties()) & board.spoilers(point, enemy, Threat::OpenFour);
  }
  if (!defences) return std::nullopt;
  return Replies{*defences | fours(board, board.to_move()), 4};
}

std::optional<ForcedWin> win_by_fours(Board& board, Meter& meter) {
  int tries = 0;
  const auto win = chain_of_fours(board, kNoPoint, tries);
  meter.tick(tries);
  return win;
}

}  // namespace parlour::gomoku
