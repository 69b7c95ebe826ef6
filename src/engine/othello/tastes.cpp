#include "engine/othello/tastes.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlour::othello {
namespace {

/// What can be seen of a move at a glance.
struct Glance {
  Cell cell;
  int from_rim = 0;
  int turned = 0;
  int turned_aslant = 0;
  int lines = 0;
  int replies = 0;
};

Glance glance_at(const Position& position, Cell cell) {
  const CellSet mine = position.discs(position.to_move());
  const CellSet theirs = position.discs(other(position.to_move()));
  const CellSet turned = flips(mine, theirs, bit(cell));
  const int last = position.size() - 1;
  Glance glance{.cell = cell,
                .from_rim = std::min({cell.column, cell.row, last - cell.column, last - cell.row}),
                .turned = count(turned),
                .replies = count(playable(theirs ^ turned, mine | turned | bit(cell), position.empties() ^ bit(cell)))};
  for (CellSet left = turned; left != 0; left &= left - 1) {
    const int across = std::abs(first_cell(left).column - cell.column);
    const int down = std::abs(first_cell(left).row - cell.row);
    glance.turned_aslant += across == down ? 1 : 0;
    glance.lines += std::max(across, down) == 1 ? 1 : 0;
  }
  return glance;
}

}  // namespace

CellSet liked_moves(const Position& position, Level level) {
  std::vector<Glance> all;
  for (const Move move : position.legal_moves()) {
    if (move.places()) all.push_back(glance_at(position, move.cell));
  }
  const auto likes = [&](const Glance& move) {
    switch (level.value) {
      case 1: return move.turned == 1;
      case 2: return move.turned == std::ranges::max(all, {}, &Glance::turned).turned;
      case 3: return move.turned_aslant == move.turned;
      case 4: return move.from_rim == 0;
      case 5: return move.replies == std::ranges::min(all, {}, &Glance::replies).replies;
      case 6: return move.from_rim == std::ranges::max(all, {}, &Glance::from_rim).from_rim;
      case 7: return move.lines > 1;
      default: return move.turned_aslant == 0;
    }
  };
  CellSet liked = 0;
  for (const Glance& move : all) liked |= likes(move) ? bit(move.cell) : 0;
  return liked;
}

}  // namespace parlour::othello
