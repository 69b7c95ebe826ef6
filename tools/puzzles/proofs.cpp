#include "proofs.hpp"

#include <algorithm>

namespace parlour::puzzles {
namespace {

constexpr int kMostRanked = 6;

std::vector<SearchResult> shortly_ranked(const Position& position) {
  return position.make_engine()->rank_moves(position, {.nodes = 20'000}, kMostRanked);
}

/// The move that is clear of the next at each depth.
std::vector<Move> clear_move(const Position& position) {
  const auto engine = position.make_engine();
  std::vector<Move> found;
  for (const int depth : kMarginDepths) {
    const auto ranked = engine->rank_moves(position, {.depth = depth}, 2);
    if (ranked.size() < 2 || ranked[0].score - ranked[1].score < kClearMargin) return {};
    if (!found.empty() && found.front() != ranked[0].move) return {};
    found = {ranked[0].move};
  }
  return found;
}

/// The few moves that are not proved to lose, if each of them leaves a fair game.
std::vector<Move> defences(const Position& position) {
  constexpr double kLeastFair = -200;
  std::vector<Move> found;
  for (const SearchResult& each : shortly_ranked(position)) {
    if (each.proved && each.score < 0) return found;
    if (each.score < kLeastFair) return {};
    found.push_back(each.move);
  }
  return {};
}

}  // namespace

std::vector<Move> right_moves(const Position& position, Goal goal) {
  if (goal == Goal::Best) return clear_move(position);
  if (goal == Goal::Defend) return defences(position);
  std::vector<Move> moves = position.legal_moves();
  if (moves.size() > kFewMoves) {
    moves.clear();
    for (const SearchResult& each : shortly_ranked(position)) {
      if (each.proved && each.score > 0) moves.push_back(each.move);
    }
    return moves;
  }
  const auto engine = position.make_engine();
  std::erase_if(moves, [&](Move move) {
    const Proof proof = engine->solve(*position.after(move).position, {}).proof;
    return proof != Proof::Loss && (goal != Goal::Draw || proof != Proof::Draw);
  });
  return moves;
}

std::vector<Move> played_out(const Puzzle& puzzle) {
  const BoardGame game = puzzle.game();
  PositionPtr position = game.position_after(game.plies().size());
  std::vector<Move> line;
  for (std::optional<Task> task = first_task(puzzle, position->notation()); task;) {
    const std::size_t played = line.size();
    line.push_back(task->answers.front());
    const Ruling ruling = rule_on(*task, *position, line.back());
    if (!ruling.right) return {};
    line.insert(line.end(), ruling.defence.begin(), ruling.defence.end());
    for (const Move move : std::span(line).subspan(played)) position = position->after(move).position;
    task = ruling.next;
  }
  const bool one_move = puzzle.goal == Goal::Best || puzzle.goal == Goal::Defend;
  const Outcome wanted = puzzle.goal == Goal::Win ? Outcome{game.position().to_move()} : Outcome{};
  return one_move || position->outcome() == wanted ? line : std::vector<Move>{};
}

bool is_sound(const Puzzle& puzzle) {
  if (puzzle.goal == Goal::Win || puzzle.goal == Goal::Draw) return !played_out(puzzle).empty();
  const BoardGame game = puzzle.game();
  return std::ranges::is_permutation(right_moves(game.position(), puzzle.goal),
                                     first_task(puzzle, game.position().notation()).answers);
}

std::string shape_of(const Position& position) {
  const int size = position.size();
  std::array<std::string, 8> views;
  for (std::size_t view = 0; view < views.size(); ++view) {
    for (int place = 0; place < size * size; ++place) {
      Cell cell{place % size, place / size};
      if ((view & 1U) != 0) cell.column = size - 1 - cell.column;
      if ((view & 2U) != 0) cell.row = size - 1 - cell.row;
      if ((view & 4U) != 0) std::swap(cell.column, cell.row);
      views[view] += !position.at(cell) ? '.' : position.at(cell) == position.to_move() ? 'X' : 'O';
    }
  }
  return std::ranges::min(views);
}

}  // namespace parlour::puzzles
