#include "coach/blackjack/drill.hpp"

#include <algorithm>
#include <set>

namespace parlour::blackjack {
namespace {

constexpr std::array<Named<HandKind>, 3> kHandKinds{
    {{"hard", HandKind::Hard}, {"soft", HandKind::Soft}, {"pair", HandKind::Pair}}};
constexpr int kWorstScore = 20;

using TwoCards = std::array<Points, 2>;

/// The two-card hands that make a situation and leave a choice.
std::vector<TwoCards> starting_hands(const Rules& rules, Situation situation) {
  std::vector<TwoCards> hands;
  if (situation.value == kTwentyOne || situation.up < kAce || situation.up > kTen) return hands;
  for (Points first = kAce; first <= kTen; ++first) {
    for (Points second = kAce; second <= kTen; ++second) {
      if (situation_of(rules, first, second, situation.up) == situation) hands.push_back({first, second});
    }
  }
  return hands;
}

bool takes_thought(const Rules& rules, Situation situation) {
  if (situation.kind != HandKind::Hard) return situation.value != kTwentyOne;
  return situation.value >= (rules.casino() ? 9 : 12) && situation.value <= 17;
}

}  // namespace

Weaknesses Weaknesses::parse(std::string_view stored) {
  Weaknesses read;
  for (const std::string& entry : split(stored)) {
    const std::vector<std::string> parts = split(entry, ":=");
    if (parts.size() != 4) continue;
    const auto kind = std::ranges::find(kHandKinds, parts[0], &Named<HandKind>::name);
    const auto value = parse_number<int>(parts[1]);
    const auto up = parse_number<int>(parts[2]);
    const int score = parse_number<int>(parts[3]).value_or(0);
    if (kind == kHandKinds.end() || !value || !up || score <= 0) continue;
    read.scores_[{kind->value, *value, *up}] = std::min(score, kWorstScore);
  }
  return read;
}

std::string Weaknesses::text() const {
  std::vector<std::string> entries;
  entries.reserve(scores_.size());
  for (const auto& [situation, score] : scores_) {
    entries.push_back(to_text(situation) + "=" + std::to_string(score));
  }
  return joined(entries, " ");
}

void Weaknesses::note(Situation situation, bool right) {
  int& score = scores_[situation];
  score = std::min(score + (right ? -1 : 2), kWorstScore);
  if (score <= 0) scores_.erase(situation);
}

std::string to_text(Situation situation) {
  return std::string(name_of(situation.kind, kHandKinds)) + ":" + std::to_string(situation.value) + ":" +
         std::to_string(situation.up);
}

Card card_worth(Points points, Suit suit, Random& random) {
  return {static_cast<Rank>(points + (points == kTen ? random.below(4) : 0)), suit};
}

std::optional<Dealt> deal_of(const Rules& rules, Situation situation, Random& random) {
  const std::vector<TwoCards> hands = starting_hands(rules, situation);
  if (hands.empty()) return std::nullopt;
  const TwoCards points = random.pick(hands);
  // Three different suits, so that one deck can hold the cards.
  std::array suits{Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds};
  random.shuffle(suits);
  Dealt dealt{
      {}, card_worth(situation.up, suits[2], random), decision_for(rules, {points[0], points[1]}, situation.up)};
  for (std::size_t place = 0; place < points.size(); ++place)
    dealt.hand.add(card_worth(points[place], suits[place], random), rules);
  return dealt;
}

Situation next_situation(const Rules& rules, const Weaknesses& weaknesses, const std::optional<Situation>& previous,
                         Random& random) {
  std::vector<Situation> lots;
  for (const auto& [situation, score] : weaknesses.scores()) {
    if (situation != previous && !starting_hands(rules, situation).empty()) lots.insert(lots.end(), score, situation);
  }
  // The first is always a weak hand, if there is one.
  if (!lots.empty() && (!previous || random.below(4) > 0)) return random.pick(lots);
  std::set<Situation> all;
  for (Points up = kAce; up <= kTen; ++up) {
    for (Points first = kAce; first <= kTen; ++first) {
      for (Points second = first; second <= kTen; ++second) all.insert(situation_of(rules, first, second, up));
    }
  }
  std::erase_if(all, [&](Situation each) { return each == previous || !takes_thought(rules, each); });
  return random.pick(std::vector(all.begin(), all.end()));
}

}  // namespace parlour::blackjack
