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

blackjack::Transcript Drills::transcript(blackjack::RuleSet rules, const Player& player) {
  if (vault_.settled()) unwritten_.clear();
  auto all = vault_.read([&](store::Database& database) { return store::attempts(database, rules, player); });
  const auto& recent = unwritten_[{rules, player}];
  all.insert(all.end(), recent.begin(), recent.end());  // One that is there twice changes nobody's best.
  return {rules, std::move(all)};
}

void Drills::add_attempt(blackjack::RuleSet rules, const Player& player, const blackjack::Attempt& attempt) {
  unwritten_[{rules, player}].push_back(attempt);
  vault_.write([=](store::Database& database) { store::add_attempt(database, rules, player, attempt); });
}

}  // namespace parlour
