// The player's own mistakes, which come back as puzzles until they are learnt.
#pragma once

#include "coach/puzzles.hpp"
#include "library/library.hpp"

namespace parlour {

/// The player's own mistakes, and when each is next due.
class MistakeBook {
 public:
  using Moment = std::chrono::sys_seconds;

  explicit MistakeBook(Library& library) : library_(library) {}

  /// Takes the worst few mistakes and blunders of a seat, unless they have been taken before.
  void collect(const BoardGame& game, const Judgements& judgements, Seat seat);
  /// The longest due comes first.
  [[nodiscard]] std::vector<Puzzle> due(Moment now) const;
  /// Solved at the first try, it waits a day, then four days, and is then learnt. Otherwise it starts over, soon.
  void mark(const Puzzle& puzzle, bool at_first_try, Moment now);

 private:
  Library& library_;
};

}  // namespace parlour
