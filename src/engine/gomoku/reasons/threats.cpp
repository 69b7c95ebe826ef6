#include "engine/gomoku/reasons/threats.hpp"

#include <algorithm>
#include <set>

namespace parlour::gomoku {

std::vector<Cell> ThreatReader::fives() const { return cells_that(&ThreatReader::makes_five); }
std::vector<Cell> ThreatReader::open_fours() const { return cells_that(&ThreatReader::makes_open_four); }

std::vector<Cell> ThreatReader::cells_that(bool (ThreatReader::*make)(Cell, Direction) const) const {
  std::vector<Cell> cells;
  for (const Move move : grid_.placements()) {
    if (std::ranges::any_of(kLineDirections, [&](Direction way) { return (this->*make)(move.cell, way); }))
      cells.push_back(move.cell);
  }
  return cells;
}

ThreatReader::Shape ThreatReader::shape_of(Move move) const {
  if (!move.places() || !grid_.is_empty(move.cell)) return {};
  if (has_fouls(rules_, side_) && renju_foul(grid_, move.cell)) return {};
  const ThreatReader then = with(move.cell);
  Shape shape;
  for (const Direction way : kLineDirections) {
    int fives = 0;
    bool opens = false;
    for (int step = 1 - kFive; step < kFive; ++step) {
      const Cell next = stepped(move.cell, way, step);
      if (!then.grid_.is_empty(next)) continue;
      if (then.makes_five(next, way) && !makes_five(next, way)) ++fives;
      opens = opens || (then.makes_open_four(next, way) && !makes_open_four(next, way));
    }
    shape.fours += fives;
    if (fives == 0 && opens) ++shape.threes;
  }
  return shape;
}

std::vector<std::vector<Cell>> ThreatReader::lines_through(Cell cell, std::size_t least) const {
  std::vector<std::vector<Cell>> lines;
  for (const Direction way : kLineDirections) {
    std::vector<Cell> most;
    for (int back = 0; back < kFive; ++back) {
      std::vector<Cell> window = stones_in(stepped(cell, way, -back), way);
      if (window.size() > most.size()) most = std::move(window);
    }
    if (most.size() >= least) lines.push_back(std::move(most));
  }
  return lines;
}

std::vector<Cell> ThreatReader::stones_in(Cell first, Direction way) const {
  std::vector<Cell> stones;
  for (int step = 0; step < kFive; ++step) {
    const Cell next = stepped(first, way, step);
    if (grid_.at(next) == side_) {
      stones.push_back(next);
    } else if (!grid_.is_empty(next)) {
      return {};
    }
  }
  return stones;
}

std::vector<std::vector<Cell>> ThreatReader::live_lines() const {
  std::set<std::vector<Cell>> groups;
  for (int i = 0; i < grid_.size() * grid_.size(); ++i) {
    for (const Direction way : kLineDirections) groups.insert(stones_in({i % grid_.size(), i / grid_.size()}, way));
  }
  std::vector<std::vector<Cell>> lines;
  for (const std::vector<Cell>& group : groups) {
    const auto holds_it = [&](const auto& other) {
      return other.size() > group.size() && std::ranges::includes(other, group);
    };
    if (group.size() >= 2 && std::ranges::none_of(groups, holds_it)) lines.push_back(group);
  }
  return lines;
}

int ThreatReader::room() const {
  constexpr std::array kWorth{0, 1, 4, 12, 12, 120};
  int sum = 0;
  for (int i = 0; i < grid_.size() * grid_.size(); ++i) {
    for (const Direction way : kLineDirections)
      sum += kWorth[stones_in({i % grid_.size(), i / grid_.size()}, way).size()];
  }
  return sum;
}

ThreatReader ThreatReader::with(Cell cell) const {
  ThreatReader then = *this;
  then.grid_.put(cell, side_);
  return then;
}

bool ThreatReader::makes_five(Cell cell, Direction way) const {
  const Run run = grid_.run_through(cell, way, side_);
  const bool shut = grid_.at(run.before()) == other(side_) && grid_.at(run.after()) == other(side_);
  return line_rule(rules_, side_).wins(run.length, shut);
}

bool ThreatReader::makes_open_four(Cell cell, Direction way) const {
  const Run run = grid_.run_through(cell, way, side_);
  if (run.length != kFive - 1 || !grid_.is_empty(run.before()) || !grid_.is_empty(run.after())) return false;
  if (has_fouls(rules_, side_) && renju_foul(grid_, cell)) return false;
  const ThreatReader then = with(cell);
  return then.makes_five(run.before(), way) && then.makes_five(run.after(), way);
}

}  // namespace parlour::gomoku
