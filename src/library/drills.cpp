#include "library/drills.hpp"

#include "library/vault.hpp"
#include "store/progress.hpp"

namespace parlour {

std::optional<blackjack::Weaknesses> Drills::weaknesses(blackjack::RuleSet rules, const Player& player) {
  const auto [scores, fresh] = drills_.try_emplace({rules, player});
  if (fresh || vault_.settled()) {
    scores->second =
        vault_.read([&](store::Database& database) { return store::drill_scores(database, rules, player); });
  }
  return scores->second ? std::optional(blackjack::Weaknesses::parse(*scores->second)) : std::nullopt;
}

void Drills::keep_weaknesses(blackjack::RuleSet rules, const Player& player, const blackjack::Weaknesses& weaknesses) {
  if (!drills_.contains({rules, player})) static_cast<void>(this->weaknesses(rules, player));
  const auto before = std::exchange(drills_[{rules, player}], weaknesses.text());
  if (before == weaknesses.text()) return;
  vault_.write([=, after = weaknesses.text()](store::Database& database) {
    store::change_drill_scores(database, rules, player, before.value_or(""), after);
  });
}

Drills::Unwritten& Drills::unwritten(blackjack::RuleSet rules, const Player& player) {
  if (vault_.settled()) unwritten_.clear();
  return unwritten_[{rules, player}];
}

blackjack::Transcript Drills::transcript(blackjack::RuleSet rules, const Player& player) {
  const auto& recent = unwritten(rules, player).attempts;
  auto all = vault_.read([&](store::Database& database) { return store::attempts(database, rules, player); });
  all.insert(all.end(), recent.begin(), recent.end());  // One that is there twice changes nobody's best.
  return {rules, std::move(all)};
}

void Drills::add_attempt(blackjack::RuleSet rules, const Player& player, const blackjack::Attempt& attempt) {
  Unwritten& recent = unwritten(rules, player);
  recent.attempts.push_back(attempt);
  recent.begun[attempt.step].reset();
  vault_.write([=](store::Database& database) { store::add_attempt(database, rules, player, attempt); });
}

std::optional<blackjack::Begun> Drills::begun(blackjack::RuleSet rules, const Player& player, blackjack::Step step) {
  if (const auto& recent = unwritten(rules, player).begun; recent.contains(step)) return recent.at(step);
  return vault_.read([&](store::Database& database) { return store::begun(database, rules, player, step); });
}

void Drills::keep_begun(blackjack::RuleSet rules, const Player& player, blackjack::Step step,
                        const std::optional<blackjack::Begun>& begun) {
  unwritten(rules, player).begun[step] = begun;
  vault_.write([=](store::Database& database) { store::keep_begun(database, rules, player, step, begun); });
}

}  // namespace parlour
