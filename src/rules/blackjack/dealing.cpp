// The dealer's side of the table: all that happens by itself between two decisions.
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

void Table::begin_round() {
  if (round_over_) tell<TableCleared>();
  round_over_ = false;
  dealer_.clear();
  for (std::size_t each = 0; each < seat_count(); ++each) {
    Seat& seat = seats_[each];
    seat.hand_count = 0;
    seat.gain = {};
    seat.places[0].clear();
  }
  shoe_.discard_table();
  if (shuffle_due()) {
    shoe_.shuffle();
    tell<Shuffled>();
  }
}

void Table::deal_round() {
  for (std::size_t seat = 0; seat < seat_count(); ++seat) {
    seats_[seat].hand_count = 1;
    deal_to({seat, 0});
  }
  deal_to_dealer();
  for (std::size_t seat = 0; seat < seat_count(); ++seat) deal_to({seat, 0});
  if (rules().deals_hole_card() && (!shoe_.empty() || refill_shoe())) {
    hole_card_ = draw();
    tell<CardDealt>();
  }
  turn_ = {};
  if (rules().casino() && dealer_[0].points() == kAce) {
    phase_ = Phase::Insurance;
  } else {
    peek();
  }
}

void Table::peek() {
  phase_ = Phase::Playing;
  turn_ = {};
  const auto wanted = rules().natural_with(dealer_[0].points());
  if (wanted && hole_card_) {
    tell<DealerPeeked>();
    if (hole_card_->points() == *wanted) return finish_round();
    settle_insurance(false);
  }
  if (!wanted || hole_card_) {
    for (std::size_t seat = 0; seat < seat_count(); ++seat) {
      const Hand& first = hand({seat, 0});
      if (first.natural()) settle({seat, 0}, Result::Win, rules().natural_wins(first.stake));
    }
  }
  find_decision();
}

void Table::find_decision() {
  for (; turn_.seat < seat_count(); turn_ = {turn_.seat + 1, 0}) {
    for (; turn_.hand < seats_[turn_.seat].hand_count; ++turn_.hand) {
      const Hand& held = hand(turn_);
      if (held.cards.size() == 1) deal_to(turn_);
      const Total total = held.cards.total();
      if (total.bust()) {
        settle(turn_, Result::Lose, -held.stake);
      } else if (total.value == kTwentyOne) {
        if (!rules().casino()) settle(turn_, Result::Win, {});
      } else if (!held.doubled && !held.surrendered && !(held.from_split && held.cards[0].points() == kAce)) {
        return;
      }
    }
  }
  finish_round();
}

void Table::finish_round() {
  if (hole_card_) {
    dealer_.add(*hole_card_, rules());
    tell<HoleCardTurned>(*hole_card_);
    hole_card_.reset();
  } else {
    deal_to_dealer();
  }
  settle_insurance(dealer_.two_card_21());
  bool live = false;
  for (const Seat& seat : seats()) {
    for (const Hand& held : seat.hands()) live = live || !(held.result || held.surrendered || held.natural());
  }
  while (live && rules().dealer_draws(dealer_.total()) && deal_to_dealer()) {
  }
  for (std::size_t seat = 0; seat < seat_count(); ++seat) {
    for (std::size_t each = 0; each < seats_[seat].hand_count; ++each) {
      if (!hand({seat, each}).result) settle_against_dealer({seat, each});
    }
  }
  phase_ = Phase::Betting;
  turn_ = {};
  round_over_ = true;
  ++rounds_;
  tell<RoundOver>();
}

bool Table::refill_shoe() {
  if (shoe_.within_reach() == 0) return false;
  shoe_.shuffle_discards();
  tell<Shuffled>(/*discards_only=*/true);
  return true;
}

inline Card Table::draw() {
  if (events_ && shoe_.next_reaches_cut_card()) tell<CutCardReached>();
  return shoe_.draw();
}

void Table::deal_to(HandId id) {
  if (shoe_.empty() && !refill_shoe()) return;
  const Card card = draw();
  hand_at(id).cards.add(card, rules());
  tell<CardDealt>(id, card);
}

bool Table::deal_to_dealer() {
  if (shoe_.empty() && !refill_shoe()) return false;
  const Card card = draw();
  dealer_.add(card, rules());
  tell<CardDealt>(std::nullopt, card);
  return true;
}

void Table::settle_insurance(bool dealer_natural) {
  for (std::size_t each = 0; each < seat_count(); ++each) {
    Seat& seat = seats_[each];
    if (seat.insurance == Chips{}) continue;
    const Chips gain = dealer_natural ? seat.insurance * 2 : -seat.insurance;
    seat.chips += seat.insurance + gain;
    seat.gain += gain;
    seat.insurance = {};
    house_ -= gain;
    tell<InsuranceSettled>(each, gain);
  }
}

void Table::settle_against_dealer(HandId id) {
  const Hand& held = hand(id);
  if (dealer_.two_card_21()) {
    return held.natural() ? settle(id, Result::Push, {}) : settle(id, Result::Lose, -held.stake);
  }
  if (held.natural()) return settle(id, Result::Win, rules().natural_wins(held.stake));
  if (held.surrendered) return settle(id, Result::Lose, -held.stake / 2);
  const int lead = held.cards.total().value - (dealer_.total().bust() ? 0 : dealer_.total().value);
  const int sign = static_cast<int>(lead > 0) - static_cast<int>(lead < 0);
  constexpr std::array kBySign{Result::Lose, Result::Push, Result::Win};
  settle(id, kBySign[sign + 1], held.stake * sign);
}

void Table::settle(HandId id, Result result, Chips gain) {
  Seat& seat = seats_[id.seat];
  hand_at(id).result = result;
  seat.chips += hand(id).stake + gain;
  seat.gain += gain;
  seat.tally.wins += static_cast<int>(result == Result::Win);
  seat.tally.losses += static_cast<int>(result == Result::Lose);
  seat.tally.pushes += static_cast<int>(result == Result::Push);
  house_ -= gain;
  tell<HandSettled>(id, result, hand(id).stake, gain);
}

}  // namespace parlour::blackjack
