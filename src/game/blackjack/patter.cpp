#include "game/blackjack/patter.hpp"

#include <algorithm>

namespace parlour::blackjack {

/// Where a move gives several, the first counts. Those from `Bust` on are the everyday ones.
enum class Patter::Cue : std::uint8_t {
  Welcome,
  WelcomeWithChips,
  WelcomeBack,
  Challenge,
  Cup,
  OwnCup,
  Natural,
  TwentyOne,
  WonDouble,
  Broke,
  DealerBust,
  ManyCards,
  DealerNatural,
  NearTheCup,
  Shuffle,
  Split,
  Bust,
  Win,
  ByOne,
  Push,
  Loss,
  None
};

namespace {

using Cue = Patter::Cue;

struct PatterLines {
  Mood mood;
  std::array<Message, 4> lines;
};

/// By Cue.
constexpr std::array<PatterLines, static_cast<std::size_t>(Cue::None)> kPatter{{
    {Mood::Pleased, {msg("Welcome! I'm Otter, and I deal."), msg("Pull up a chair. The cards are ready.")}},
    {Mood::Pleased, {msg("Hello again! I kept your chips safe.")}},
    {Mood::Pleased, {msg("There you are! Nothing has moved.")}},
    {Mood::Pleased, {msg("I'm Otter. Race me to five stars!")}},
    {Mood::Triumphant,
     {msg("Five stars! The cup is yours!"), msg("Hooray! What a race!"), msg("A cup! Shall we race again?")}},
    {Mood::Pleased, {msg("My cup, this time. Race me again?"), msg("Lucky me! Will the next cup be yours?")}},
    {Mood::Triumphant,
     {msg("Blackjack! Just look at it."), msg("Twenty-one in two cards!"), msg("My favourite hand to deal!"),
      msg("An ace and a ten. Bravo!")}},
    {Mood::Triumphant, {msg("Twenty-one! Hooray!"), msg("Not one too many!"), msg("Spot on! Clap, clap!")}},
    {Mood::Triumphant,
     {msg("Twice the bet, twice the win!"), msg("One card was all you needed."), msg("That double paid off!")}},
    {Mood::Worried, {msg("Never mind. I have plenty more chips.")}},
    {Mood::Beaten,
     {msg("Oops! Too many for me."), msg("Oh, my whiskers! I'm over 21."), msg("Splash! Over I go."),
      msg("I had to take that card!")}},
    {Mood::Pleased, {msg("All those cards, and a win!"), msg("What a pawful of cards!")}},
    {Mood::Worried, {msg("Blackjack for me. Sorry!"), msg("Oh dear, I have blackjack.")}},
    {Mood::Pleased, {msg("One more star for the cup!"), msg("Four stars! Nearly there.")}},
    {Mood::AtEase, {msg("A fresh shuffle."), msg("All the cards are back in.")}},
    {Mood::Thinking, {msg("One hand at a time, then."), msg("A pair, parted.")}},
    {Mood::Worried,
     {msg("Over 21. It happens to me too."), msg("Oh! That card was too big."), msg("Too many. Bad luck!")}},
    {Mood::Pleased, {msg("That one is yours."), msg("You beat me!"), msg("Better than mine. Well done!")}},
    {Mood::Worried, {msg("Only by a whisker."), msg("Just one short!")}},
    {Mood::Thinking, {msg("The same as mine!"), msg("Snap! We are level.")}},
    {Mood::AtEase, {msg("Mine, this time."), msg("New cards, new luck.")}},
}};

Cue cue_of_hand(const Table& table, const HandSettled& settled) {
  constexpr std::size_t kManyCards = 5;
  const Hand& hand = table.hand(settled.hand);
  const Total total = hand.cards.total();
  if (settled.result == Result::Push) return Cue::Push;
  if (settled.result == Result::Lose) {
    if (total.bust()) return Cue::Bust;
    if (hand.surrendered) return Cue::None;
    return total.value + 1 == table.dealer().total().value ? Cue::ByOne : Cue::Loss;
  }
  if (hand.natural()) return Cue::Natural;
  if (!table.rules().casino() && total.value == kTwentyOne) return Cue::TwentyOne;
  if (hand.doubled) return Cue::WonDouble;
  return hand.cards.size() >= kManyCards ? Cue::ManyCards : Cue::Win;
}

Cue cue_of_round(const Sitting& sitting) {
  const Table& table = sitting.table();
  const std::optional<Race> race = sitting.race();
  if (race && race->over()) return race->won_by_a_seat() ? Cue::Cup : Cue::OwnCup;
  if (!sitting.refusal({Action::Stake})) return Cue::Broke;
  if (table.dealer().total().bust()) return Cue::DealerBust;
  if (table.dealer().two_card_21()) return Cue::DealerNatural;
  const auto nears = [](const Runner& runner) { return runner.newest > 0 && runner.stars + 1 == kStarsForACup; };
  return race && std::ranges::any_of(race->seats, nears) ? Cue::NearTheCup : Cue::None;
}

Cue cue_of(const Sitting& sitting, const Event& event) {
  return std::visit(
      Overloaded{[&](const HandSettled& settled) { return cue_of_hand(sitting.table(), settled); },
                 [&](const RoundOver&) { return cue_of_round(sitting); },
                 [&](const Shuffled& shuffled) {
                   return sitting.table().rules().casino() && !shuffled.discards_only ? Cue::Shuffle : Cue::None;
                 },
                 [](const MoveMade& made) { return made.move.action == Action::Split ? Cue::Split : Cue::None; },
                 [](const auto&) { return Cue::None; }},
      event);
}

}  // namespace

Reaction Patter::say(Cue cue) {
  const PatterLines& patter = kPatter[static_cast<std::size_t>(cue)];
  std::vector<Message>& unsaid = unsaid_[cue];
  if (unsaid.empty()) {
    std::ranges::remove_copy(patter.lines, std::back_inserter(unsaid), Message{});
    random_.shuffle(unsaid);
  }
  const Message line = unsaid.back();
  unsaid.pop_back();
  quiet_ = 0;
  return {patter.mood, line};
}

Reaction Patter::greet(const Sitting& sitting) {
  if (sitting.record().begun()) return sitting.table().phase() == Phase::Betting ? say(Cue::WelcomeBack) : Reaction{};
  const Setup& setup = sitting.table().setup();
  if (sitting.race()) return say(Cue::Challenge);
  const bool brought = std::ranges::any_of(setup.purses, [&](Chips purse) { return purse != setup.chips; });
  return say(brought ? Cue::WelcomeWithChips : Cue::Welcome);
}

Reaction Patter::after_move(const Sitting& sitting, const Events& events) {
  constexpr int kSilence = 5;
  Cue cue = Cue::None;
  for (const Event& event : events) cue = std::min(cue, cue_of(sitting, event));
  ++quiet_;
  if (cue == Cue::None) return {};
  return cue < Cue::Bust || quiet_ >= kSilence ? say(cue) : Reaction{kPatter[static_cast<std::size_t>(cue)].mood};
}

}  // namespace parlour::blackjack
