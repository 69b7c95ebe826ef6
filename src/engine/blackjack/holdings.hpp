// Every set of cards that a player can hold without going bust, numbered, so that an analysis keeps its results in
// plain arrays.
#pragma once

#include <cstdint>
#include <span>

#include "rules/blackjack/setup.hpp"

namespace parlour::blackjack {

class Holding {
 public:
  /// No cards.
  Holding() = default;
  /// The cards must not be bust.
  [[nodiscard]] static Holding of(std::span<const Points> cards);
  [[nodiscard]] static Holding of(Points first, Points second) { return of(std::array{first, second}); }
  [[nodiscard]] static std::size_t count();

  /// None if the card busts it.
  [[nodiscard]] std::optional<Holding> with(Points card) const;
  [[nodiscard]] const CardCounts& cards() const;
  [[nodiscard]] Total total(const Rules& rules) const;
  /// From zero to `count()`.
  [[nodiscard]] std::size_t number() const { return number_; }

 private:
  explicit Holding(std::uint16_t number) : number_(number) {}

  std::uint16_t number_ = 0;
};

}  // namespace parlour::blackjack
