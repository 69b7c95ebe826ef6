#include "coach/puzzles/referee.hpp"

#include <algorithm>

namespace parlour {
namespace {

/// Cuts a line of best play, which begins after the player's move, where the player is next to move.
Ruling defended_by(std::span<const Move> line, Goal goal) {
  std::size_t turn = 1;
  while (turn < line.size() && !line[turn].places()) turn += 2;
  if (turn >= line.size()) return {true, {line.begin(), line.end()}};
  return {true, {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(turn)}, Task{goal, {line[turn]}}};
}

/// None unless the move is proved to reach the goal. One that is known to do so gets all the work that it needs.
std::optional<Ruling> proved_right(const Position& next, Goal goal, bool known, const std::stop_token& stop) {
  constexpr std::uint64_t kNodesForAnotherWay = 400'000;
  const Solution found = next.make_engine()->solve(
      next, {.nodes = known ? std::nullopt : std::optional(kNodesForAnotherWay), .stop = stop});
  if (found.proof == Proof::Loss || (goal == Goal::Draw && found.proof == Proof::Draw))
    return defended_by(found.line, goal);
  return known && found.proof == Proof::Unknown ? std::optional(Ruling{true}) : std::nullopt;
}

}  // namespace

Task first_task(const Puzzle& puzzle, const Notation& notation) {
  Task task{puzzle.goal, {}, notation.parse(puzzle.mistake)};
  for (const std::string& answer : puzzle.answers) task.answers.push_back(notation.parse(answer).value());
  return task;
}

Ruling rule_on(const Task& task, const Position& position, Move move, const std::stop_token& stop) {
  constexpr std::size_t kLongestOwnWin = 12;
  const PositionPtr next = position.after(move).position;
  const bool known = std::ranges::count(task.answers, move) > 0;
  if (task.goal == Goal::Win || task.goal == Goal::Draw) {
    if (const auto ruling = proved_right(*next, task.goal, known, stop)) return *ruling;
  } else if (known) {
    return {true};
  }

  const Judgement judgement = position.make_engine()->judge(position, move, stop);
  const bool improves = task.goal == Goal::Improve && move != task.mistake && !judgement.is_error();
  Ruling ruling{improves};
  const Advice& played = judgement.played;
  if (played.wins() && (task.goal == Goal::Win || (improves && played.line.size() <= kLongestOwnWin)))
    ruling = proved_right(*next, Goal::Win, true, stop).value_or(ruling);
  ruling.judgement = judgement;
  return ruling;
}

}  // namespace parlour
