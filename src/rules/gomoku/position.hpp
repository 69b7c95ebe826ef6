// Gomoku: Black first, five in a row, on boards of 5 to 20.
#pragma once

#include "rules/board_position.hpp"
#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

enum class Rules : std::uint8_t { Freestyle };

class Position {
 public:
  struct Setup {
    BoardStart start{15, std::nullopt};
    Rules rules = Rules::Freestyle;

    [[nodiscard]] static Setup from(const Options& options);
    [[nodiscard]] Options options() const;
  };

  [[nodiscard]] static const GameInfo& info();
  explicit Position(const Setup& setup);

  [[nodiscard]] Notation notation() const { return {size(), RowNumbers::FromBottom, {"black", "white"}}; }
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

}  // namespace parlour::gomoku
