// The players' side of the table: which moves are allowed, and what each does.
#include "rules/blackjack/table.hpp"

#include <algorithm>

namespace parlour::blackjack {

Table::Table(Setup setup, Seed seed) : setup_(std::move(setup)), shoe_(setup_, seed) {
  for (Seat& seat : seats_) seat.chips = setup_.chips;
  for (std::size_t seat = 0; seat < setup_.purses.size(); ++seat) seats_[seat].chips = setup_.purses[seat];
}

[[gnu::flatten]] std::optional<Refusal> Table::refusal(Move move) const {
  const Action action = move.action;
  if (!rules().casino() && action != Action::Hit && action != Action::Stand && action != Action::Deal) {
    return kCasinoOnly;
  }
  if (phase_ == Phase::Betting) return betting_refusal(move);
  if (phase_ == Phase::Playing) return playing_refusal(action);
  if (action == Action::Decline) return std::nullopt;
  if (action != Action::Insure) return kInsuranceFirst;
  const Seat& seat = seats_[turn_.seat];
  return seat.chips < seat.bet / 2 ? std::optional(kCannotAfford) : std::nullopt;
}

std::optional<Refusal> Table::betting_refusal(Move move) const {
  const Chips chips = seats_[turn_.seat].chips;
  switch (move.action) {
    case Action::Deal: return rules().casino() ? std::optional(kBetsDeal) : std::nullopt;
    case Action::Stake: return chips >= kSmallestBet ? std::optional(kNotBroke) : std::nullopt;
    case Action::Bet:
      if (move.bet < kSmallestBet || move.bet > kLargestBet || !move.bet.is_whole()) return kBadBet;
      return move.bet > chips ? std::optional(kCannotAfford) : std::nullopt;
    default: return rules().casino() ? kBetFirst : kDealFirst;
  }
}

std::optional<Refusal> Table::playing_refusal(Action action) const {
  const Seat& seat = seats_[turn_.seat];
  const Hand& held = hand(turn_);
  switch (action) {
    case Action::Stand: return std::nullopt;
    case Action::Hit: break;
    case Action::Double:
      if (held.cards.size() != 2) return kTwoCardsOnly;
      if (held.from_split && !rules().double_after_split) return kNotAfterSplit;
      if (!rules().doubles(held.cards.total())) {
        return rules().doubling == Doubling::NineToEleven ? kNineToEleven : kTenToEleven;
      }
      if (seat.chips < seat.bet) return kCannotAfford;
      break;
    case Action::Split:
      if (rules().split_hands == 1) return kNotAtThisTable;
      if (held.cards.size() != 2) return kTwoCardsOnly;
      if (!held.cards.pair()) return kNotAPair;
      if (seat.hand_count == static_cast<std::size_t>(rules().split_hands)) return kTooManyHands;
      if (seat.chips < seat.bet) return kCannotAfford;
      break;
    case Action::Surrender:
      if (!rules().surrender) return kNotAtThisTable;
      if (held.from_split) return kNotAfterSplit;
      return held.cards.size() != 2 ? std::optional(kTwoCardsOnly) : std::nullopt;
    case Action::Insure:
    case Action::Decline: return kNoInsurance;
    default: return kRoundInPlay;
  }
  return shoe_.within_reach() == 0 ? std::optional(kNoCardLeft) : std::nullopt;
}

std::vector<Action> Table::legal_actions() const {
  std::vector<Action> legal;
  for (const auto& named : kActions) {
    if (!refusal({named.value, kSmallestBet})) legal.push_back(named.value);
  }
  return legal;
}

CardCounts Table::unseen() const {
  CardCounts counts;
  for (const Card card : shoe_.undealt()) counts.add(card.points());
  if (hole_card_) counts.add(hole_card_->points());
  return counts;
}

// Flattened, because a round is dozens of very short calls.
[[gnu::flatten]] void Table::play(Move move, Events* events) {
  events_ = events;
  Seat& seat = seats_[turn_.seat];
  Hand& held = hand_at(turn_);
  switch (move.action) {
    case Action::Bet: place_bet(move.bet); break;
    case Action::Deal:
      begin_round();
      pay_for(move, {});
      deal_round();
      break;
    case Action::Stake:
      pay_for(move, -setup_.chips);
      house_ -= setup_.chips;
      break;
    case Action::Insure:
    case Action::Decline: answer_insurance(move.action == Action::Insure); break;
    case Action::Split: split_hand(); break;
    case Action::Hit:
      pay_for(move, {});
      deal_to(turn_);
      find_decision();
      break;
    case Action::Stand:
      pay_for(move, {});
      ++turn_.hand;
      find_decision();
      break;
    case Action::Double:
      pay_for(move, seat.bet);
      held.stake += seat.bet;
      held.doubled = true;
      deal_to(turn_);
      find_decision();
      break;
    case Action::Surrender:
      pay_for(move, {});
      held.surrendered = true;
      // Without a peek the dealer may still make a natural, which takes the whole stake.
      if (rules().peeks() || !rules().natural_with(dealer_[0].points())) settle(turn_, Result::Lose, -held.stake / 2);
      find_decision();
      break;
  }
  events_ = nullptr;
}

void Table::pay_for(Move move, Chips cost) {
  seats_[turn_.seat].chips -= cost;
  tell<MoveMade>(turn_, move, cost);
}

void Table::place_bet(Chips bet) {
  if (turn_.seat == 0) begin_round();
  pay_for({Action::Bet, bet}, bet);
  Seat& seat = seats_[turn_.seat];
  seat.bet = seat.places[0].stake = bet;
  seat.hand_count = 1;
  if (++turn_.seat == seat_count()) deal_round();
}

void Table::answer_insurance(bool taken) {
  Seat& seat = seats_[turn_.seat];
  seat.insurance = taken ? seat.bet / 2 : Chips{};
  pay_for({taken ? Action::Insure : Action::Decline}, seat.insurance);
  if (++turn_.seat == seat_count()) peek();
}

void Table::split_hand() {
  Seat& seat = seats_[turn_.seat];
  pay_for({Action::Split}, seat.bet);
  const Cards pair = hand(turn_).cards;
  for (std::size_t place = seat.hand_count++; place > turn_.hand + 1; --place) {
    seat.places[place] = seat.places[place - 1];
  }
  for (std::size_t half = 0; half < 2; ++half) {
    Hand& made = seat.places[turn_.hand + half] = {.stake = seat.bet, .from_split = true};
    made.cards.add(pair[half], rules());
  }
  find_decision();
}

}  // namespace parlour::blackjack
