// The playing member's puzzles and own mistakes.
#pragma once

#include "coach/puzzles.hpp"
#include "store/practice.hpp"

namespace parlour {

class Library;
using store::PuzzleProgress;

class Practice {
 public:
  explicit Practice(Library& library) : library_(library) {}

  [[nodiscard]] PuzzleProgress puzzle_progress(const GameId& game);
  void open_puzzle(const GameId& game, PuzzleId puzzle);
  void solve_puzzle(const GameId& game, PuzzleId puzzle);
  /// Takes the worst few mistakes and blunders of a seat as puzzles, unless they have been taken before.
  void collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat);
  /// The longest due comes first.
  [[nodiscard]] std::vector<Puzzle> mistakes_due(std::chrono::sys_seconds now);
  /// Solved at the first try, it waits a day, then four days, and is then learnt. Otherwise it starts over, soon.
  void mark_mistake(const Puzzle& puzzle, bool at_first_try, std::chrono::sys_seconds now);

 private:
  /// This window's progress that the database may not have yet.
  struct Unwritten {
    std::map<std::string, PuzzleProgress> puzzles;
    store::Mistakes mistakes;
  };

  [[nodiscard]] Unwritten& unwritten();
  [[nodiscard]] store::Mistakes mistakes();
  void keep_mistake(const std::string& position, const store::Mistake& mistake);

  Library& library_;
  Unwritten unwritten_;
};

}  // namespace parlour
