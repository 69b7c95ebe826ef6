// The judgement of every move of a game, worked out on threads of its own, and what follows from it.
#pragma once

#include <atomic>

#include "engine/judgement.hpp"
#include "game/board_game.hpp"
#include "system/job.hpp"

namespace parlour {

/// One for each move; none while it is still to come.
using Judgements = std::vector<std::optional<Judgement>>;

class Review {
 public:
  /// Starts on whatever `known` lacks, from the first move on. `wake` is called after each one.
  /// Dropping the review stops the work at once.
  Review(BoardGame game, Judgements known, int threads, const Wake& wake);
  ~Review();

  [[nodiscard]] const BoardGame& game() const { return game_; }
  /// Collects what the jobs have judged.
  const Judgements& so_far();

 private:
  using Judging = Job<void, std::pair<std::size_t, Judgement>>;

  void work(const std::stop_token& stop, const Judging::Report& report);

  BoardGame game_;
  Judgements judgements_;
  std::vector<std::size_t> unjudged_;
  std::atomic<std::size_t> next_ = 0;  ///< Among `unjudged_`.
  std::vector<Judging> jobs_;
};

[[nodiscard]] std::size_t count_judged(const Judgements& judgements);

/// Whether the player chose that move: it is not forced, nor part of a drawn or swapped opening.
[[nodiscard]] bool is_decision(const BoardGame& game, std::size_t ply);

/// From 0 to 100, over the decisions judged so far. None if there is none.
[[nodiscard]] std::optional<double> accuracy(const BoardGame& game, const Judgements& judgements, Side side);

/// The errors, costliest first.
[[nodiscard]] std::vector<std::size_t> errors_by_cost(const Judgements& judgements);

/// The move that settled the game: the loser's costliest error, or else anyone's.
[[nodiscard]] std::optional<std::size_t> turning_point(const BoardGame& game, const Judgements& judgements);

/// A judgement's reason, or else its line, and its cost, in sentences that do not give the better move away.
[[nodiscard]] Phrase explained(const Judgement& judgement, const Notation& notation);

/// Work for a single position, for a hint, a retry or a puzzle.
[[nodiscard]] Job<Hint> ask_for_hint(PositionPtr position, const Wake& wake);
[[nodiscard]] Job<Judgement> ask_for_judgement(PositionPtr position, Move move, Scrutiny scrutiny, const Wake& wake);

}  // namespace parlour
