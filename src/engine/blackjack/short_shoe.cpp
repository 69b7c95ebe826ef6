#include "engine/blackjack/short_shoe.hpp"

#include "engine/blackjack/analysis.hpp"

namespace parlour::blackjack {

bool ShortShoe::draws_from_shoe(const Supply& supply) const {
  return supply.unseen.size() > (rules_.deals_hole_card() ? 1 : 0);
}

template <class Then>
double ShortShoe::after_card(Total total, const Supply& supply, const Then& then) const {
  const auto heap = draws_from_shoe(supply) ? &Supply::unseen : &Supply::discards;
  double mean = 0;
  for (Points card = kAce; card <= kTen; ++card) {
    if ((supply.*heap)[card] == 0) continue;
    Supply rest = supply;
    (rest.*heap).remove(card);
    mean += (supply.*heap).chance_of(card) * then(rules_.with_card(total, card), rest);
  }
  return mean;
}

double ShortShoe::showdown(int total, Total dealer, bool first_card, const Supply& supply) {
  const auto heap = supply.unseen.size() > 0 ? &Supply::unseen : &Supply::discards;
  if (dealer.bust()) return 1;
  if (!rules_.dealer_draws(dealer) || (supply.*heap).size() == 0) {
    return static_cast<int>(total > dealer.value) - static_cast<int>(total < dealer.value);
  }
  if (!first_card && (supply.*heap).pips() > kDealerAppetite) {
    if (!dealer_from_.contains(dealer)) dealer_from_.emplace(dealer, DealerPaths::from_total(rules_, dealer));
    return dealer_from_.at(dealer).odds(supply.*heap).gain_of(total);
  }
  double mean = 0;
  for (Points card = kAce; card <= kTen; ++card) {
    const double chance = (supply.*heap).chance_of(card);
    if (chance == 0) continue;
    Supply rest = supply;
    (rest.*heap).remove(card);
    if (first_card && card == rules_.natural_with(up_)) {
      mean -= rules_.peeks() ? 0 : chance;
    } else {
      mean += chance * showdown(total, rules_.with_card(dealer, card), false, rest);
    }
  }
  return mean;
}

double ShortShoe::stand(Total total, const Supply& supply) {
  if (total.bust()) return -chance_of_play(rules_, up_, supply.unseen);
  if (total.value == kTwentyOne && !rules_.casino()) return 1;
  return showdown(total.value, rules_.with_card({}, up_), true, supply);
}

double ShortShoe::hit(Total total, const Supply& supply) {
  return after_card(total, supply, [&](Total next, const Supply& rest) { return stand_or_hit(next, rest); });
}

double ShortShoe::double_down(Total total, const Supply& supply) {
  return 2 * after_card(total, supply, [&](Total next, const Supply& rest) { return stand(next, rest); });
}

double ShortShoe::stand_or_hit(Total total, const Supply& supply) {
  const bool may_hit = total.value < kTwentyOne && (draws_from_shoe(supply) || supply.discards.size() > 0);
  if (!may_hit) return stand(total, supply);
  if (const auto known = best_.find({total, supply}); known != best_.end()) return known->second;
  const double best = std::max(stand(total, supply), hit(total, supply));
  best_.emplace(std::pair(total, supply), best);
  return best;
}

double ShortShoe::chance_to_bust(Total total, const Supply& supply) const {
  return after_card(total, supply, [&](Total next, const Supply& rest) {
    return next.bust() ? chance_of_play(rules_, up_, rest.unseen) : 0;
  });
}

double ShortShoe::chance_dealer_busts(const Supply& supply) {
  // A hand of no points wins just when the dealer busts, and otherwise loses.
  return (stand({}, supply) + chance_of_play(rules_, up_, supply.unseen)) / 2;
}

}  // namespace parlour::blackjack
