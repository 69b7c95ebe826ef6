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

/// The same work on the calling thread. After a stop request it returns what it has.
[[nodiscard]] Judgements reviewed(const BoardGame& game, Judgements known = {}, const std::stop_token& stop = {});

[[nodiscard]] std::size_t count_judged(const Judgements& judgements);

/// Whether the player chose that move: it is not forced, nor part of a drawn or swapped opening.
[[nodiscard]] bool is_decision(const BoardGame& game, std::size_t ply);
/// A side's decisions that have been judged, in the order played.
[[nodiscard]] std::vector<std::size_t> decisions_of(const BoardGame& game, const Judgements& judgements, Side side);

/// A mean that can be added to.
struct Accuracy {
  double sum = 0;
  int decisions = 0;

  Accuracy& operator+=(Accuracy more) { return *this = {sum + more.sum, decisions + more.decisions}; }
  /// From 0 to 100. None without a decision.
  [[nodiscard]] std::optional<double> percent() const {
    return decisions == 0 ? std::nullopt : std::optional(sum / decisions);
  }
};

/// An error that has a reason.
struct Slip {
  std::size_t ply;
  ReasonKind kind;
  double cost;  ///< A share of the game's point.
};

/// What a review comes to for one side.
struct Grade {
  std::array<Accuracy, kPhases> phases{};
  std::vector<Slip> faults{};

  [[nodiscard]] Accuracy accuracy() const;
};

/// These two are over the decisions judged so far.
[[nodiscard]] Grade grade_of(const BoardGame& game, const Judgements& judgements, Side side);
[[nodiscard]] std::optional<double> accuracy(const BoardGame& game, const Judgements& judgements, Side side);

/// The errors, costliest first.
[[nodiscard]] std::vector<std::size_t> errors_by_cost(const Judgements& judgements);

/// The move that settled the game: the loser's costliest error, or else anyone's.
[[nodiscard]] std::optional<std::size_t> turning_point(const BoardGame& game, const Judgements& judgements);
/// Of a side's best moves, the one that punished the costliest error, or else the one in the tensest position.
[[nodiscard]] std::optional<std::size_t> finest_move(const BoardGame& game, const Judgements& judgements, Side side);

/// As much of a line as is worth showing: all of a proof, and the first moves of an estimate.
[[nodiscard]] std::span<const Move> telling_part(const Advice& advice);
/// A judgement's reason, or else its line, and its cost, in sentences that do not give the better move away.
[[nodiscard]] Phrase explained(const Judgement& judgement, const Notation& notation);

/// Work for a single position, for a hint, a retry or a puzzle.
[[nodiscard]] Job<Hint> ask_for_hint(PositionPtr position, const Wake& wake);
[[nodiscard]] Job<Judgement> ask_for_judgement(PositionPtr position, Move move, const Wake& wake);

}  // namespace parlour
