// Rules on the moves of a puzzle, and defends against them.
#pragma once

#include "coach/puzzles/puzzle.hpp"
#include "engine/judgement.hpp"

namespace parlour {

/// What is asked of the player in one position of a puzzle.
struct Task {
  Goal goal = Goal::Win;
  std::vector<Move> answers{};  ///< Known to be right.
  std::optional<Move> mistake{};
};
[[nodiscard]] Task first_task(const Puzzle& puzzle, const Notation& notation);

struct Ruling {
  bool right = false;
  std::vector<Move> defence{};  ///< What follows a right move until the player has a move again, passes included.
  std::optional<Task> next{};   ///< None after the last move.
  std::optional<Judgement> judgement{};  ///< Always there for a wrong move.
};

/// `move` is legal. The work is bounded by nodes. After a stop request the answer is worthless.
[[nodiscard]] Ruling rule_on(const Task& task, const Position& position, Move move, const std::stop_token& stop = {});

}  // namespace parlour
