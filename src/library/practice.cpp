#include "library/practice.hpp"

#include "coach/game_line.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// By the number of times in a row that a mistake has been solved at the first try.
constexpr std::array<std::chrono::seconds, 3> kMistakeWaits{10min, 24h, 96h};

}  // namespace

Practice::Unwritten& Practice::unwritten() {
  if (library_.vault().settled()) unwritten_ = {};
  return unwritten_;
}

PuzzleProgress Practice::puzzle_progress(const GameId& game) {
  PuzzleProgress progress = unwritten().puzzles[game.name];
  PuzzleProgress stored =
      library_.vault().read([&](store::Database& database) { return store::puzzle_progress(database, game); });
  progress.solved.merge(stored.solved);
  if (!progress.open) progress.open = stored.open;
  return progress;
}

void Practice::open_puzzle(const GameId& game, PuzzleId puzzle) {
  unwritten().puzzles[game.name].open = puzzle;
  library_.vault().write([=](store::Database& database) { store::open_puzzle(database, game, puzzle); });
}

void Practice::solve_puzzle(const GameId& game, PuzzleId puzzle) {
  unwritten().puzzles[game.name].solved.insert(puzzle);
  library_.vault().write([=](store::Database& database) { store::solve_puzzle(database, game, puzzle); });
}

store::Mistakes Practice::mistakes() {
  store::Mistakes all = unwritten().mistakes;
  all.merge(library_.vault().read(store::mistakes));
  return all;
}

void Practice::keep_mistake(const std::string& position, const store::Mistake& mistake) {
  unwritten().mistakes[position] = mistake;
  library_.vault().write([=](store::Database& database) { store::keep_mistake(database, position, mistake); });
}

void Practice::collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat) {
  constexpr int kMostFromOneGame = 3;
  const store::Mistakes known = mistakes();
  int taken = 0;
  for (const std::size_t ply : errors_by_cost(judgements)) {
    const bool theirs = game.position_after(ply)->seat_to_move() == seat && is_decision(game, ply);
    if (!theirs || judgements[ply]->verdict < Verdict::Mistake || ++taken > kMostFromOneGame) continue;
    Record before = game.record();
    before.moves.rewind(ply);
    const std::chrono::sys_seconds long_due{std::chrono::seconds(taken)};
    if (!known.contains(game_line(before))) keep_mistake(game_line(before), {game.record().moves[ply], long_due});
  }
}

std::vector<Puzzle> Practice::mistakes_due(std::chrono::sys_seconds now) {
  std::multimap<std::chrono::sys_seconds, Puzzle> by_time;
  for (const auto& [position, mistake] : mistakes()) {
    if (mistake.due > now || mistake.streak >= kMistakeWaits.size()) continue;
    auto puzzle = read_puzzle(tab_fields("0\t0\t" + mistake.move + "\t" + position));
    if (puzzle) by_time.emplace(mistake.due, std::move(*puzzle));
  }
  std::vector<Puzzle> puzzles;
  puzzles.reserve(by_time.size());
  for (auto& each : by_time) puzzles.push_back(std::move(each.second));
  return puzzles;
}

void Practice::mark_mistake(const Puzzle& puzzle, bool at_first_try, std::chrono::sys_seconds now) {
  auto found = mistakes().extract(game_line(puzzle.record));
  if (!found || found.mapped().streak >= kMistakeWaits.size()) return;
  store::Mistake& mistake = found.mapped();
  mistake.streak = at_first_try ? mistake.streak + 1 : 0;
  if (mistake.streak < kMistakeWaits.size()) mistake.due = now + kMistakeWaits[mistake.streak];
  keep_mistake(found.key(), mistake);
}

}  // namespace parlour
