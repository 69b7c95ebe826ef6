// Tic-tac-toe: X first, three in a row on a board of three.
#pragma once

#include "rules/board_position.hpp"
#include "rules/stone_grid.hpp"

namespace parlour::tictactoe {

class Position {
 public:
  struct Setup {
    BoardStart start{3, std::nullopt};

    [[nodiscard]] static Setup from(const Options& options) { return {BoardStart::from(options, {3}, "3")}; }
    [[nodiscard]] Options options() const { return start.options(); }
  };

  [[nodiscard]] static const GameInfo& info();
  explicit Position(const Setup& setup);

  [[nodiscard]] Notation notation() const { return {size(), RowNumbers::FromBottom, {"x", "o"}}; }
  [[nodiscard]] int size() const { return grid_.size(); }
  [[nodiscard]] std::optional<Side> at(Cell cell) const { return grid_.at(cell); }
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] std::vector<Move> legal_moves() const;
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;
  BoardEvents play(Move move);

 private:
  StoneGrid grid_;
  Side to_move_;
  std::optional<Outcome> outcome_;
};
static_assert(BoardPosition<Position>);

}  // namespace parlour::tictactoe
