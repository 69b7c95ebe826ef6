// What the simple game is played for: stars, and a cup for whoever first has five. It follows from the rounds, and
// changes no rule.
#pragma once

#include <array>

#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

inline constexpr int kStarsForACup = 5;

struct Runner {
  int stars = 0;
  int newest = 0;  ///< How many of them the round on the table has brought.
  int cups = 0;

  [[nodiscard]] bool finished() const { return stars == kStarsForACup; }
  bool operator==(const Runner&) const = default;
};

struct Race {
  std::array<Runner, kMostSeats> seats{};
  Runner dealer{};

  [[nodiscard]] bool won_by_a_seat() const;
  [[nodiscard]] bool over() const { return dealer.finished() || won_by_a_seat(); }

  /// After a cup, all start again from no stars.
  void begin_round();
  /// A win earns a star, and 21 earns two. The dealer earns one if somebody has lost and nobody has won.
  void end_round(const Table& table);
  bool operator==(const Race&) const = default;
};

}  // namespace parlour::blackjack
