// The shoe, its cut card and its discards. Stored sittings depend on the exact order of every shuffle.
#pragma once

#include <span>

#include "base/random.hpp"
#include "rules/blackjack/setup.hpp"

namespace parlour::blackjack {

/// Always holds every card, in three runs: the discards, those on the table, and those still to be dealt.
class Shoe {
 public:
  /// Shuffled, with the setup's stacked cards on top.
  Shoe(const Setup& setup, Seed seed);

  /// The next card. The shoe must not be empty.
  Card draw() { return cards_[next_++]; }
  /// Moves the cards on the table to the discards.
  void discard_table() { table_start_ = next_; }
  /// Gathers every card and shuffles.
  void shuffle();
  /// Refills an empty shoe from the discards, and leaves the cut card out.
  void shuffle_discards();

  [[nodiscard]] bool empty() const { return next_ == cards_.size(); }
  /// How many cards may still come, from the shoe and then from the discards.
  [[nodiscard]] std::size_t within_reach() const { return cards_.size() - next_ + table_start_; }
  [[nodiscard]] bool past_cut_card() const { return refilled_ || (next_ > 0 && next_ >= cut_); }
  [[nodiscard]] bool next_reaches_cut_card() const { return !refilled_ && next_ + 1 == cut_; }
  [[nodiscard]] std::size_t size() const { return cards_.size(); }
  [[nodiscard]] std::span<const Card> discards() const { return std::span(cards_).first(table_start_); }
  [[nodiscard]] std::span<const Card> undealt() const { return std::span(cards_).subspan(next_); }

 private:
  void shuffle_from(std::size_t first);

  std::vector<Card> new_decks_;
  std::vector<Card> cards_;
  Seed seed_;
  std::uint64_t shuffles_ = 0;
  std::size_t cut_;
  std::size_t table_start_ = 0;
  std::size_t next_ = 0;
  bool refilled_ = false;
};

}  // namespace parlour::blackjack
