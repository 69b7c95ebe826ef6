#include "store/progress.hpp"

#include <algorithm>

#include "store/players.hpp"

namespace parlour::store {

Options settings(Database& database, std::string_view section) {
  Options values;
  for (Rows row = database.query("SELECT name, value FROM settings WHERE section = ?", section); row.next();) {
    values.set(row.text(0), row.text(1));
  }
  return values;
}

void set(Database& database, std::string_view section, std::string_view name, const std::optional<std::string>& value) {
  if (!value) return database.run("DELETE FROM settings WHERE section = ? AND name = ?", section, name);
  database.run("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", section, name, *value);
}

std::optional<std::string> drill_scores(Database& database, blackjack::RuleSet rules, const Player& player) {
  Rows row = database.query("SELECT scores FROM drills WHERE player_id = ? AND rules = ?",
                            find_player(database, identity(player)), rules);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void change_drill_scores(Database& database, blackjack::RuleSet rules, const Player& player, std::string_view before,
                         std::string_view after) {
  std::map<std::string, int> scores;
  const auto add = [&](std::string_view text, int times) {
    for (const std::string& hand : split(text)) {
      const std::size_t equals = hand.find('=');
      scores[hand.substr(0, equals)] += times * parse_number<std::uint8_t>(hand.substr(equals + 1)).value_or(0);
    }
  };
  add(drill_scores(database, rules, player).value_or(std::string(before)), 1);
  add(before, -1);
  add(after, 1);
  std::vector<std::string> hands;
  for (const auto& [hand, score] : scores) {
    if (score > 0) hands.push_back(hand + "=" + std::to_string(score));
  }
  database.run("INSERT OR REPLACE INTO drills VALUES (?, ?, ?)", enrol(database, identity(player)), rules,
               joined(hands, " "));
}

std::vector<blackjack::Attempt> attempts(Database& database, blackjack::RuleSet rules, const Player& player) {
  std::vector<blackjack::Attempt> all;
  for (Rows row = database.query(R"sql(
      SELECT step, stamp, score, asked, passed, quickest FROM attempts WHERE player_id = ? AND rules = ?
      ORDER BY stamp)sql",
                                 find_player(database, identity(player)), rules);
       row.next();) {
    const auto step = std::ranges::find(blackjack::kSteps, row.text(0), &Named<blackjack::Step>::name);
    if (step == blackjack::kSteps.end()) continue;
    all.push_back({step->value, Stamp(row.number<Stamp::duration>(1)), row.number<std::int16_t>(2),
                   row.number<std::int16_t>(3), row.number<bool>(4),
                   row.is_null(5) ? std::nullopt : std::optional(row.number<std::chrono::milliseconds>(5))});
  }
  return all;
}

void add_attempt(Database& database, blackjack::RuleSet rules, const Player& player,
                 const blackjack::Attempt& attempt) {
  Transaction transaction(database);
  keep_begun(database, rules, player, attempt.step, std::nullopt);
  database.run("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", enrol(database, identity(player)),
               rules, name_of(attempt.step, blackjack::kSteps), attempt.when.time_since_epoch().count(), attempt.right,
               attempt.asked, attempt.passed,
               attempt.quickest ? std::optional(attempt.quickest->count()) : std::nullopt);
  transaction.commit();
}

std::optional<blackjack::Begun> begun(Database& database, blackjack::RuleSet rules, const Player& player,
                                      blackjack::Step step) {
  Rows row = database.query("SELECT seed, answers FROM begun WHERE player_id = ? AND rules = ? AND step = ?",
                            find_player(database, identity(player)), rules, name_of(step, blackjack::kSteps));
  if (!row.next()) return std::nullopt;
  blackjack::Begun found{row.number<Seed>(0), {}};
  for (const std::string& word : split(row.text(1))) found.answers.push_back(parse_number<int>(word).value_or(0));
  return found;
}

void keep_begun(Database& database, blackjack::RuleSet rules, const Player& player, blackjack::Step step,
                const std::optional<blackjack::Begun>& begun) {
  const auto run = [&, id = enrol(database, identity(player))](const char* sql, const auto&... values) {
    database.run(sql, id, rules, name_of(step, blackjack::kSteps), values...);
  };
  if (!begun) return run("DELETE FROM begun WHERE player_id = ? AND rules = ? AND step = ?");
  std::string answers;
  for (const int answer : begun->answers) answers += std::to_string(answer) + " ";
  run("INSERT OR REPLACE INTO begun VALUES (?, ?, ?, ?, ?)", begun->seed, trimmed(answers));
}

}  // namespace parlour::store
