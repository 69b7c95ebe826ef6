#include "engine/gomoku/tastes.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlour::gomoku {
namespace {

int steps_apart(Cell one, Cell other) {
  return std::max(std::abs(one.column - other.column), std::abs(one.row - other.row));
}

/// Whether a stone of the side to move touches `cell` along one of these lines.
bool has_friend(const Position& position, Cell cell, std::span<const Direction> lines) {
  return std::ranges::any_of(lines, [&](Direction line) {
    return position.at(stepped(cell, line, 1)) == position.to_move() ||
           position.at(stepped(cell, line, -1)) == position.to_move();
  });
}

int enemies_touched(const Position& position, Cell cell) {
  int count = 0;
  for (const Direction line : kLineDirections) {
    for (const int way : {-1, 1}) count += position.at(stepped(cell, line, way)) == other(position.to_move()) ? 1 : 0;
  }
  return count;
}

bool is_liked(const Position& position, const Board& board, Level level, Point point) {
  const Cell cell = cell_of(point);
  const std::optional<Cell> last = position.last_stone();
  const Threat made = board.threat(point, board.to_move());
  const auto straight = std::span(kLineDirections).first(2);
  switch (level.value) {
    case 1: return last && (cell.column == last->column || cell.row == last->row);
    case 2: return last && steps_apart(cell, *last) == 1;
    case 3: return !has_friend(position, cell, kLineDirections);
    case 4: return made >= Threat::Four && made != Threat::Foul;
    case 5: return made == Threat::OpenThree || made == Threat::DoubleThree;
    case 6: return made < Threat::OpenThree && board.threat(point, other(board.to_move())) >= Threat::OpenThree;
    case 7: return has_friend(position, cell, kLineDirections) && !has_friend(position, cell, straight);
    default: return enemies_touched(position, cell) > 1;
  }
}

}  // namespace

PointSet liked_cells(const Position& position, const Board& board, Level level) {
  PointSet liked;
  for (const Point point : board.empties()) {
    if (is_liked(position, board, level, point)) liked.add(point);
  }
  return liked;
}

}  // namespace parlour::gomoku
