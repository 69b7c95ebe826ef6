#include "rules/blackjack/shoe.hpp"

#include <algorithm>

namespace parlour::blackjack {
namespace {

std::vector<Card> unshuffled(int decks) {
  std::vector<Card> cards(static_cast<std::size_t>(decks) * kDeckSize);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    cards[i] = {static_cast<Rank>(i % kRanks + 1), static_cast<Suit>(i / kRanks % kSuits)};
  }
  return cards;
}

}  // namespace

Shoe::Shoe(const Setup& setup, Seed seed)
    : new_decks_(unshuffled(setup.rules.decks)),
      cards_(new_decks_),
      seed_(seed),
      cut_(cards_.size() * setup.penetration / 100) {
  auto top = cards_.begin();
  for (const Card card : setup.stacked) {
    std::iter_swap(top, std::find(top, cards_.end(), card));
    ++top;
  }
  shuffle_from(setup.stacked.size());
}

void Shoe::shuffle() {
  cards_ = new_decks_;
  table_start_ = next_ = 0;
  refilled_ = false;
  shuffle_from(0);
}

void Shoe::shuffle_discards() {
  std::rotate(cards_.begin(), cards_.begin() + static_cast<std::ptrdiff_t>(table_start_), cards_.end());
  next_ = cards_.size() - table_start_;
  table_start_ = 0;
  refilled_ = true;
  shuffle_from(next_);
}

void Shoe::shuffle_from(std::size_t first) {
  std::span<Card> rest = std::span(cards_).subspan(first);
  Random(derived(seed_, shuffles_++)).shuffle(rest);
}

}  // namespace parlour::blackjack
