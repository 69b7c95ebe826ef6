#include "engine/blackjack/odds.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "engine/blackjack/analysis.hpp"
#include "engine/blackjack/short_shoe.hpp"

namespace parlour::blackjack {
namespace {

constexpr std::array<std::string_view, kTen> kPlurals{"aces",  "twos",   "threes", "fours", "fives",
                                                      "sixes", "sevens", "eights", "nines", "ten-valued cards"};

double natural_payout(const Rules& rules) { return rules.natural_wins(Chips::whole(1)).amount(); }

std::vector<Action> first_actions(const Rules& rules, Total total, std::span<const Points> hand) {
  if (total.value == kTwentyOne) return {Action::Stand};
  std::vector<Action> actions{Action::Hit, Action::Stand};
  if (hand.size() != 2 || !rules.casino()) return actions;
  if (rules.doubles(total)) actions.push_back(Action::Double);
  if (hand[0] == hand[1] && rules.split_hands > 1) actions.push_back(Action::Split);
  if (rules.surrender) actions.push_back(Action::Surrender);
  return actions;
}

/// The cards that the dealer's second card is one of.
const CardCounts& hole_card_source(const Decision& decision) {
  return decision.unseen.size() > 0 ? decision.unseen : decision.discards;
}

Advice advise_on_insurance(const Decision& decision) {
  const double natural = hole_card_source(decision).chance_of(kTen);
  Advice advice{.values = {{Action::Decline, 0}}, .dealer_natural = natural};
  if (decision.actions.size() > 1) advice.values.push_back({Action::Insure, (3 * natural - 1) / 2});
  return advice;
}

/// Splitting when the shoe may not last even for one hand: the discards are taken as shuffled in already.
double split_from_short_shoe(const Decision& decision, Holding hand) {
  CardCounts pooled = decision.unseen + decision.discards;
  if (!lasts_for_round(pooled)) pooled = CardCounts::of_decks(decision.rules.decks).without(decision.up) - hand.cards();
  Analysis analysis(decision.rules, decision.up, pooled + hand.cards());
  return analysis.value(hand, Action::Split, decision.most_hands) / chance_of_play(decision.rules, decision.up, pooled);
}

Advice advise_on_hand(const Decision& decision) {
  const Rules& rules = decision.rules;
  const Holding hand = Holding::of(decision.hand);
  const Total total = decision.total();
  const double played = chance_of_play(rules, decision.up, decision.unseen);
  const ShortShoe::Supply supply{decision.unseen, decision.discards};
  const bool lasts = lasts_for_hand(decision.unseen, hand);
  ShortShoe short_shoe(rules, decision.up);
  Analysis analysis(rules, decision.up, decision.unseen + hand.cards());
  Advice advice{
      .bust_on_hit = short_shoe.chance_to_bust(total, supply) / played,
      .dealer_busts = (lasts ? analysis.dealer_odds(hand).bust : short_shoe.chance_dealer_busts(supply)) / played,
      .dealer_natural = rules.peeks() ? 0 : chance_of_natural(rules, decision.up, hole_card_source(decision))};

  const auto value_of = [&](Action action) {
    if (decision.hand.size() == 2 && total.value == kTwentyOne)
      return natural_payout(rules) * (1 - advice.dealer_natural);
    if (action == Action::Surrender) return -(1 + advice.dealer_natural) / 2;
    if (action == Action::Split) {
      constexpr int kMostPipsInHand = kTwentyOne - 1 + kTen;
      advice.split_estimated = decision.unseen.pips() <= decision.most_hands * kMostPipsInHand + kDealerAppetite;
      if (!lasts_for_round(decision.unseen)) return split_from_short_shoe(decision, hand);
    }
    if (lasts) return analysis.value(hand, action, decision.most_hands) / played;
    if (action == Action::Stand) return short_shoe.stand(total, supply) / played;
    return (action == Action::Hit ? short_shoe.hit(total, supply) : short_shoe.double_down(total, supply)) / played;
  };
  for (const Action action : decision.actions) advice.values.push_back({action, value_of(action)});
  return advice;
}

/// What the first two cards are worth before the dealer has peeked.
double dealt_value(const Rules& rules, Analysis& analysis, Points first, Points second, double dealer_natural) {
  const Holding hand = Holding::of(first, second);
  const Total total = hand.total(rules);
  if (total.value == kTwentyOne) return natural_payout(rules) * (1 - dealer_natural);
  double best = -1;
  for (const Action action : first_actions(rules, total, std::array{first, second})) {
    best = std::max(best, analysis.value(hand, action, rules.split_hands));
  }
  return best - (rules.peeks() ? dealer_natural : 0);
}

}  // namespace

Total Decision::total() const { return Holding::of(hand).total(rules); }

Decision decision_at(const Table& table) {
  const Seat& seat = table.seats()[table.turn().seat];
  Decision decision{.rules = table.rules(),
                    .up = table.dealer()[0].points(),
                    .unseen = table.unseen(),
                    .actions = table.legal_actions()};
  for (const Card card : table.hand(table.turn()).cards.all()) decision.hand.push_back(card.points());
  for (const Card card : table.shoe().discards()) decision.discards.add(card.points());
  if (table.rules().casino()) {
    const std::int64_t room = table.rules().split_hands - static_cast<int>(seat.hand_count);
    decision.most_hands = 1 + static_cast<int>(std::min(room, seat.chips.tenths / seat.bet.tenths));
    if (seat.chips < seat.bet * 2) decision.rules.double_after_split = false;
  }
  return decision;
}

void check_shoe(const Rules& rules, const CardCounts& shoe, const CardCounts& seen) {
  const CardCounts full = CardCounts::of_decks(rules.decks);
  for (Points card = kAce; card <= kTen; ++card) {
    if (shoe[card] + seen[card] <= full[card]) continue;
    throw OptionError("the cards given are impossible: they have " + std::to_string(shoe[card] + seen[card]) + " " +
                      std::string(kPlurals[card - 1]) + ", and " + counted(rules.decks, "deck") +
                      (rules.decks == 1 ? " holds" : " hold") + " only " + std::to_string(full[card]));
  }
}

Decision decision_for(const Rules& rules, std::vector<Points> hand, Points up,
                      const std::optional<CardCounts>& unseen) {
  if (hand.size() < 2) throw OptionError("--hand needs two cards or more, such as \"10 6\"");
  CardCounts seen;
  for (const Points card : hand) seen.add(card);
  const int pips = seen.pips();
  seen.add(up);
  check_shoe(rules, unseen.value_or(CardCounts{}), seen);
  if (pips > kTwentyOne) throw OptionError("--hand is bust at " + std::to_string(pips) + ": give one of 21 or less");

  const CardCounts rest = CardCounts::of_decks(rules.decks) - seen;
  Decision decision{rules, std::move(hand), up, unseen.value_or(rest), rest - unseen.value_or(rest)};
  if (decision.unseen.size() == 0) throw OptionError("--shoe is empty: it must hold the hole card at least");
  if (chance_of_play(rules, up, decision.unseen) == 0) {
    throw OptionError("--shoe is impossible: each of its cards would give the peeking dealer a blackjack");
  }
  decision.actions = first_actions(rules, decision.total(), decision.hand);
  decision.most_hands = rules.split_hands;
  return decision;
}

std::optional<double> Advice::value_of(Action action) const {
  const auto found = std::ranges::find(values, action, &ActionValue::action);
  return found == values.end() ? std::nullopt : std::optional(found->value);
}

double Advice::cost_of(Action action) const {
  constexpr double kRoundingNoise = 1e-12;
  const double cost = values.front().value - value_of(action).value_or(values.front().value);
  return cost < kRoundingNoise ? 0 : cost;
}

Advice advise(const Decision& decision) {
  Advice advice = decision.about_insurance() ? advise_on_insurance(decision) : advise_on_hand(decision);
  std::ranges::stable_sort(advice.values, std::greater{}, &ActionValue::value);
  return advice;
}

bool lasts_for_round(const CardCounts& shoe) { return shoe.pips() > kTwentyOne + kDealerAppetite + 2 * kTen; }

double round_value(const Rules& rules, const CardCounts& shoe, const std::stop_token& stop) {
  double sum = 0;
  for (Points up = kAce; up <= kTen; ++up) {
    if (shoe[up] == 0) continue;
    const CardCounts rest = shoe.without(up);
    Analysis analysis(rules, up, rest);
    for (Points first = kAce; first <= kTen; ++first) {
      for (Points second = first; second <= kTen && rest[first] > 0; ++second) {
        const double chance = rest.chance_of(first) * rest.without(first).chance_of(second) * (first == second ? 1 : 2);
        if (stop.stop_requested()) return sum;
        if (chance == 0) continue;
        const double natural = chance_of_natural(rules, up, rest.without(first).without(second));
        sum += shoe.chance_of(up) * chance * dealt_value(rules, analysis, first, second, natural);
      }
    }
  }
  return sum;
}

}  // namespace parlour::blackjack
