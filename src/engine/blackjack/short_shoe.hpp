// The values of a hand for which the shoe may not last, so that the discards may be shuffled in before it ends.
#pragma once

#include <map>
#include <tuple>

#include "engine/blackjack/dealer.hpp"
#include "rules/blackjack/move.hpp"

namespace parlour::blackjack {

/// Counts rounds with a dealer's natural as Analysis does.
class ShortShoe {
 public:
  /// Every unseen card comes before any of the discards.
  struct Supply {
    CardCounts unseen;
    CardCounts discards;

    auto operator<=>(const Supply&) const = default;
  };

  ShortShoe(const Rules& rules, Points up) : rules_(rules), up_(up) {}

  [[nodiscard]] double stand(Total total, const Supply& supply);
  [[nodiscard]] double hit(Total total, const Supply& supply);
  [[nodiscard]] double double_down(Total total, const Supply& supply);
  [[nodiscard]] double chance_to_bust(Total total, const Supply& supply) const;
  [[nodiscard]] double chance_dealer_busts(const Supply& supply);

 private:
  /// What a hand of `total` gains against a dealer who has come to `dealer`.
  [[nodiscard]] double showdown(int total, Total dealer, bool first_card, const Supply& supply);
  [[nodiscard]] double stand_or_hit(Total total, const Supply& supply);
  /// The mean of `then(total, supply)` over the player's next card.
  template <class Then>
  [[nodiscard]] double after_card(Total total, const Supply& supply, const Then& then) const;
  [[nodiscard]] bool draws_from_shoe(const Supply& supply) const;

  Rules rules_;
  Points up_;
  std::map<std::pair<Total, Supply>, double> best_;
  std::map<Total, DealerPaths> dealer_from_;
};

}  // namespace parlour::blackjack
