#include "engine/blackjack/count.hpp"

namespace parlour::blackjack {

Count count_of(const CardCounts& unseen) {
  // A full shoe counts zero, so the cards that have been seen count the opposite of those that have not.
  int running = 0;
  for (Points card = kAce; card <= kTen; ++card) running -= tag_of(card) * unseen[card];
  return count_of(running, unseen.size());
}

Count count_for_bet(const Table& table) { return table.shuffle_due() ? Count{} : count_of(table.unseen()); }

CardCounts skewed(CardCounts unseen, int swaps) {
  for (Points card = kAce; card <= kTen; ++card) {
    unseen.remove(card, std::min(unseen[card], swaps * tag_of(card) * (card == kTen ? 4 : 1)));
  }
  return unseen;
}

std::optional<Ramp> Ramp::parse(std::string_view text) {
  std::vector<int> steps;
  for (const std::string& word : split(text, ", \t")) {
    steps.push_back(parse_number<int>(word).value_or(0));
    if (steps.back() < 1 || steps.back() > kMostUnits) return std::nullopt;
  }
  return steps.empty() || steps.size() > kMostSteps ? std::nullopt : std::optional(Ramp{steps});
}

std::string to_text(const Ramp& ramp) {
  std::string text;
  for (const int units : ramp.units) text += (text.empty() ? "" : ",") + std::to_string(units);
  return text;
}

}  // namespace parlour::blackjack
