// The cards in front of a player or the dealer.
#pragma once

#include <span>

#include "rules/blackjack/setup.hpp"

namespace parlour::blackjack {

enum class Result : std::uint8_t { Win, Lose, Push };
inline constexpr std::array<Named<Result>, 3> kResults{
    {{"win", Result::Win}, {"lose", Result::Lose}, {"push", Result::Push}}};

/// Cards and their total.
class Cards {
 public:
  void add(Card card, const Rules& rules) {
    cards_[size_++] = card;
    total_ = rules.with_card(total_, card.points());
  }
  void clear() {
    size_ = 0;
    total_ = {};
  }

  [[nodiscard]] std::span<const Card> all() const { return {cards_.data(), size_}; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Card operator[](std::size_t place) const { return cards_[place]; }
  [[nodiscard]] Total total() const { return total_; }
  [[nodiscard]] bool two_card_21() const { return size_ == 2 && total_.value == kTwentyOne; }
  [[nodiscard]] bool pair() const { return size_ == 2 && cards_[0].points() == cards_[1].points(); }

 private:
  std::array<Card, kTwentyOne> cards_{};  // No hand draws to 21 or more, and every card counts at least 1.
  std::uint8_t size_ = 0;
  Total total_;
};

struct Hand {
  Cards cards;
  Chips stake;  ///< Twice the bet after a double.
  bool from_split = false;
  bool doubled = false;
  bool surrendered = false;
  std::optional<Result> result;  ///< Set when the hand is settled, and its stake has left the felt.

  void clear() {
    cards.clear();
    stake = {};
    from_split = doubled = surrendered = false;
    result.reset();
  }
  [[nodiscard]] bool natural() const { return cards.two_card_21() && !from_split; }
};

/// "16", "soft 19".
[[nodiscard]] inline std::string to_text(Total total) {
  return (total.soft && total.value < kTwentyOne ? "soft " : "") + std::to_string(total.value);
}

}  // namespace parlour::blackjack
