// One side's threats, read plainly off the stones by the rules, so that a reason never rests on the engine's tables.
#pragma once

#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

class ThreatReader {
 public:
  /// What a stone would make.
  struct Shape {
    int fours = 0;  ///< The cells that would then make five.
    int threes = 0;

    [[nodiscard]] bool forces() const { return fours + threes > 0; }
    [[nodiscard]] bool forks() const { return fours + threes > 1; }
  };

  ThreatReader(const Position& position, Side side) : grid_(position.grid()), rules_(position.rules()), side_(side) {}

  /// The cells that would make five.
  [[nodiscard]] std::vector<Cell> fives() const;
  /// The cells that would make a four that is open at both ends.
  [[nodiscard]] std::vector<Cell> open_fours() const;
  /// Nothing, for a move that places no stone, a taken cell or a foul.
  [[nodiscard]] Shape shape_of(Move move) const;
  /// For each line through `cell` that has room for a five with at least `least` of the side's stones: those stones.
  [[nodiscard]] std::vector<std::vector<Cell>> lines_through(Cell cell, std::size_t least) const;
  /// The groups of two stones or more that have room to become a five, less those that are part of a larger one.
  [[nodiscard]] std::vector<std::vector<Cell>> live_lines() const;
  /// Counts each place for a five that the side has begun, and the more, the more stones it has there.
  [[nodiscard]] int room() const;

 private:
  /// The side's stones among five cells, or none if they cannot all be the side's.
  [[nodiscard]] std::vector<Cell> stones_in(Cell first, Direction way) const;
  [[nodiscard]] ThreatReader with(Cell cell) const;
  [[nodiscard]] bool makes_five(Cell cell, Direction way) const;
  [[nodiscard]] bool makes_open_four(Cell cell, Direction way) const;
  [[nodiscard]] std::vector<Cell> cells_that(bool (ThreatReader::*make)(Cell, Direction) const) const;

  StoneGrid grid_;
  Rules rules_;
  Side side_;
};

}  // namespace parlour::gomoku
