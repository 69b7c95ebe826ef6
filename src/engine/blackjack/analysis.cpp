#include "engine/blackjack/analysis.hpp"

#include <algorithm>

namespace parlour::blackjack {

double chance_of_natural(const Rules& rules, Points up, const CardCounts& unseen) {
  const auto wanted = rules.natural_with(up);
  return wanted ? unseen.chance_of(*wanted) : 0;
}

double chance_of_play(const Rules& rules, Points up, const CardCounts& unseen) {
  return rules.peeks() ? 1 - chance_of_natural(rules, up, unseen) : 1;
}

bool lasts_for_hand(const CardCounts& unseen, Holding hand) {
  return unseen.pips() > kTwentyOne - hand.cards().pips() + kDealerAppetite;
}

Analysis::Analysis(const Rules& rules, Points up, const CardCounts& shoe)
    : rules_(rules), up_(up), shoe_(shoe), dealer_(DealerPaths::from_up_card(rules, up)) {}

double Analysis::value(Holding hand, Action action, int most_hands) {
  switch (action) {
    case Action::Hit: return hit(hand);
    case Action::Double: return double_down(hand);
    case Action::Split: return split(hand.cards().pips() / 2, most_hands);
    case Action::Surrender: {
      const double natural = chance_of_natural(rules_, up_, shoe_ - hand.cards());
      return -0.5 * (1 - natural) - (rules_.peeks() ? 0 : natural);
    }
    default: return stand(hand);
  }
}

double Analysis::standing(Holding hand, const CardCounts& unseen) {
  const int total = hand.total(rules_).value;
  if (total == kTwentyOne && !rules_.casino()) return 1;
  constexpr std::uint64_t kMostCopiesOut = 32;
  std::uint64_t out = 0;
  for (Points card = kAce; card <= kTen; ++card) out = out * kMostCopiesOut + (shoe_[card] - unseen[card]);
  const auto [known, is_new] = dealer_odds_.try_emplace(out);
  if (is_new) known->second = dealer_.odds(unseen);
  const DealerOdds& dealer = known->second;
  return dealer.gain_of(total) - (rules_.peeks() ? 0 : dealer.natural);
}

double Analysis::stand(Holding hand) {
  std::optional<double>& known = stands_[hand.number()];
  if (!known) known = standing(hand, shoe_ - hand.cards());
  return *known;
}

double Analysis::hit(Holding hand) {
  std::optional<double>& known = hits_[hand.number()];
  if (!known) {
    known = after_card(hand, shoe_ - hand.cards(), [&](Holding next, const CardCounts&) { return stand_or_hit(next); });
  }
  return *known;
}

double Analysis::double_down(Holding hand) {
  return 2 * after_card(hand, shoe_ - hand.cards(), [&](Holding next, const CardCounts&) { return stand(next); });
}

double Analysis::stand_or_hit(Holding hand) {
  return hand.total(rules_).value == kTwentyOne ? stand(hand) : std::max(stand(hand), hit(hand));
}

}  // namespace parlour::blackjack
