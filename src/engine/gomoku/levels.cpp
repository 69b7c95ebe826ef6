#include "engine/gomoku/levels.hpp"

#include "engine/gomoku/move_list.hpp"
#include "engine/gomoku/tactics.hpp"

namespace parlour::gomoku {
namespace {

constexpr std::array<Skill, 7> kSkills{{
    {.nodes = 0,
     .noise = 0,
     .impulse = 100,
     .whim = 400,
     .misses_three = 55,
     .misses_four = 15,
     .liking = 110,
     .amends = 60},
    {.nodes = 0, .noise = 0, .impulse = 100, .whim = 265, .misses_three = 12, .liking = 95, .amends = 75},
    {.nodes = 50, .noise = 150, .impulse = 72, .whim = 150, .misses_three = 2, .liking = 230, .amends = 90},
    {.nodes = 115, .noise = 100, .impulse = 25, .whim = 100, .liking = 220, .amends = 110},
    {.nodes = 240, .noise = 60, .liking = 120, .amends = 40},
    {.nodes = 1200, .noise = 15, .liking = 90, .amends = 75},
    {.nodes = 1'000'000, .noise = 4, .liking = 40, .amends = 70},
}};

bool touches(Cell a, Cell b) { return std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1; }

/// The cells that a player looks at who is busy with a plan, and has not seen the threat.
PointSet own_business(const Board& board, const Replies& replies) {
  return board.empties() - board.cells(board.to_move(), Threat::None) - replies.cells;
}

}  // namespace

Skill skill_of(const SearchLimits& limits) {
  constexpr int kDoublingsInTenths = 96;  // From the nodes of level 7 to those of level 8.
  Skill skill = kSkills[std::clamp(limits.level.value, 2, kStrongest.value) - 2];
  const int steps = steps_past_seven(limits);
  skill.nodes = doubled(skill.nodes, steps * kDoublingsInTenths / Strength::kRung);
  skill.noise -= (skill.noise - kSkills.back().noise) * steps / Strength::kRung;
  const int taste = limits.has_taste() ? Strength::kRung - steps : 0;
  const int amends = skill.amends * taste / Strength::kRung;
  skill.liking = skill.liking * taste / Strength::kRung;
  skill.nodes += skill.nodes * amends / 100;
  skill.whim = skill.whim * 100 / (100 + amends);
  return skill;
}

Move random_neighbour(const Position& position, const PointSet& liked, Random& random) {
  const std::vector<Move> moves = position.legal_moves();
  const auto last = position.last_stone();
  std::vector<Move> near = moves;
  std::erase_if(near, [&](Move move) { return !last || !move.places() || !touches(move.cell, *last); });
  if (near.empty()) return random.pick(moves);
  constexpr int kSecondThoughts = 2;
  Move move = random.pick(near);
  for (int i = 0; i < kSecondThoughts && !liked.empty() && !liked.contains(point_at(move.cell)); ++i)
    move = random.pick(near);
  return move;
}

Point impulsive_move(const Board& board, Evaluator& evaluator, const Skill& skill, const PointSet& liked,
                     Random& random) {
  if (const auto win = immediate_win(board); win && win->plies <= 3) return win->move;
  PointSet cells = board.lively();
  if (const auto replies = forced_replies(board)) {
    const bool misses = random.below(100) < (replies->to_four() ? skill.misses_four : skill.misses_three);
    cells = misses ? own_business(board, *replies) : replies->cells;
  }
  MoveList moves;
  moves.add(cells, board, evaluator);
  if (moves.empty()) return kNoPoint;
  moves.favour(liked, skill.liking);
  for (Candidate& move : moves.rest()) {
    move.promise = static_cast<std::int16_t>(move.promise + random.below(skill.whim + 1));
  }
  return moves.take_best().point;
}

}  // namespace parlour::gomoku
