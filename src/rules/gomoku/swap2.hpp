// The Swap2 opening: who lays the first stones, who chooses, and which seat ends up with Black.
#pragma once

#include <span>
#include <string_view>

#include "rules/board.hpp"

namespace parlour::gomoku {

inline constexpr Refusal kMustChoose{"must-choose", msg("{1} must wait until a colour is chosen")};

class Swap2 {
 public:
  enum class Step : std::uint8_t { LayThree, FirstChoice, LayTwo, SecondChoice, Done };

  /// A game without the opening starts at Done.
  explicit Swap2(Step step) : step_(step) {}

  [[nodiscard]] Step step() const { return step_; }
  /// How many stones the seat to move has yet to lay before the next choice.
  [[nodiscard]] int stones_to_lay() const;
  /// Empty unless a choice is due.
  [[nodiscard]] std::span<const Move> choices() const;
  [[nodiscard]] Seat seat_of(Side side) const { return side == Side::First ? black_ : other(black_); }
  [[nodiscard]] Seat seat_to_move(Side to_move) const;
  /// What to do now, for a player who has never met the opening. Empty once ordinary play is under way.
  [[nodiscard]] Message instruction() const;

  void stone_placed();
  /// `choice` is one of `choices()`.
  void choose(Move choice);

 private:
  Step step_;
  Seat black_ = Seat::One;
  int stones_ = 0;
  bool just_chosen_ = false;
};

}  // namespace parlour::gomoku
