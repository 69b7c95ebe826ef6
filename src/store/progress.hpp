// What is stored beside the games: settings, drills and the school. Each write changes no more than it must, so
// that two windows do not undo each other's.
#pragma once

#include "coach/blackjack/school.hpp"
#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

[[nodiscard]] Options settings(Database& database, std::string_view section);
/// None removes the value.
void set(Database& database, std::string_view section, std::string_view name, const std::optional<std::string>& value);

/// As `Weaknesses::text` writes them.
[[nodiscard]] std::optional<std::string> drill_scores(Database& database, blackjack::RuleSet rules,
                                                      const Player& player);
/// Adds to the stored scores the change from `before` to `after`.
void change_drill_scores(Database& database, blackjack::RuleSet rules, const Player& player, std::string_view before,
                         std::string_view after);

/// Oldest first.
[[nodiscard]] std::vector<blackjack::Attempt> attempts(Database& database, blackjack::RuleSet rules,
                                                       const Player& player);
/// Its step is then no longer begun.
void add_attempt(Database& database, blackjack::RuleSet rules, const Player& player, const blackjack::Attempt& attempt);
[[nodiscard]] std::optional<blackjack::Begun> begun(Database& database, blackjack::RuleSet rules, const Player& player,
                                                    blackjack::Step step);
/// None removes it.
void keep_begun(Database& database, blackjack::RuleSet rules, const Player& player, blackjack::Step step,
                const std::optional<blackjack::Begun>& begun);

}  // namespace parlour::store
