#include "coach/blackjack/drill.hpp"

#include <algorithm>

namespace parlour::blackjack {
namespace {

constexpr std::array<Named<HandKind>, 3> kHandKinds{
    {{"hard", HandKind::Hard}, {"soft", HandKind::Soft}, {"pair", HandKind::Pair}}};
constexpr int kWorstScore = 20;

using TwoCards = std::array<Points, 2>;

/// The two-card hands that make each situation and leave a choice.
std::map<Situation, std::vector<TwoCards>> starting_hands(const Rules& rules) {
  std::map<Situation, std::vector<TwoCards>> hands;
  for (Points up = kAce; up <= kTen; ++up) {
    for (Points first = kAce; first <= kTen; ++first) {
      for (Points second = kAce; second <= kTen; ++second) {
        const Situation situation = situation_of(rules, first, second, up);
        if (situation.value != kTwentyOne) hands[situation].push_back({first, second});
      }
    }
  }
  return hands;
}

bool takes_thought(const Rules& rules, Situation situation) {
  return situation.kind != HandKind::Hard || (situation.value >= (rules.casino() ? 9 : 12) && situation.value <= 17);
}

Card card_worth(Points points, Suit suit, Random& random) {
  return {static_cast<Rank>(points + (points == kTen ? random.below(4) : 0)), suit};
}

}  // namespace

Situation situation_of(const Decision& decision) {
  const bool splits = std::ranges::find(decision.actions, Action::Split) != decision.actions.end();
  return Situation::of(decision.total(), splits ? std::optional(decision.hand[0]) : std::nullopt, decision.up);
}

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
    entries.push_back(std::string(name_of(situation.kind, kHandKinds)) + ":" + std::to_string(situation.value) + ":" +
                      std::to_string(situation.up) + "=" + std::to_string(score));
  }
  return joined(entries, " ");
}

void Weaknesses::note(Situation situation, bool right) {
  int& score = scores_[situation];
  score = std::min(score + (right ? -1 : 2), kWorstScore);
  if (score <= 0) scores_.erase(situation);
}

Question next_question(const Rules& rules, const Weaknesses& weaknesses, const std::optional<Situation>& previous,
                       Random& random) {
  const auto hands = starting_hands(rules);
  std::vector<Situation> lots;
  for (const auto& [situation, score] : weaknesses.scores()) {
    if (situation != previous && hands.contains(situation)) lots.insert(lots.end(), score, situation);
  }
  // The first question is always a weak hand, if there is one.
  if (lots.empty() || (previous && random.below(4) == 0)) {
    lots.clear();
    for (const auto& each : hands) {
      if (each.first != previous && takes_thought(rules, each.first)) lots.push_back(each.first);
    }
  }
  const Situation situation = random.pick(lots);
  const TwoCards points = random.pick(hands.at(situation));
  // Three different suits, so that one deck can hold the cards.
  std::array suits{Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds};
  random.shuffle(suits);
  return {{card_worth(points[0], suits[0], random), card_worth(points[1], suits[1], random)},
          card_worth(situation.up, suits[2], random),
          decision_for(rules, {points[0], points[1]}, situation.up),
          situation,
          weaknesses.scores().contains(situation)};
}

}  // namespace parlour::blackjack
