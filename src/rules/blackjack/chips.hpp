// Money at the table, in whole tenths of a chip. Bets are whole chips, so every payout is exact.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace parlour::blackjack {

struct Chips {
  std::int64_t tenths = 0;

  [[nodiscard]] static constexpr Chips whole(std::int64_t count) { return {count * 10}; }
  /// Rounded towards zero.
  [[nodiscard]] constexpr std::int64_t whole_part() const { return tenths / 10; }
  [[nodiscard]] constexpr bool is_whole() const { return tenths % 10 == 0; }
  /// For averages and graphs; never for keeping accounts.
  [[nodiscard]] constexpr double amount() const { return static_cast<double>(tenths) / 10; }

  constexpr Chips& operator+=(Chips more) { return *this = *this + more; }
  constexpr Chips& operator-=(Chips less) { return *this = *this - less; }
  friend constexpr Chips operator+(Chips left, Chips right) { return {left.tenths + right.tenths}; }
  friend constexpr Chips operator-(Chips left, Chips right) { return {left.tenths - right.tenths}; }
  friend constexpr Chips operator-(Chips chips) { return {-chips.tenths}; }
  friend constexpr Chips operator*(Chips chips, std::int64_t times) { return {chips.tenths * times}; }
  friend constexpr Chips operator/(Chips chips, std::int64_t parts) { return {chips.tenths / parts}; }
  auto operator<=>(const Chips&) const = default;
};

inline constexpr Chips kSmallestBet = Chips::whole(1);
inline constexpr Chips kLargestBet = Chips::whole(1'000'000'000);

/// "10", "1007.5", "-2.5".
[[nodiscard]] inline std::string to_text(Chips chips) {
  const Chips size = chips < Chips{} ? -chips : chips;
  return (chips < Chips{} ? "-" : "") + std::to_string(size.whole_part()) +
         (size.is_whole() ? "" : "." + std::to_string(size.tenths % 10));
}

}  // namespace parlour::blackjack
