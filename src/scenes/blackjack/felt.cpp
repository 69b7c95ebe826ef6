#include "scenes/blackjack/felt.hpp"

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

}  // namespace

Felt::Felt(Timeline& timeline, const Rules& rules, std::size_t seats)
    : timeline_(timeline), rules_(rules), spread_{{}, std::vector<ShownSeat>(seats)} {}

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
  slides_.push_back({seat, amount, from, to, timeline_.after(delay, motion::kChips)});
  timeline_.cue(Sound::Chips, slides_.back().tween);
}

void Felt::pay(std::size_t seat, Spot spot, Chips stake, Chips gain) {
  spread_.seats[seat].gain += gain;
  slide(seat, gain, Spot::Bank, spot, all_seen_);
  slide(seat, -gain, spot, Spot::Bank, all_seen_);
  slide(seat, stake + gain, spot, Spot::Purse, all_seen_ + motion::kChips * (gain > Chips{} ? 1.5 : 0.5));
}

Sound Felt::result_sound() const {
  Sound sound = Sound::Loss;
  for (const ShownSeat& seat : spread_.seats) {
    const std::optional<Result> result = seat.hands.front().result;
    if (rules_.casino() ? seat.gain > Chips{} : result == Result::Win) return Sound::Win;
    if (rules_.casino() ? seat.gain == Chips{} : result == Result::Push) sound = Sound::Draw;
  }
  return sound;
}

Chips Felt::lying_at(std::size_t seat, Spot spot) const {
  Chips sum;
  for (const Slide& each : slides_) {
    if (each.seat == seat && each.to == spot && timeline_.ended(each.tween)) sum += each.amount;
    if (each.seat == seat && each.from == spot && timeline_.begun(each.tween)) sum -= each.amount;
  }
  return sum;
}

Chips Felt::unshown_chips(std::size_t seat) const {
  Chips sum;
  for (const Slide& each : slides_) {
    if (each.seat == seat && each.to == Spot::Purse && !timeline_.ended(each.tween)) sum += each.amount;
  }
  return sum;
}

Time Felt::show(const TableCleared& /*event*/) {
  leaving_ = std::exchange(spread_, {{}, std::vector<ShownSeat>(spread_.seats.size())});
  slides_.clear();
  parting_.reset();
  round_over_.reset();
  // It holds back the cards, but not the next seat's bet.
  clearing_ = timeline_.after({}, kClearing);
  timeline_.cue(Sound::CardSlide);
  next_card_ = kClearing;
  return {};
}

Time Felt::show(const Shuffled& event) {
  all_seen_ = std::max(all_seen_, next_card_);
  shuffling_ = take_turn(rules_.casino() ? kShuffling : kQuickShuffling);
  for (const float riffle : {0.3F, 0.39F, 0.48F, 0.57F, 0.66F}) {
    timeline_.cue(Sound::CardTurn, {shuffling_.start + shuffling_.length * riffle});
  }
  if (!event.discards_only) cut_card_.reset();
  return all_seen_;
}

Time Felt::show(const MoveMade& event) {
  const std::size_t seat = event.by.seat;
  std::vector<ShownHand>& hands = spread_.seats[seat].hands;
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
    parting_ = {{seat, event.by.hand + 1}, take_turn(kParting)};
    timeline_.cue(Sound::CardSlide, parting_->tween);
  }
  return {};
}

Time Felt::show(const CardDealt& event) {
  ShownHand& hand = event.to ? spread_.seats[event.to->seat].hands[event.to->hand] : spread_.dealer;
  // After the deal, each card waits for the one before it: a total has to be read before it is drawn to.
  if (hand.cards.size() >= 2 || hand.from_split) next_card_ = std::max(next_card_, all_seen_);
  constexpr std::array kAskew{-2.2F, 1.4F, -0.6F, 2.4F, -1.5F, 0.8F, 1.9F};
  hand.cards.push_back({.card = event.card,
                        .deal = timeline_.after(next_card_, motion::kDeal),
                        .askew = kAskew[cards_dealt_++ % kAskew.size()]});
  timeline_.cue(Sound::CardSlide, hand.cards.back().deal);
  all_seen_ = next_card_ + motion::kDeal;
  next_card_ += motion::kDealStep;
  return all_seen_;
}

Time Felt::show(const CutCardReached& /*event*/) {
  cut_card_ = timeline_.after(next_card_, motion::kDeal);
  return next_card_ += motion::kDealStep;
}

Time Felt::show(const DealerPeeked& /*event*/) {
  peeking_ = take_turn(kPeeking);
  return all_seen_;
}

Time Felt::show(const HoleCardTurned& event) {
  ShownCard& hole = spread_.dealer.cards.back();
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
  ShownHand& hand = spread_.seats[event.hand.seat].hands[event.hand.hand];
  pay(event.hand.seat, Spot::Circle, event.stake, event.gain);
  hand.result = event.result;
  hand.settled = take_turn(kResultShowing);
  return all_seen_;
}

Time Felt::show(const RoundOver& /*event*/) {
  round_over_ = timeline_.after(all_seen_, {});
  timeline_.cue(result_sound(), *round_over_);
  return all_seen_;
}

}  // namespace parlour::blackjack
