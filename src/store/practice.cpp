#include "store/practice.hpp"

#include "store/players.hpp"

namespace parlour::store {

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

}  // namespace parlour::store
