#include "scenes/games/blackjack/school/lessons.hpp"

#include "coach/blackjack/wording.hpp"
#include "engine/blackjack/count.hpp"

namespace parlour::blackjack {
namespace {

std::vector<Card> cards_of(std::string_view names) { return parse_cards("cards", names, 1); }

Exhibit one_hand(std::string_view names, Phrase caption) {
  return {.hand = cards_of(names), .marks = Exhibit::Marks::Totals, .caption = std::move(caption)};
}

Exhibit tagged(std::string_view names, bool summed = false) {
  const std::vector<Card> cards = cards_of(names);
  return {.hand = cards, .marks = Exhibit::Marks::Tags, .caption = summed ? signed_text(tags_in(cards), 0) : ""};
}

Exhibit tray_with(int halves) {
  return {.marks = Exhibit::Marks::Decks,
          .discards = halves * kDeckSize / 2,
          .caption = trc("decks", "{1} left", halves_text(2 * Rules{}.decks - halves))};
}

Exhibit division(int running, int halves_left) {
  Exhibit exhibit = count_exhibit(running, halves_left);
  exhibit.caption =
      tr("True count") + " " + signed_text(count_of(running, halves_left * kDeckSize / 2).true_count(), 0);
  return exhibit;
}

std::vector<Page> first_lesson(const Rules& rules) {
  constexpr Move kBet{Action::Bet, kSchoolUnit};
  const Page hit{
      tr("You have 13. The dealer shows a 7 and hides a second card, so 13 will seldom win. Hit, to take a card."),
      {},
      Move{Action::Hit}};
  const Page stand{tr("Now 20. Over 21 is bust and loses at once, so stand. The dealer must then draw to 17 or more."),
                   {},
                   Move{Action::Stand}};
  if (!rules.casino()) {
    return {{tr("You play against the dealer: come nearer to 21, without going over."), {}, Move{Action::Deal}},
            hit,
            stand,
            {tr("A king counts 10, like a queen or a jack, so the dealer has 17. Your 20 wins.")},
            {tr("An ace counts 1. Exactly 21 wins at once, and the same total as the dealer's is a push: nobody wins."),
             {one_hand("Ah 9s", action_label(Action::Hit)), one_hand("Ks Qh As", trc("a hand", "Wins at once")),
              one_hand("9h 7s 8c", trc("label on a blackjack hand, very short", "Bust"))}}};
  }
  return {
      {tr("You play against the dealer: come nearer to 21, without going over. Every round starts with a bet."),
       {},
       kBet},
      hit,
      stand,
      {tr("A king counts 10, like a queen or a jack, so the dealer has 17. Your 20 wins as much as you bet."),
       {},
       kBet},
      {tr("11 cannot bust, and a 6 is a weak card for the dealer. Double: twice the bet, for just one more card."),
       {},
       Move{Action::Double}},
      {tr("The dealer had to draw to 16 and went bust, so you win 20. One more round."), {}, kBet},
      {tr("An ace counts 11, or 1 where 11 would bust. With a ten or a court card it is a blackjack, which pays 15 for "
          "your 10. Equal totals are a push: nobody wins.")}};
}

std::vector<Page> chart_lesson(Step step, const Rules& rules, const Strategy& strategy) {
  // Each is two cards, and then the dealer's.
  const auto plays = [&](std::initializer_list<std::string_view> deals) {
    std::vector<Exhibit> all;
    for (const std::string_view deal : deals) {
      const std::vector<Card> cards = cards_of(deal);
      Decision decision = decision_for(rules, {cards[0].points(), cards[1].points()}, cards[2].points());
      if (step != Step::Surrender) std::erase(decision.actions, Action::Surrender);
      all.push_back({.dealer = {cards[2]},
                     .hand = {cards[0], cards[1]},
                     .marks = Exhibit::Marks::Totals,
                     .caption = action_label(strategy.ruling(decision).play)});
    }
    return all;
  };
  const Page by_the_dealer{tr("From 12 to 16, look at the dealer's card. A small one often leads to a bust, so stand. "
                              "Against a 7, 8, 9 or 10, hit."),
                           plays({"9h 5s 5d", "9h 5s 9c"})};
  if (!rules.casino()) {
    return {{tr("Up to 11 no card can bust you, so hit. From 17 up, stand."), plays({"6h 5s 6d", "10h 7s Kc"})},
            by_the_dealer,
            {tr("A 2, a 3 or an ace is less weak. Against a 2 or a 3, hit 12. Against an ace, hit 12 and 13."),
             plays({"10h 2s 3d", "10h 3s 2d", "10h 3s Ac", "10h 4s Ac"})}};
  }
  switch (step) {
    case Step::Hard:
      return {{tr("A hard total has no ace that counts 11. Up to 11 no card can bust you, so never stand. From 17 up, "
                  "always stand."),
               plays({"5h 3s 6d", "10h 7s Kc"})},
              by_the_dealer,
              {tr("Hit them against an ace too. And with 12, hit against a 2 or a 3."),
               plays({"10h 5s Ac", "10h 2s 2d", "10h 2s 3c", "10h 2s 4d"})},
              {tr("Double when you are ahead: 11 against all but an ace, 10 against 2 to 9, and 9 against 3 to 6."),
               plays({"6h 5s Qd", "6h 4s 9c", "5h 4s 3d", "5h 4s 2c"})}};
    case Step::Soft:
      return {{tr("A soft total has an ace that counts 11. One card cannot bust it, as the ace just drops to 1. So "
                  "never stand below soft 18."),
               plays({"Ah 2s Kd", "Ah 6s 7c"})},
              {tr("Double against weak cards: soft 13 and 14 against 5 or 6, 15 and 16 against 4 to 6, and 17 and 18 "
                  "against 3 to 6."),
               plays({"Ah 2s 5d", "Ah 4s 4c", "Ah 6s 3d"})},
              {tr("Otherwise soft 18 stands, but hits against a 9, a 10 or an ace. Soft 19 and 20 always stand."),
               plays({"Ah 7s 8d", "Ah 7s 9c", "Ah 8s 6d"})}};
    case Step::Pairs:
      return {{tr("Two cards of one value may be split into two hands, for a second bet. Always split aces and 8s."),
               plays({"Ah As 9d", "8h 8s Kc"})},
              {tr("Never split tens or 5s: 20 is too good to break, and two 5s are played as a 10."),
               plays({"Kh Qs 6d", "5h 5s 6c"})},
              {tr("Split 2s, 3s and 7s against 2 to 7, 6s against 2 to 6, and 4s against 5 or 6. Otherwise hit."),
               plays({"3h 3s 7d", "6h 6s 7c", "4h 4s 5d"})},
              {tr("Split 9s, but stand on their 18 against a 7, a 10 or an ace."),
               plays({"9h 9s 6d", "9h 9s 7c", "9h 9s 8d"})}};
    default: break;
  }
  return {
      {tr("To surrender is to give up your first two cards for half the bet. Do it with a hard 16 against a 9, a 10 "
          "or an ace, and with 15 against a 10."),
       plays({"10h 6s 9d", "9h 7s Ac", "10h 5s Kd"})},
      {tr("Play every other hand on. Two 8s are still split."), plays({"10h 5s 9d", "10h 7s Ac", "8h 8s Kd"})},
      {tr("Insurance is a side bet that the dealer's ace hides a ten. It pays 2 to 1, but wins less than one time "
          "in three. Decline it, however good your hand."),
       {{.dealer = cards_of("As"),
         .hand = cards_of("Kh Qs"),
         .marks = Exhibit::Marks::Totals,
         .caption = action_label(Action::Decline)}}}};
}

std::vector<Page> bets_lesson() {
  const auto bets = [](std::initializer_list<int> counts) {
    std::vector<Exhibit> all;
    for (const int count : counts) {
      const int units = Ramp{}.units_at(count);
      all.push_back({.facts = {{tr("True count"), signed_text(count, 0)}},
                     .bet = kSchoolUnit * units,
                     .caption = trn("{1} unit", "{1} units", units)});
    }
    return all;
  };
  return {{tr("Up to a true count of +1 you have no edge to speak of. Bet your smallest: one unit."), bets({-2, 0, 1})},
          {tr("Each point above that is worth about half a percent to you, so the bet climbs. This is called a ramp."),
           bets({2, 3, 4, 5})},
          {tr("Even so, a count wins little and slowly: a unit or two in 100 rounds, among swings of dozens. Keep it "
              "for play chips."),
           bets({0, 5})}};
}

std::vector<Page> indices_lesson(const Rules& rules, const Strategy& strategy) {
  constexpr std::size_t kOnAPage = 4;
  std::vector<Page> pages{
      {tr("At some counts the chart is wrong. An index is the true count from which a play becomes right.")},
      {tr("High counts mean more tens, so you stand, double and split sooner. Below its index, a play is off.")},
      {tr("These twelve earn the most, and the chart has all the others. Where you may surrender, that is settled "
          "first.")}};
  Random random(Seed{1});
  std::size_t place = 0;
  for (const Index& index : taught_indices(strategy)) {
    const Dealt dealt = deal_of(rules, index.situation.value_or(Situation{HandKind::Hard, 19, kAce}), random).value();
    pages[place++ / kOnAPage].examples.push_back(
        {.dealer = {dealt.up},
         .hand = {dealt.hand[0], dealt.hand[1]},
         .marks = Exhibit::Marks::Totals,
         .caption =
             trc("a play and its index", "{1} from {2}", action_label(index.play), signed_text(index.index, 0))});
  }
  return pages;
}

std::vector<Page> test_lesson(const Rules& rules) {
  if (!rules.casino()) {
    return {{tr("Ten rounds with three friends at the table. Take your time, and get nine choices in ten right."),
             {one_hand("7h 4s", action_label(Action::Hit)), one_hand("Kh 9s", action_label(Action::Stand))}}};
  }
  return {{tr("A whole shoe, with three others at the table. Count every card, bet by the ramp, and play by the chart "
              "and your indices."),
           {tagged("5h Ks 8d 3c As")}},
          {tr("You have {1} seconds for each choice. To pass, get nine in ten right, and the running count at the "
              "shuffle.",
              kDecisionTime.count()),
           {tray_with(9)}}};
}

}  // namespace

Phrase step_title(Step step, RuleSet rules) {
  if (rules == RuleSet::Simple && step != Step::Basics)
    return step == Step::Hard ? tr("Hit or stand?") : tr("Ten rounds");
  constexpr std::array<Message, kSteps.size()> kTitles{msg("The rules"),
                                                       msg("Hard totals"),
                                                       msg("Soft totals"),
                                                       msg("Pairs"),
                                                       msg("Surrender and insurance"),
                                                       msg("The cards' tags"),
                                                       msg("Count down a deck"),
                                                       msg("Decks left"),
                                                       msg("The true count"),
                                                       msg("Bet by the count"),
                                                       msg("The indices"),
                                                       msg("A whole shoe")};
  return kTitles[static_cast<std::size_t>(step)];
}

std::vector<Page> lesson_of(Step step, const Rules& rules, const Strategy& strategy) {
  switch (step) {
    case Step::Basics: return first_lesson(rules);
    case Step::Tags:
      return {{tr("Tens and aces help you, and small cards help the dealer. To know what is left, tag each card that "
                  "you see: 2 to 6 are +1."),
               {tagged("2h 3s 4d 5c 6h")}},
              {tr("7, 8 and 9 are 0. Tens, court cards and aces are −1. This is the Hi-Lo count."),
               {tagged("7s 8h 9c 10d Ks Ah")}},
              {tr("Read cards two at a time. A high one and a low one cancel."),
               {tagged("Kh 4s", true), tagged("3h 6s", true), tagged("8h As", true)}}};
    case Step::Countdown:
      return {{tr("The running count is the sum of all the tags since the shuffle. Start at 0, and add as you go."),
               {tagged("4h 6s Kd 8c 2s", true)}},
              {tr("A whole deck adds up to 0, so I hold four cards back. Turn the rest two at a time, within {1} "
                  "seconds, and give me the count. Do it twice.",
                  kCountdownTime.count()),
               {tagged("Qh 5s", true), tagged("10h Js", true)}}};
    case Step::DecksLeft:
      return {{tr("Played cards go to the tray. Judge its height in decks, and take that from the six that the shoe "
                  "began with."),
               {tray_with(2), tray_with(6)}},
              {tr("Half a deck is near enough. The drill's tray has no marks, so go by the deck beside it."),
               {tray_with(3), tray_with(9)}}};
    case Step::TrueCount:
      return {{tr("+6 means much with one deck left, and little with five. Divide the running count by the decks left: "
                  "that is the true count."),
               {division(6, 2), division(6, 6), division(6, 10)}},
              {tr("Always round down, below zero too."), {division(7, 4), division(4, 3), division(-1, 8)}}};
    case Step::Bets: return bets_lesson();
    case Step::Departures: return indices_lesson(rules, strategy);
    case Step::LastTest: return test_lesson(rules);
    default: return chart_lesson(step, rules, strategy);
  }
}

Phrase seconds_words(std::chrono::milliseconds time) {
  return trc("seconds", "{1} s", std::chrono::ceil<std::chrono::seconds>(time).count());
}

Phrase score_words(const Attempt& attempt) {
  const Phrase score = trc("a score or a page", "{1} of {2}", attempt.right, attempt.asked);
  return attempt.quickest ? score + " · " + seconds_words(*attempt.quickest) : score;
}

}  // namespace parlour::blackjack
