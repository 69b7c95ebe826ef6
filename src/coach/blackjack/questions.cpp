#include "coach/blackjack/questions.hpp"

#include <algorithm>
#include <map>

#include "coach/blackjack/wording.hpp"
#include "engine/blackjack/count.hpp"

namespace parlour::blackjack {
namespace {

constexpr int kHalfDeck = kDeckSize / 2;

/// What the first step asks about.
enum class RulePoint : std::uint8_t {
  CourtCard,
  Ace,
  LowAce,
  DealerDraws,
  DealerStands,
  Higher,
  Lower,
  Level,
  PlayerBust,
  DealerBust
};

std::vector<Card> shuffled_deck(Random& random) {
  std::vector<Card> deck(kDeckSize);
  for (int place = 0; place < kDeckSize; ++place)
    deck[place] = {static_cast<Rank>(1 + place % kRanks), static_cast<Suit>(place / kRanks)};
  random.shuffle(deck);
  return deck;
}

Phrase cards_named(std::span<const Card> cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(to_text(card));
  return joined(names, " ");
}

std::vector<Card> listed(const Cards& cards) { return {cards.all().begin(), cards.all().end()}; }

Phrase signed_whole(int value) { return signed_text(value, 0); }

/// `count` numbers in a row from `least`.
std::vector<Answer> numbers_from(int least, int count, Phrase (*label)(int)) {
  std::vector<Answer> answers;
  for (int value = least; value < least + count; ++value) answers.push_back({value, label(value)});
  return answers;
}

Phrase division_sentence(int running, int halves_left) {
  return tr("{1} ÷ {2}, rounded down, is a true count of {3}.", signed_whole(running), halves_text(halves_left),
            signed_whole(count_of(running, halves_left * kHalfDeck).true_count()));
}

bool illustrates(RulePoint point, const Cards& hand, const Cards& dealer, const Rules& rules) {
  const int mine = hand.total().value;
  const int theirs = dealer.total().value;
  const auto aces = std::ranges::count(hand.all(), Rank::Ace, &Card::rank);
  const bool court = std::ranges::any_of(hand.all(), [](Card card) { return card.rank > Rank::Ten; });
  const bool played = !rules.dealer_draws(dealer.total()) && mine >= 12;
  const bool both_stand = played && mine < kTwentyOne && theirs < kTwentyOne;
  switch (point) {
    case RulePoint::CourtCard: return court && aces == 0 && mine < kTwentyOne;
    case RulePoint::Ace: return aces == 1 && hand.size() == 2 && mine < kTwentyOne;
    case RulePoint::LowAce: return aces == 1 && !hand.total().soft && mine >= 12 && mine < kTwentyOne;
    case RulePoint::DealerDraws: return theirs >= 15 && theirs < 17 && mine >= 12 && mine < theirs;
    case RulePoint::DealerStands: return both_stand && theirs < mine;
    case RulePoint::Higher: return both_stand && mine > theirs;
    case RulePoint::Lower: return both_stand && mine < theirs;
    case RulePoint::Level: return both_stand && mine == theirs;
    case RulePoint::PlayerBust: return hand.total().bust() && dealer.size() == 2 && theirs < kTwentyOne;
    case RulePoint::DealerBust: break;
  }
  return played && mine < 17 && dealer.total().bust();
}

Question winner_question(Exhibit shown, int mine, int theirs) {
  enum Winner : std::uint8_t { You, Nobody, Dealer };
  Question question{{}, tr("Who wins?"), std::move(shown)};
  question.answers = {{You, tr("You")}, {Nobody, trc("wins", "Nobody")}, {Dealer, trc("wins", "The dealer")}};
  if (mine > kTwentyOne) {
    question.best = Dealer;
    question.moral = tr("Your {1} is over 21. That is bust, and loses at once.", mine);
  } else if (theirs > kTwentyOne) {
    question.best = You;
    question.moral = tr("The dealer is bust with {1}, so even your {2} wins.", theirs, mine);
  } else if (mine == theirs) {
    question.best = Nobody;
    question.moral = tr("You both have {1}. That is a push: nobody wins.", mine);
  } else {
    question.best = mine > theirs ? You : Dealer;
    question.moral = tr("You have {1} and the dealer has {2}. The nearer to 21 wins.", mine, theirs);
  }
  return question;
}

}  // namespace

int tags_in(std::span<const Card> cards) {
  int sum = 0;
  for (const Card card : cards) sum += tag_of(card.points());
  return sum;
}

Exhibit count_exhibit(int running, int halves_left) {
  return {.facts = {{tr("Running count"), signed_whole(running)}, {tr("Decks left"), halves_text(halves_left)}}};
}

std::string Topic::prefix(RuleSet rules) { return rules == RuleSet::Casino ? "school casino " : "school simple "; }

std::string Topic::key(RuleSet rules) const {
  return prefix(rules) + joined(std::vector{std::string(name_of(step, kSteps)), cell ? to_text(*cell) : "-",
                                            std::to_string(first), std::to_string(second)},
                                " ");
}

Phrase Exhibit::spoken() const {
  std::vector<Phrase> parts{cards_named(hand), dealer.empty() ? Phrase() : tr("Dealer") + " " + cards_named(dealer)};
  if (discards) parts.push_back(tr("{1} cards are in the tray", *discards));
  for (const Fact& fact : facts) parts.push_back(fact.name + " " + fact.value);
  return joined(parts, " · ");
}

Phrase Question::spoken() const {
  if (!decision) return run.empty() ? shown.spoken() : Phrase();
  return joined(std::array{hand_phrase(*decision), Exhibit{.facts = shown.facts}.spoken()}, " · ");
}

Phrase Question::why() const { return ruling ? reason_sentence(*decision, advise(*decision), *ruling) : moral; }

std::span<const Index> taught_indices(const Strategy& strategy) {
  constexpr std::size_t kTaught = 12;
  return std::span(strategy.indices()).first(std::min(kTaught, strategy.indices().size()));
}

Phrase halves_text(int halves) {
  return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

Question play_question(const Decision& decision, const Ruling& ruling) {
  Question question{.topic = {},
                    .words = decision.about_insurance() ? tr("Do you take insurance?") : tr("What is your play?"),
                    .shown = {},
                    .kind = Question::Kind::Move,
                    .best = static_cast<int>(ruling.play),
                    .decision = decision,
                    .ruling = ruling};
  for (const Action action : decision.actions)
    question.answers.push_back({static_cast<int>(action), action_label(action)});
  return question;
}

Question bet_question(int true_count) {
  const Ramp ramp;
  Question question{{}, tr("How many units do you bet?"), {}, Question::Kind::Number};
  for (const int units : ramp.units) question.answers.push_back({units, as_phrase(units)});
  question.best = ramp.units_at(true_count);
  question.moral = trn("At {2}, bet {1} unit.", "At {2}, bet {1} units.", question.best, signed_whole(true_count));
  return question;
}

Question count_question(int running, Random& random) {
  constexpr int kOffered = 7;
  return {{},
          tr("What is the running count?"),
          {},
          Question::Kind::Number,
          numbers_from(running - random.below(kOffered), kOffered, signed_whole),
          running,
          tr("The running count is {1}.", signed_whole(running))};
}

std::vector<Topic> topics_of(Step step, const Rules& rules, const Strategy& strategy) {
  std::vector<Topic> all;
  const auto cells = [&](HandKind kind, int least, int most, Points lowest_up = 2) {
    for (int value = least; value <= most; ++value) {
      all.push_back({step, Situation{kind, value, kAce}});
      for (Points up = lowest_up; up <= kTen; ++up) all.push_back({step, Situation{kind, value, up}});
    }
  };
  const auto numbers = [&](int least, int most, int second = 0) {
    for (int first = least; first <= most; ++first) all.push_back({step, std::nullopt, first, second});
  };
  switch (step) {
    case Step::Basics: numbers(0, static_cast<int>(RulePoint::DealerBust)); break;
    case Step::Hard: cells(HandKind::Hard, rules.casino() ? 8 : 11, 17); break;
    case Step::Soft: cells(HandKind::Soft, 13, 20); break;
    case Step::Pairs: cells(HandKind::Pair, kAce, kTen); break;
    case Step::Surrender:
      cells(HandKind::Hard, 14, 17, 8);
      cells(HandKind::Pair, 8, 8, kTen);
      numbers(0, 1);
      break;
    case Step::Tags:
      for (Points second = 0; second <= kTen; ++second) numbers(std::max(second, kAce), kTen, second);
      break;
    case Step::DecksLeft: numbers(2, 2 * rules.decks - 1); break;
    case Step::TrueCount:
      for (const int halves : {2, 3, 4, 5, 6, 8, 10}) numbers(-3 * halves / 2, 3 * halves, halves);
      break;
    case Step::Bets:
      for (const int halves : {3, 4, 6}) numbers(-1, 6, halves);
      break;
    case Step::Departures:
      for (const Index& index : taught_indices(strategy)) {
        for (const int above : {0, 1}) all.push_back({step, index.situation, above, static_cast<int>(index.play)});
      }
      break;
    case Step::Countdown:
    case Step::LastTest: break;
  }
  return all;
}

Question Examiner::on_the_rules(int number) {
  const auto point = static_cast<RulePoint>(number);
  Cards hand;
  Cards dealer;
  do {
    std::vector<Card> deck = shuffled_deck(random_);
    for (Cards* const cards : {&hand, &dealer}) {
      cards->clear();
      for (const std::size_t size = 2 + random_.below(2); cards->size() < size; deck.pop_back()) {
        if (cards->total().value >= 17) break;
        cards->add(deck.back(), rules_);
      }
    }
  } while (!illustrates(point, hand, dealer, rules_));

  const int mine = hand.total().value;
  const int theirs = dealer.total().value;
  Exhibit shown{listed(dealer), listed(hand), Exhibit::Marks::Totals};
  if (point >= RulePoint::Higher) return winner_question(std::move(shown), mine, theirs);
  if (point >= RulePoint::DealerDraws) {
    const bool draws = rules_.dealer_draws(dealer.total());
    return {{},
            tr("You stand. What must the dealer do now?"),
            std::move(shown),
            Question::Kind::Move,
            {{static_cast<int>(Action::Hit), action_label(Action::Hit)},
             {static_cast<int>(Action::Stand), action_label(Action::Stand)}},
            static_cast<int>(draws ? Action::Hit : Action::Stand),
            tr("The dealer has {1}, and has no choice: hit below 17, and stand from 17 up.", theirs)};
  }
  shown.dealer.clear();
  Question question{{}, tr("What does this hand count?"), std::move(shown)};
  // The ace's other value, and a slip of one or two.
  const int slip = random_.pick(std::array{-2, -1, 1, 2});
  const int other = point == RulePoint::CourtCard ? -2 * slip : hand.total().soft ? -10 : 10;
  for (const int value : std::set{mine, mine + slip, mine + other})
    question.answers.push_back({value, as_phrase(value)});
  question.best = mine;
  question.moral = point == RulePoint::CourtCard ? tr("A jack, a queen or a king counts 10, so this is {1}.", mine)
                   : !rules_.casino()            ? tr("An ace counts 1, so this is {1}.", mine)
                   : hand.total().soft           ? tr("An ace counts 11 if it can, so this is {1}.", mine)
                                       : tr("As 11 the ace would bust you, so it counts 1, and this is {1}.", mine);
  return question;
}

Question Examiner::on_a_hand(const std::optional<Situation>& cell, bool may_surrender, std::optional<int> true_count) {
  // Insurance tempts most with a good hand.
  const Situation insured{HandKind::Hard, 17 + random_.below(3), kAce};
  Dealt dealt = deal_of(rules_, cell.value_or(insured), random_).value();
  if (!cell) dealt.decision.actions = {Action::Insure, Action::Decline};
  if (!may_surrender) std::erase(dealt.decision.actions, Action::Surrender);
  const Strategy& by = true_count || strategy_.standard() != Standard::Count ? strategy_ : by_chart_;
  Question question = play_question(dealt.decision, by.ruling(dealt.decision, true_count.value_or(0)));
  question.shown = {{dealt.up}, listed(dealt.hand), Exhibit::Marks::Totals};
  if (true_count) question.shown.facts = {{tr("True count"), signed_whole(*true_count)}};
  return question;
}

Question Examiner::on_tags(Points first, Points second) {
  std::vector<Card> cards{card_worth(first, random_.pick(std::array{Suit::Spades, Suit::Hearts}), random_)};
  if (second > 0) cards.push_back(card_worth(second, random_.pick(std::array{Suit::Clubs, Suit::Diamonds}), random_));
  random_.shuffle(cards);
  return {{},
          second > 0 ? tr("What do these two tags add up to?") : tr("What is this card's tag?"),
          {.hand = cards, .marks = Exhibit::Marks::Tags},
          Question::Kind::Number,
          numbers_from(-2, 5, signed_whole),
          tags_in(cards),
          tr("It is {1}: 2 to 6 are +1, 7 to 9 are 0, and tens and aces are −1.", signed_whole(tags_in(cards)))};
}

Question Examiner::on_the_tray(int halves_left) {
  constexpr int kOffered = 5;
  const int halves = 2 * rules_.decks;
  const int least = std::clamp(halves_left - random_.below(kOffered), 1, halves - kOffered + 1);
  return {{},
          tr("The shoe had {1} decks. How many are left?", rules_.decks),
          {.marks = Exhibit::Marks::Decks, .discards = (halves - halves_left) * kHalfDeck + random_.below(7) - 3},
          Question::Kind::Other,
          numbers_from(least, kOffered, halves_text),
          halves_left,
          tr("The tray holds {1}, which leaves {2}.", halves_text(halves - halves_left), halves_text(halves_left))};
}

Question Examiner::on_the_true_count(int running, int halves_left) {
  constexpr int kOffered = 5;
  const int count = count_of(running, halves_left * kHalfDeck).true_count();
  return {{},
          tr("What is the true count?"),
          count_exhibit(running, halves_left),
          Question::Kind::Number,
          numbers_from(std::min(count - random_.below(kOffered), 9 - kOffered + 1), kOffered, signed_whole),
          count,
          division_sentence(running, halves_left)};
}

Question Examiner::on_a_bet(int true_count, int halves_left) {
  std::vector<int> counts;
  for (int running = -kDeckSize; running <= kDeckSize; ++running) {
    if (count_of(running, halves_left * kHalfDeck).true_count() == true_count) counts.push_back(running);
  }
  const int running = random_.pick(counts);
  Question question = bet_question(true_count);
  question.shown = count_exhibit(running, halves_left);
  question.moral = division_sentence(running, halves_left).then(question.moral);
  return question;
}

Question Examiner::countdown() {
  constexpr int kHeldBack = 4;
  constexpr int kMost = 3;
  // Every answer is as likely as any other, which a fair cut would not make it.
  const int count = random_.below(2 * kMost + 1) - kMost;
  std::vector<Card> deck;
  do {
    deck = shuffled_deck(random_);
  } while (tags_in(std::span(deck).last(kHeldBack)) != -count);
  Question question = count_question(count, random_);
  question.answers = numbers_from(-kMost, 2 * kMost + 1, signed_whole);
  question.shown = {.hand = {deck.end() - kHeldBack, deck.end()}, .marks = Exhibit::Marks::Tags};
  question.moral = question.moral.then(tr("These four were held back, and bring it to 0."));
  question.run = {deck.begin(), deck.end() - kHeldBack};
  return question;
}

Question Examiner::ask(const Topic& topic) {
  const auto on_an_index = [&] {
    const Index& index = *std::ranges::find_if(strategy_.indices(), [&](const Index& each) {
      return each.situation == topic.cell && static_cast<int>(each.play) == topic.second;
    });
    const int count = topic.first == 1 ? index.index + random_.below(2) : index.index - 1 - random_.below(2);
    return on_a_hand(topic.cell, index.play == Action::Surrender || index.otherwise == Action::Surrender, count);
  };
  const Step step = topic.step;
  Question question = step == Step::Basics       ? on_the_rules(topic.first)
                      : step == Step::Tags       ? on_tags(topic.first, topic.second)
                      : step == Step::DecksLeft  ? on_the_tray(topic.first)
                      : step == Step::TrueCount  ? on_the_true_count(topic.first, topic.second)
                      : step == Step::Bets       ? on_a_bet(topic.first, topic.second)
                      : step == Step::Departures ? on_an_index()
                                                 : on_a_hand(topic.cell, step == Step::Surrender, std::nullopt);
  question.topic = topic;
  return question;
}

std::vector<Question> Examiner::paper(Step step, const std::set<std::string>& due, const Weaknesses& weaknesses) {
  const auto size = static_cast<std::size_t>(pass_mark(step).of);
  std::vector<Question> chosen;
  while (step == Step::Countdown && chosen.size() < size) chosen.push_back(countdown());

  const auto urgency = [&](const Topic& topic) {
    const auto weak = topic.cell ? weaknesses.scores().find(*topic.cell) : weaknesses.scores().end();
    return std::pair(due.contains(topic.key(rules_.set)), weak == weaknesses.scores().end() ? 0 : weak->second);
  };
  std::vector<Topic> pool = topics_of(step, rules_, strategy_);
  random_.shuffle(pool);
  std::ranges::stable_sort(pool, std::greater{}, urgency);
  std::map<int, int> taken;  // By the answer.
  std::vector<Question> rest;
  for (const Topic& topic : pool) {
    const bool urgent = urgency(topic) > std::pair(false, 0) && chosen.size() < size / 2;
    (urgent ? chosen : rest).push_back(ask(topic));
    if (urgent) ++taken[chosen.back().best];
  }
  random_.shuffle(rest);
  while (chosen.size() < size && !rest.empty()) {
    const auto rarest = std::ranges::min_element(rest, {}, [&](const Question& each) { return taken[each.best]; });
    ++taken[rarest->best];
    chosen.push_back(std::move(*rarest));
    rest.erase(rarest);
  }
  random_.shuffle(chosen);
  return chosen;
}

std::vector<Question> Examiner::revision(const std::set<std::string>& due) {
  std::vector<Question> questions;
  for (const Step step : path_of(rules_.set)) {
    for (const Topic& topic : topics_of(step, rules_, strategy_)) {
      if (due.contains(topic.key(rules_.set))) questions.push_back(ask(topic));
    }
  }
  random_.shuffle(questions);
  if (questions.size() > kLongestRevision) questions.erase(questions.begin() + kLongestRevision, questions.end());
  return questions;
}

Question Examiner::any_hand(const Weaknesses& weaknesses, const std::optional<Situation>& previous) {
  const Situation cell = next_situation(rules_, weaknesses, previous, random_);
  if (strategy_.standard() != Standard::Count) return on_a_hand(cell, true, std::nullopt);
  const auto index = std::ranges::find(strategy_.indices(), std::optional(cell), &Index::situation);
  return on_a_hand(cell, true, (index == strategy_.indices().end() ? 1 : index->index) + random_.below(6) - 3);
}

}  // namespace parlour::blackjack
