#include "engine/blackjack/holdings.hpp"

#include <vector>

namespace parlour::blackjack {
namespace {

struct HoldingEntry {
  CardCounts cards;
  int pips = 0;
  Points highest = kAce;
  std::uint16_t without_highest = 0;
  std::array<std::uint16_t, kTen> with{};  ///< Zero where the card busts.
};

std::vector<HoldingEntry> list_holdings() {
  std::vector<HoldingEntry> all(1);
  // Each set is made once, by adding its cards in rising order.
  for (std::size_t from = 0; from < all.size(); ++from) {
    for (Points card = all[from].highest; card <= kTen && all[from].pips + card <= kTwentyOne; ++card) {
      HoldingEntry entry{all[from].cards, all[from].pips + card, card, static_cast<std::uint16_t>(from)};
      entry.cards.add(card);
      all[from].with[card - 1] = static_cast<std::uint16_t>(all.size());
      all.push_back(entry);
    }
  }
  // A lower card is added by taking the highest off and putting it back afterwards.
  for (HoldingEntry& entry : all) {
    for (Points card = kAce; card < entry.highest && entry.pips + card <= kTwentyOne; ++card) {
      entry.with[card - 1] = all[all[entry.without_highest].with[card - 1]].with[entry.highest - 1];
    }
  }
  return all;
}

const std::vector<HoldingEntry>& holdings() {
  static const std::vector<HoldingEntry> all = list_holdings();
  return all;
}

}  // namespace

Holding Holding::of(std::span<const Points> cards) {
  Holding holding;
  for (const Points card : cards) holding = holding.with(card).value();
  return holding;
}

std::size_t Holding::count() { return holdings().size(); }

std::optional<Holding> Holding::with(Points card) const {
  const std::uint16_t next = holdings()[number_].with[card - 1];
  return next == 0 ? std::nullopt : std::optional(Holding(next));
}

const CardCounts& Holding::cards() const { return holdings()[number_].cards; }

Total Holding::total(const Rules& rules) const {
  const HoldingEntry& entry = holdings()[number_];
  return entry.cards[kAce] > 0 ? rules.with_card({entry.pips - 1}, kAce) : Total{entry.pips};
}

}  // namespace parlour::blackjack
