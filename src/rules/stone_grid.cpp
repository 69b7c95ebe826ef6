#include "rules/stone_grid.hpp"

#include "base/options.hpp"

namespace parlour {

std::vector<Cell> Run::cells() const {
  std::vector<Cell> result(length);
  for (int step = 0; step < length; ++step) result[step] = stepped(first, direction, step);
  return result;
}

StoneGrid::StoneGrid(const BoardStart& start) : size_(start.size) {
  if (!start.diagram) return;
  for (int i = 0; i < size_ * size_; ++i) {
    if (const auto side = start.diagram->cells[i]) put({i % size_, i / size_}, *side);
  }
}

std::vector<Move> StoneGrid::placements() const {
  std::vector<Move> moves;
  moves.reserve(size_ * size_ - stones_);
  for (int i = 0; i < size_ * size_; ++i) {
    if (!cells_[i]) moves.push_back(Move::at({i % size_, i / size_}));
  }
  return moves;
}

void StoneGrid::put(Cell cell, Side side) {
  cells_[cell.row * size_ + cell.column] = side;
  ++stones_;
}

void StoneGrid::remove(Cell cell) {
  cells_[cell.row * size_ + cell.column].reset();
  --stones_;
}

Run StoneGrid::run_through(Cell cell, Direction direction, Side side) const {
  Run run{cell, direction, 1};
  for (; at(run.before()) == side; ++run.length) run.first = run.before();
  while (at(run.after()) == side) ++run.length;
  return run;
}

std::optional<Outcome> StoneGrid::verdict(std::array<bool, 2> has_line) const {
  if (has_line[0] && has_line[1]) throw BadOption(tr("position gives both sides a winning line: at most one may win"));
  if (has_line[0] || has_line[1]) return Outcome{has_line[0] ? Side::First : Side::Second};
  return full() ? std::optional(Outcome{}) : std::nullopt;
}

}  // namespace parlour
