#include "scenes/games/blackjack/parts/felt.hpp"

#include <utility>

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr Time kClearing{320};
constexpr Time kShuffling{1100};
constexpr Time kQuickShuffling{480};  ///< Where the deck is shuffled for every round.
constexpr Time kParting{240};
constexpr Time kPeeking{420};
constexpr Time kResultShowing{180};
constexpr Time kShining{1000};

}  // namespace

Cards ShownHand::known(const Rules& rules) const {
  Cards all;
  for (const ShownCard& each : cards) {
    if (each.card) all.add(*each.card, rules);
  }
  return all;
}

// The winnings that leave are the last round's, which these slides never brought.
Chips FeltState::lying_at(const Timeline& timeline, std::size_t seat, Spot spot) const {
  Chips sum;
  for (const Slide& each : slides) {
    if (each.seat == seat && each.to == spot && timeline.ended(each.tween)) sum += each.amount;
    if (each.seat == seat && each.from == spot && spot != Spot::Winnings && timeline.begun(each.tween))
      sum -= each.amount;
  }
  return sum;
}

Felt::Felt(Timeline& timeline, const Rules& rules, std::size_t seats)
    : timeline_(timeline), state_{rules, {{}, std::vector<ShownSeat>(seats)}} {}

std::vector<Tween> Felt::show(const Events& events) {
  next_card_ = all_seen_ = {};
  std::vector<Tween> moments;
  moments.reserve(events.size());
  for (const Event& event : events) {
    moments.push_back(timeline_.after(std::visit([&](const auto& each) { return show(each); }, event), {}));
  }
  caught_up_ = timeline_.after(all_seen_, {});
  return moments;
}

Tween Felt::take_turn(Time length) {
  const Tween tween = timeline_.after(all_seen_, length);
  next_card_ = all_seen_ += length;
  return tween;
}

void Felt::slide(std::size_t seat, Chips amount, Spot from, Spot to, Time delay) {
  if (amount <= Chips{}) return;
  state_.slides.push_back(
      {seat, amount, from, to, timeline_.after(delay, to == Spot::Winnings ? Time{} : motion::kChips)});
  timeline_.cue(Sound::Chips, state_.slides.back().tween);
}

void Felt::pay(std::size_t seat, Spot spot, Chips stake, Chips gain) {
  state_.spread.seats[seat].gain += gain;
  slide(seat, gain, Spot::Bank, spot, all_seen_);
  slide(seat, -gain, spot, Spot::Bank, all_seen_);
  const Spot home = spot == Spot::Circle && gain >= Chips{} ? Spot::Winnings : Spot::Purse;
  slide(seat, stake + gain, spot, home, all_seen_ + motion::kChips * (gain > Chips{} ? 1.5 : 0.5));
}

Sound Felt::result_sound() const {
  Sound sound = Sound::Loss;
  for (const ShownSeat& seat : state_.spread.seats) {
    const std::optional<Result> result = seat.hands.front().result;
    if (state_.rules.casino() ? seat.gain > Chips{} : result == Result::Win) return Sound::Win;
    if (state_.rules.casino() ? seat.gain == Chips{} : result == Result::Push) sound = Sound::Draw;
  }
  return sound;
}

Chips Felt::unshown_chips(std::size_t seat) const {
  Chips sum;
  for (const Slide& each : state_.slides) {
    const bool comes_home = each.to == Spot::Winnings || (each.to == Spot::Purse && each.from != Spot::Winnings);
    if (each.seat == seat && comes_home && !timeline_.ended(each.tween)) sum += each.amount;
  }
  return sum;
}

Time Felt::show(const TableCleared& /*event*/) {
  state_.leaving = std::exchange(state_.spread, {{}, std::vector<ShownSeat>(state_.spread.seats.size())});
  std::array<Chips, kMostSeats> winnings{};
  for (const Slide& each : std::exchange(state_.slides, {})) {
    if (each.to == Spot::Winnings) winnings[each.seat] += each.amount;
  }
  for (std::size_t seat = 0; seat < winnings.size(); ++seat)
    slide(seat, winnings[seat], Spot::Winnings, Spot::Purse, {});
  state_.parting.reset();
  state_.round_over.reset();
  // It holds back the cards, but not the next seat's bet.
  state_.clearing = timeline_.after({}, kClearing);
  timeline_.cue(Sound::CardSlide);
  next_card_ = kClearing;
  return {};
}

Time Felt::show(const Shuffled& event) {
  all_seen_ = std::max(all_seen_, next_card_);
  state_.shuffling = take_turn(state_.rules.casino() ? kShuffling : kQuickShuffling);
  for (const float riffle : {0.3F, 0.39F, 0.48F, 0.57F, 0.66F}) {
    timeline_.cue(Sound::CardTurn, {state_.shuffling.start + state_.shuffling.length * riffle});
  }
  if (!event.discards_only) state_.cut_card.reset();
  return all_seen_;
}

Time Felt::show(const MoveMade& event) {
  const std::size_t seat = event.by.seat;
  std::vector<ShownHand>& hands = state_.spread.seats[seat].hands;
  ShownHand& hand = hands[event.by.hand];
  slide(seat, -event.cost, Spot::Bank, Spot::Purse, {});
  slide(seat, event.cost, Spot::Purse, event.move.action == Action::Insure ? Spot::Insurance : Spot::Circle, {});
  if (event.cost > Chips{}) next_card_ = std::max(next_card_, motion::kDealStep);
  hand.doubled = event.move.action == Action::Double;
  hand.surrendered = event.move.action == Action::Surrender;
  if (event.move.action == Action::Insure) take_turn(motion::kChips);
  if (event.move.action == Action::Split) {
    const ShownHand made{.cards = {hand.cards.back()}, .from_split = true};
    hand.cards.pop_back();
    hand.from_split = true;
    hands.insert(hands.begin() + static_cast<std::ptrdiff_t>(event.by.hand) + 1, made);
    state_.parting = {{seat, event.by.hand + 1}, take_turn(kParting)};
    timeline_.cue(Sound::CardSlide, state_.parting->tween);
  }
  return {};
}

Time Felt::show(const CardDealt& event) {
  ShownHand& hand = event.to ? state_.spread.seats[event.to->seat].hands[event.to->hand] : state_.spread.dealer;
  // After the deal, each card waits for the one before it: a total has to be read before it is drawn to.
  if (hand.cards.size() >= 2 || hand.from_split) next_card_ = std::max(next_card_, all_seen_);
  constexpr std::array kAskew{-2.2F, 1.4F, -0.6F, 2.4F, -1.5F, 0.8F, 1.9F};
  hand.cards.push_back({.card = event.card,
                        .deal = timeline_.after(next_card_, motion::kDeal),
                        .askew = kAskew[cards_dealt_++ % kAskew.size()]});
  timeline_.cue(Sound::CardSlide, hand.cards.back().deal);
  all_seen_ = next_card_ + motion::kDeal;
  next_card_ += motion::kDealStep;
  if (!event.to && hand.known(state_.rules).total().bust()) {
    hand.shine = timeline_.after(all_seen_, kShining);
    timeline_.cue(Sound::LongFlip, *hand.shine);
  }
  return all_seen_;
}

Time Felt::show(const CutCardReached& /*event*/) {
  state_.cut_card = timeline_.after(next_card_, motion::kDeal);
  return next_card_ += motion::kDealStep;
}

Time Felt::show(const DealerPeeked& /*event*/) {
  state_.peeking = take_turn(kPeeking);
  return all_seen_;
}

Time Felt::show(const HoleCardTurned& event) {
  ShownCard& hole = state_.spread.dealer.cards.back();
  hole.card = event.card;
  hole.turn = take_turn(motion::kHoleCard);
  timeline_.cue(Sound::CardTurn, *hole.turn);
  return std::exchange(all_seen_, all_seen_ + motion::kDealStep);
}

Time Felt::show(const InsuranceSettled& event) {
  pay(event.seat, Spot::Insurance, event.gain > Chips{} ? event.gain / 2 : -event.gain, event.gain);
  return all_seen_;
}

Time Felt::show(const HandSettled& event) {
  ShownHand& hand = state_.spread.seats[event.hand.seat].hands[event.hand.hand];
  pay(event.hand.seat, Spot::Circle, event.stake, event.gain);
  hand.result = event.result;
  const Cards cards = hand.known(state_.rules);
  const bool perfect =
      state_.rules.casino() ? cards.two_card_21() && !hand.from_split : cards.total().value == kTwentyOne;
  if (event.result == Result::Win && (perfect || hand.doubled)) {
    hand.shine = timeline_.after(all_seen_, kShining);
    timeline_.cue(perfect ? Sound::Natural : Sound::Corner, *hand.shine);
  }
  hand.settled = take_turn(kResultShowing);
  return all_seen_;
}

Time Felt::show(const RoundOver& /*event*/) {
  state_.round_over = timeline_.after(all_seen_, {});
  timeline_.cue(result_sound(), *state_.round_over);
  return all_seen_;
}

}  // namespace parlour::blackjack
