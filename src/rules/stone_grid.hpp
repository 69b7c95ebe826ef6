// A square grid of pieces that never move, and the k-in-a-row rule that tic-tac-toe and Gomoku share.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/board.hpp"
#include "rules/diagram.hpp"

namespace parlour {

/// One step along a line.
struct Direction {
  int columns;
  int rows;
};
inline constexpr std::array<Direction, 4> kLineDirections{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

[[nodiscard]] constexpr Cell stepped(Cell cell, Direction direction, int steps) {
  return {cell.column + direction.columns * steps, cell.row + direction.rows * steps};
}

/// An unbroken line of one side's pieces.
struct Run {
  Cell first;
  Direction direction;
  int length;

  [[nodiscard]] Cell before() const { return stepped(first, direction, -1); }
  [[nodiscard]] Cell after() const { return stepped(first, direction, length); }
  [[nodiscard]] std::vector<Cell> cells() const;
};

class StoneGrid {
 public:
  explicit StoneGrid(const BoardStart& start);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int stones() const { return stones_; }
  [[nodiscard]] bool full() const { return stones_ == size_ * size_; }

  /// None for an empty cell, and for one off the board.
  [[nodiscard]] std::optional<Side> at(Cell cell) const {
    return on_board(cell, size_) ? cells_[cell.row * size_ + cell.column] : std::nullopt;
  }
  [[nodiscard]] bool is_empty(Cell cell) const { return on_board(cell, size_) && !at(cell); }
  [[nodiscard]] std::vector<Move> placements() const;

  /// `cell` is empty.
  void put(Cell cell, Side side);
  /// `cell` is occupied.
  void remove(Cell cell);

  /// The run through `cell`, counting that cell as `side`'s.
  [[nodiscard]] Run run_through(Cell cell, Direction direction, Side side) const;

  /// The first run through the piece on `cell` that `wins` accepts.
  template <class Wins>
  [[nodiscard]] std::optional<Run> winning_run(Cell cell, Wins wins) const {
    const auto side = at(cell);
    if (!side) return std::nullopt;
    for (const Direction direction : kLineDirections) {
      if (const Run run = run_through(cell, direction, *side); wins(run, *side)) return run;
    }
    return std::nullopt;
  }

  /// How a set-up board stands. Throws OptionError if both sides have a line.
  template <class Wins>
  [[nodiscard]] std::optional<Outcome> judge_whole(Wins wins) const {
    std::array<bool, 2> has_line{};
    for (int i = 0; i < size_ * size_; ++i) {
      if (winning_run({i % size_, i / size_}, wins)) has_line[index(*cells_[i])] = true;
    }
    return verdict(has_line);
  }

 private:
  [[nodiscard]] std::optional<Outcome> verdict(std::array<bool, 2> has_line) const;

  int size_;
  int stones_ = 0;
  std::array<std::optional<Side>, kLargestBoard * kLargestBoard> cells_{};
};

}  // namespace parlour
