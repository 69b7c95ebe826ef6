// Slow twins of the engine's judgements, which know only the rules, and positions to try them on.
#pragma once

#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku::plain {

[[nodiscard]] inline Position after(Position position, Move move) {
  position.play(move);
  return position;
}

[[nodiscard]] inline bool has_won(const Position& position, Side side) { return position.outcome() == Outcome{side}; }

/// Whether `side` has five within `plies`, whatever the other side does.
[[nodiscard]] inline bool wins_within(const Position& position, Side side, int plies) {
  if (position.outcome() || plies == 0) return has_won(position, side);
  const std::vector<Move> moves = position.legal_moves();
  const auto wins = [&](Move move) { return wins_within(after(position, move), side, plies - 1); };
  return position.to_move() == side ? std::ranges::any_of(moves, wins) : std::ranges::all_of(moves, wins);
}

/// 1, 0 or -1 for the side to move, by trying every game to its end.
[[nodiscard]] inline int true_result(const Position& position, std::map<std::string, int>& known) {
  if (const auto outcome = position.outcome()) return outcome->winner ? -1 : 0;
  const std::string name = to_text(diagram_of(position));
  if (const auto found = known.find(name); found != known.end()) return found->second;
  int best = -1;
  for (const Move move : position.legal_moves()) {
    if (best < 1) best = std::max(best, -true_result(after(position, move), known));
  }
  return known[name] = best;
}

[[nodiscard]] inline bool makes_four(const Position& position, Cell cell) {
  StoneGrid grid = position.grid();
  grid.put(cell, position.to_move());
  return std::ranges::any_of(kLineDirections, [&](Direction way) {
    const Run run = grid.run_through(cell, way, position.to_move());
    return std::ranges::any_of(std::array{run.before(), run.after()}, [&](Cell end) {
      return grid.is_empty(end) && grid.run_through(end, way, position.to_move()).length == kFive;
    });
  });
}

/// With a four on the board there is little left to think about.
enum class Fours : std::uint8_t { Allowed, Avoided };

/// Random legal moves that end no game, until only `empties` cells are left or no such move is found.
[[nodiscard]] inline Position crowded(Rules rules, int size, int empties, Fours fours, Random& random) {
  Position position({.start = {size, std::nullopt}, .rules = rules});
  for (int misses = 0; size * size - position.grid().stones() > empties && misses < 1000;) {
    const Move move = Move::at({random.below(size), random.below(size)});
    if (position.refusal(move) || (fours == Fours::Avoided && makes_four(position, move.cell)) ||
        after(position, move).outcome()) {
      ++misses;
    } else {
      position.play(move);
    }
  }
  return position;
}

}  // namespace parlour::gomoku::plain
