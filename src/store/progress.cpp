#include "store/progress.hpp"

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

void replace_settings(Database& database, std::string_view section, const Options& values) {
  database.run("DELETE FROM settings WHERE section = ?", section);
  for (const auto& [name, value] : values.all()) set(database, section, name, value);
}

Analysis analysis(Database& database, GameNumber game) {
  Rows row = database.query("SELECT subject, analysis FROM reviews WHERE game_id = ?", game);
  return row.next() ? Analysis{row.text(0), row.text(1)} : Analysis{};
}

void keep_analysis(Database& database, GameNumber game, const Analysis& analysis) {
  database.run("INSERT OR REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?", analysis.subject,
               analysis.text, game);
}

PuzzleProgress puzzle_progress(Database& database, const GameId& game) {
  PuzzleProgress progress;
  for (Rows row = database.query("SELECT puzzle, solved, open FROM puzzles WHERE player_id = ? AND game = ?",
                                 find_player(database, {}), game.name);
       row.next();) {
    if (row.number<bool>(1)) progress.solved.insert(row.number<PuzzleId>(0));
    if (row.number<bool>(2)) progress.open = row.number<PuzzleId>(0);
  }
  return progress;
}

void open_puzzle(Database& database, const GameId& game, PuzzleId puzzle) {
  const PlayerId player = enrol(database, {});
  database.run("UPDATE puzzles SET open = 0 WHERE player_id = ? AND game = ? AND open", player, game.name);
  database.run("INSERT INTO puzzles VALUES (?, ?, ?, 0, 1) ON CONFLICT DO UPDATE SET open = 1", player, game.name,
               puzzle);
}

void solve_puzzle(Database& database, const GameId& game, PuzzleId puzzle) {
  database.run("INSERT INTO puzzles VALUES (?, ?, ?, 1, 0) ON CONFLICT DO UPDATE SET solved = 1", enrol(database, {}),
               game.name, puzzle);
}

Mistakes mistakes(Database& database) {
  Mistakes all;
  for (Rows row = database.query("SELECT position, move, due, streak FROM mistakes WHERE player_id = ?",
                                 find_player(database, {}));
       row.next();) {
    all[row.text(0)] = {row.text(1), std::chrono::sys_seconds(row.number<std::chrono::seconds>(2)),
                        row.number<std::size_t>(3)};
  }
  return all;
}

void keep_mistake(Database& database, std::string_view position, const Mistake& mistake) {
  database.run("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?)", enrol(database, {}), position, mistake.move,
               mistake.due.time_since_epoch().count(), mistake.streak);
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

}  // namespace parlour::store
