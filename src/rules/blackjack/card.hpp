// Playing cards, and heaps of them counted by their points.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::blackjack {

enum class Rank : std::uint8_t { Ace = 1, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King };
enum class Suit : std::uint8_t { Spades, Hearts, Clubs, Diamonds };
inline constexpr int kRanks = 13;
inline constexpr int kSuits = 4;
inline constexpr int kDeckSize = kRanks * kSuits;

/// What a card counts, from 1 for an ace to 10: all that the odds know of it.
using Points = int;
inline constexpr Points kAce = 1;
inline constexpr Points kTen = 10;

[[nodiscard]] constexpr Points points_of(Rank rank) { return std::min(static_cast<Points>(rank), kTen); }

struct Card {
  Rank rank = Rank::Ace;
  Suit suit = Suit::Spades;

  [[nodiscard]] constexpr Points points() const { return points_of(rank); }
  bool operator==(const Card&) const = default;
};

/// "A", "10", "K".
[[nodiscard]] std::string to_text(Rank rank);
/// "Ad", "10h", "Kc".
[[nodiscard]] std::string to_text(Card card);

/// Reads the value of `flag`: cards such as "10h 6s K T", which must all come out of `decks` decks. A card with no
/// suit takes a free one. Throws OptionError.
[[nodiscard]] std::vector<Card> parse_cards(std::string_view flag, std::string_view list, int decks);

/// The same list where only the points matter, so that "10" stands for any ten-valued card.
[[nodiscard]] std::vector<Points> parse_points(std::string_view flag, std::string_view list);

/// How many cards there are of each value.
class CardCounts {
 public:
  [[nodiscard]] static constexpr CardCounts of_decks(int decks) {
    CardCounts counts;
    for (Points card = kAce; card <= kTen; ++card) counts.add(card, decks * kSuits * (card == kTen ? 4 : 1));
    return counts;
  }

  [[nodiscard]] constexpr int operator[](Points card) const { return counts_[card - 1]; }
  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr double chance_of(Points card) const {
    return size_ > 0 ? static_cast<double>((*this)[card]) / size_ : 0;
  }
  /// The points of all the cards together, an ace counting 1.
  [[nodiscard]] constexpr int pips() const {
    int sum = 0;
    for (Points card = kAce; card <= kTen; ++card) sum += card * (*this)[card];
    return sum;
  }

  constexpr void add(Points card, int count = 1) {
    counts_[card - 1] += count;
    size_ += count;
  }
  constexpr void remove(Points card, int count = 1) { add(card, -count); }
  [[nodiscard]] constexpr CardCounts without(Points card) const {
    CardCounts rest = *this;
    rest.remove(card);
    return rest;
  }

  [[nodiscard]] friend constexpr CardCounts operator+(CardCounts left, const CardCounts& right) {
    for (Points card = kAce; card <= kTen; ++card) left.add(card, right[card]);
    return left;
  }
  [[nodiscard]] friend constexpr CardCounts operator-(CardCounts left, const CardCounts& right) {
    for (Points card = kAce; card <= kTen; ++card) left.remove(card, right[card]);
    return left;
  }
  auto operator<=>(const CardCounts&) const = default;

 private:
  std::array<int, kTen> counts_{};
  int size_ = 0;
};

}  // namespace parlour::blackjack
