// What a player sees in an Othello position: corners, edges, frontier, stable discs and regions.
#pragma once

#include <vector>

#include "rules/othello/position.hpp"

namespace parlour::othello {

[[nodiscard]] std::vector<Cell> cells_in(CellSet set);
/// The set and every cell that touches it, corner to corner too. It may reach off the board.
[[nodiscard]] CellSet spread(CellSet set);

[[nodiscard]] CellSet corners_of(int size);
/// The four edges, each from corner to corner.
[[nodiscard]] std::array<std::vector<Cell>, 4> edges_of(int size);
/// The cell diagonally next to a corner.
[[nodiscard]] Cell x_square_of(Cell corner);

/// Where `side` could play, whoever is to move.
[[nodiscard]] CellSet moves_of(const Position& position, Side side);
/// Those that touch no empty corner.
[[nodiscard]] CellSet safe_moves_of(const Position& position, Side side);
/// The discs that touch an empty cell.
[[nodiscard]] CellSet frontier_of(const Position& position, Side side);
/// Discs that can never be turned: each of their four lines is full, or has the rim or such a disc next to them.
[[nodiscard]] CellSet stable_discs_of(const Position& position, Side side);
/// The groups of empty cells that touch.
[[nodiscard]] std::vector<CellSet> regions_of(const Position& position);
/// The discs of edges that run from beside one empty corner to two cells short of the other.
[[nodiscard]] CellSet unbalanced_edges_of(const Position& position, Side side);

}  // namespace parlour::othello
