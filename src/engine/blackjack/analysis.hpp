// The values of all hands against one up card, by exact enumeration.
//
// The hole card is as likely to be any unseen card as the next one out of the shoe is, so it is treated as drawn
// after the player's cards. Where the dealer peeks, a round with a dealer's natural counts as nothing, and the
// caller divides by `chance_of_play`: that also gives the player's draws the odds that the peek has shifted.
#pragma once

#include <unordered_map>
#include <vector>

#include "engine/blackjack/dealer.hpp"
#include "engine/blackjack/holdings.hpp"
#include "rules/blackjack/move.hpp"

namespace parlour::blackjack {

/// The chance that the hole card, as one of `unseen`, makes a natural with `up`.
[[nodiscard]] double chance_of_natural(const Rules& rules, Points up, const CardCounts& unseen);
/// The chance that no peek ends the round before the player decides.
[[nodiscard]] double chance_of_play(const Rules& rules, Points up, const CardCounts& unseen);
/// Whether `unseen` is sure to last for one hand and the dealer.
[[nodiscard]] bool lasts_for_hand(const CardCounts& unseen, Holding hand);

class Analysis {
 public:
  /// `shoe` holds the unseen cards and the player's own, without the up card. It must last for the hands asked about.
  Analysis(const Rules& rules, Points up, const CardCounts& shoe);

  /// Per unit of the first bet, with the best play afterwards. A split may make up to `most_hands` hands.
  [[nodiscard]] double value(Holding hand, Action action, int most_hands);
  [[nodiscard]] DealerOdds dealer_odds(Holding hand) const { return dealer_.odds(shoe_ - hand.cards()); }

 private:
  using Memo = std::vector<std::optional<double>>;

  [[nodiscard]] double stand(Holding hand);
  [[nodiscard]] double hit(Holding hand);
  [[nodiscard]] double double_down(Holding hand);
  [[nodiscard]] double stand_or_hit(Holding hand);
  [[nodiscard]] double standing(Holding hand, const CardCounts& unseen);

  // split.cpp
  [[nodiscard]] double split(Points pair, int most_hands);
  [[nodiscard]] Action unsplit_choice(Holding hand);
  [[nodiscard]] double split_hand(Holding hand, const CardCounts& unseen, Memo& memo);

  /// The mean of `then(hand, unseen)` over the next card, or of the loss where that card busts.
  template <class Then>
  [[nodiscard]] double after_card(Holding hand, const CardCounts& unseen, const Then& then) const {
    double sum = 0;
    for (Points card = kAce; card <= kTen; ++card) {
      if (unseen[card] == 0) continue;
      const CardCounts rest = unseen.without(card);
      const auto next = hand.with(card);
      sum += unseen[card] * (next ? then(*next, rest) : -chance_of_play(rules_, up_, rest));
    }
    return sum / unseen.size();
  }

  Rules rules_;
  Points up_;
  CardCounts shoe_;
  DealerPaths dealer_;
  /// By the cards that are out of the shoe: the hands of a split come to the same few in many ways.
  std::unordered_map<std::uint64_t, DealerOdds> dealer_odds_;
  Memo stands_ = Memo(Holding::count());
  Memo hits_ = Memo(Holding::count());
};

}  // namespace parlour::blackjack
