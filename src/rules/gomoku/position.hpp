// Gomoku: Black first, five in a row, on boards of 5 to 20, under any of its rule sets and openings.
#pragma once

#include "rules/board_position.hpp"
#include "rules/gomoku/opening_rule.hpp"
#include "rules/gomoku/renju.hpp"
#include "rules/gomoku/rule_set.hpp"
#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

class Position {
 public:
  struct Setup {
    BoardStart start{15, std::nullopt};
    Rules rules = Rules::Freestyle;
    Opening opening = Opening::Free;
    int handicap = 0;  ///< Stones that Black places before the usual first one.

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
  /// Also takes a pass where `may_pass()`, and a forbidden cell, on which Black loses.
  BoardEvents play(Move move);

  /// Renju lets a side pass at will. That is no legal move in the sense of `legal_moves` and `refusal`.
  [[nodiscard]] bool may_pass() const {
    return rules_ == Rules::Renju && !outcome_ && extra_stones_ == 0 && opening_.step() == OpeningRule::Step::Done;
  }
  /// Two passes in a row are a draw.
  [[nodiscard]] bool pass_would_draw() const { return passed_ && !outcome_; }
  [[nodiscard]] std::vector<ForbiddenCell> forbidden() const;
  [[nodiscard]] Seat seat_of(Side side) const { return opening_.seat_of(side); }
  [[nodiscard]] Seat seat_to_move() const { return opening_.seat_to_move(to_move_); }
  [[nodiscard]] Phrase instruction() const;

  /// Whether an opening's own rules still hold, so that a stone is not laid simply to win.
  [[nodiscard]] bool in_opening() const { return opening_.step() != OpeningRule::Step::Done || extra_stones_ > 0; }

  [[nodiscard]] Rules rules() const { return rules_; }
  [[nodiscard]] const StoneGrid& grid() const { return grid_; }
  [[nodiscard]] const OpeningRule& opening() const { return opening_; }
  /// Those of a handicap that Black has yet to place. Each leaves Black to move.
  [[nodiscard]] int extra_stones() const { return extra_stones_; }
  /// None unless the last move was a stone: so on a set-up board too.
  [[nodiscard]] std::optional<Cell> last_stone() const { return last_stone_; }

 private:
  [[nodiscard]] bool wins(const Run& run, Side side) const;
  [[nodiscard]] std::optional<Refusal> foul(Cell cell) const;
  BoardEvents place(Cell cell);
  BoardEvents pass();

  StoneGrid grid_;
  Rules rules_;
  OpeningRule opening_;
  Side to_move_;
  int extra_stones_;
  bool passed_ = false;
  std::optional<Cell> last_stone_;
  std::optional<Outcome> outcome_;
};
static_assert(BoardPosition<Position>);

}  // namespace parlour::gomoku
