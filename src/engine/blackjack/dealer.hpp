// The exact chances of the dealer's final totals.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/blackjack/setup.hpp"

namespace parlour::blackjack {

inline constexpr int kLeastDealerTotal = 17;
/// The dealer always finishes from cards whose points come to more than this.
inline constexpr int kDealerAppetite = 16;

struct DealerOdds {
  std::array<double, kTwentyOne - kLeastDealerTotal + 1> stands{};  ///< On 17 to 21, a natural apart.
  double natural = 0;
  double bust = 0;

  /// What standing on `total` gains, counting nothing for the rounds in which the dealer has a natural.
  [[nodiscard]] double gain_of(int total) const;
};

/// Every set of cards that the dealer can draw and stand on, with the number of orders in which it can come. All
/// orders of one set are equally likely, so a shoe's odds take one product for each set instead of a walk of the tree.
class DealerPaths {
 public:
  [[nodiscard]] static DealerPaths from_up_card(const Rules& rules, Points up);
  /// From a hand of two cards or more, which must still draw.
  [[nodiscard]] static DealerPaths from_total(const Rules& rules, Total total);

  /// `shoe` must hold more than kDealerAppetite pips.
  [[nodiscard]] DealerOdds odds(const CardCounts& shoe) const;

 private:
  DealerPaths(const Rules& rules, Total start, std::optional<Points> natural_card);

  /// A set of cards, as a smaller set and one card more.
  struct Step {
    std::uint16_t parent;  ///< Its place in `drawing_`.
    std::uint8_t card;     ///< Points, less one.
    std::uint8_t size;
    double copies;  ///< Of that card, in the parent.
    double orders;
  };

  std::optional<Points> natural_card_;
  std::vector<Step> drawing_;  ///< The sets on which the dealer draws again, smallest first; the first is empty.
  std::array<std::vector<Step>, kTwentyOne - kLeastDealerTotal + 1> standing_;
};

}  // namespace parlour::blackjack
