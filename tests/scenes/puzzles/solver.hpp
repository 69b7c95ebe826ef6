// Plays the puzzle that is on the board, as a player who knows the answers would.
#pragma once

#include "scenes/rig.hpp"
#include "scenes/screens/trial/trial_scene.hpp"

namespace parlour::test {

inline scenes::TrialScene& puzzle_board(Rig& rig) { return dynamic_cast<scenes::TrialScene&>(*rig.stage.top()); }

/// Clicks a cell, and returns the line that tells what came of it.
inline std::string try_move(Rig& rig, Move move) {
  const std::size_t before = rig.announced.size();
  std::string outcome;
  rig.click(puzzle_board(rig).geometry().centre(move.cell));
  rig.until([&] {
    for (const std::string& line : std::span(rig.announced).subspan(before)) {
      if (line == "puzzle solved" || line == "puzzle failed" || line.starts_with("turn ")) outcome = line;
    }
    return !outcome.empty();
  });
  return outcome;
}

inline Move best_move(Rig& rig) {
  const Position& position = puzzle_board(rig).shown().position();
  return position.make_engine()->search(position, {.depth = 9}).move;
}

/// Returns the number of moves that it took, or zero after a wrong one.
inline int solve_puzzle(Rig& rig) {
  rig.frame();
  for (int moves = 1;; ++moves) {
    const std::string outcome = try_move(rig, best_move(rig));
    if (!outcome.starts_with("turn ")) return outcome == "puzzle solved" ? moves : 0;
  }
}

}  // namespace parlour::test
