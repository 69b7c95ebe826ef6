// Gomoku: Black first, five in a row, on boards of 5 to 20, under any of its rule sets and openings.
#pragma once

#include "rules/board_position.hpp"
#include "rules/gomoku/renju.hpp"
#include "rules/gomoku/rule_set.hpp"
#include "rules/gomoku/swap2.hpp"
#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

class Position {
 public:
  struct Setup {
    BoardStart start{15, std::nullopt};
    Rules rules = Rules::Freestyle;
    Opening opening = Opening::Free;

    [[nodiscard]] static Setup from(const Options& options);
    [[nodiscard]] Options options() const;
  };

  [[nodiscard]] static const GameInfo& info();
  explicit Position(const Setup& setup);

  [[nodiscard]] Notation notation() const { return {size(), RowNumbers::FromBottom, {"black", "white"}}; }
  [[nodiscard]] int size() const { return grid_.size(); }
  [[nodiscard]] std::optional<Side> at(Cell cell) const { return grid_.at(cell); }
  /// The colour of the next stone, whoever lays it.
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }
  [[nodiscard]] std::vector<Move> legal_moves() const;
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;
  BoardEvents play(Move move);

  [[nodiscard]] std::vector<ForbiddenCell> forbidden() const;
  [[nodiscard]] Seat seat_of(Side side) const { return swap2_.seat_of(side); }
  [[nodiscard]] Seat seat_to_move() const { return swap2_.seat_to_move(to_move_); }
  [[nodiscard]] Phrase instruction() const { return swap2_.instruction(); }

  [[nodiscard]] Rules rules() const { return rules_; }
  [[nodiscard]] const StoneGrid& grid() const { return grid_; }
  [[nodiscard]] const Swap2& swap2() const { return swap2_; }
  /// None until a stone is played, even on a set-up board.
  [[nodiscard]] std::optional<Cell> last_stone() const { return last_stone_; }

 private:
  [[nodiscard]] bool wins(const Run& run, Side side) const;
  [[nodiscard]] std::optional<Refusal> foul(Cell cell) const;
  BoardEvents place(Cell cell);

  StoneGrid grid_;
  Rules rules_;
  Swap2 swap2_;
  Side to_move_;
  std::optional<Cell> last_stone_;
  std::optional<Outcome> outcome_;
};
static_assert(BoardPosition<Position>);

}  // namespace parlour::gomoku
