// The exact value of a split, by the convention that analysts call CDZ-: a new pair is always split again, and each
// hand is played as the same cards would be played unsplit.
//
// Under a fixed strategy, the cards that one hand draws do not change what another is worth on average. All that
// matters is which second cards made a new pair. "This card was no pair card" is "it was any card" less "it was a
// pair card", so every run of second cards comes down to single hands from shoes that lack a few more pair cards.
#include "engine/blackjack/analysis.hpp"

namespace parlour::blackjack {
namespace {

constexpr int kMostPairCardsGone = 2 * (kMostHands - 2);

/// How often each kind of hand counts in the sum, by the number of further pair cards known to be gone.
struct SplitWeights {
  using ByCardsGone = std::array<double, kMostPairCardsGone + 1>;
  ByCardsGone unpaired{};  ///< Its second card made no pair.
  ByCardsGone any{};       ///< It got its second card when no more splits were allowed.
};

/// Adds `hands` hands that were dealt beside `paired` pair cards and `others` cards that were not.
void add_hands(SplitWeights::ByCardsGone& weights, int hands, int paired, int others) {
  double term = hands;
  for (int more = 0; hands > 0 && more <= others; ++more) {
    weights[paired + more] += term;
    term *= -static_cast<double>(others - more) / (more + 1);
  }
}

/// Follows every run of second cards on from `hands` hands, of which `unpaired` have theirs.
void add_runs(SplitWeights& weights, int most_hands, int hands, int unpaired) {
  if (hands < most_hands && unpaired < hands) {
    add_runs(weights, most_hands, hands + 1, unpaired);
    add_runs(weights, most_hands, hands, unpaired + 1);
    return;
  }
  add_hands(weights.unpaired, unpaired, hands - 2, unpaired - 1);
  add_hands(weights.any, hands - unpaired, hands - 2, unpaired);
}

}  // namespace

double Analysis::split(Points pair, int most_hands) {
  const Holding single = Holding::of(std::array{pair});
  CardCounts unseen = shoe_.without(pair).without(pair);
  const auto lasts_for = [&](int hands) {
    CardCounts rest = unseen;
    rest.remove(pair, std::min(unseen[pair], 2 * (hands - 2)));
    return lasts_for_hand(rest, single);
  };
  while (most_hands > 2 && (pair == kAce || !lasts_for(most_hands))) --most_hands;
  SplitWeights weights;
  add_runs(weights, most_hands, 2, 0);

  double sum = 0;
  double chance_gone = 1;
  for (int gone = 0; gone <= 2 * (most_hands - 2) && chance_gone > 0; ++gone) {
    Memo memo(Holding::count());
    for (Points card = kAce; card <= kTen; ++card) {
      const double weight = weights.any[gone] + (card == pair ? 0 : weights.unpaired[gone]);
      if (unseen[card] == 0 || weight == 0) continue;
      const Holding hand = Holding::of(pair, card);
      const CardCounts rest = unseen.without(card);
      const double value = pair == kAce ? standing(hand, rest) : split_hand(hand, rest, memo);
      sum += chance_gone * weight * unseen.chance_of(card) * value;
    }
    chance_gone *= unseen.chance_of(pair);
    unseen.remove(pair);
  }
  return sum;
}

Action Analysis::unsplit_choice(Holding hand) {
  const Total total = hand.total(rules_);
  if (total.value == kTwentyOne) return Action::Stand;
  const bool may_double = hand.cards().size() == 2 && rules_.double_after_split && rules_.doubles(total);
  if (may_double && double_down(hand) > stand_or_hit(hand)) return Action::Double;
  return hit(hand) > stand(hand) ? Action::Hit : Action::Stand;
}

double Analysis::split_hand(Holding hand, const CardCounts& unseen, Memo& memo) {
  std::optional<double>& known = memo[hand.number()];
  if (known) return *known;
  switch (unsplit_choice(hand)) {
    case Action::Hit:
      known =
          after_card(hand, unseen, [&](Holding next, const CardCounts& rest) { return split_hand(next, rest, memo); });
      break;
    case Action::Double:
      known = 2 * after_card(hand, unseen, [&](Holding next, const CardCounts& rest) { return standing(next, rest); });
      break;
    default: known = standing(hand, unseen);
  }
  return *known;
}

}  // namespace parlour::blackjack
