#include "engine/othello/reasons/features.hpp"

#include <algorithm>

#include "rules/stone_grid.hpp"

namespace parlour::othello {
namespace {

bool is_line_full(const Position& position, Cell cell, Direction way) {
  for (int step = -position.size(); step < position.size(); ++step) {
    const Cell next = stepped(cell, way, step);
    if (on_board(next, position.size()) && !position.at(next)) return false;
  }
  return true;
}

}  // namespace

std::vector<Cell> cells_in(CellSet set) {
  std::vector<Cell> cells;
  for (; set != 0; set &= set - 1) cells.push_back(first_cell(set));
  return cells;
}

CellSet spread(CellSet set) {
  const CellSet row = set | set << 1U | set >> 1U;
  return row | row << kStride | row >> kStride;
}

CellSet corners_of(int size) {
  return bit({0, 0}) | bit({size - 1, 0}) | bit({0, size - 1}) | bit({size - 1, size - 1});
}

std::array<std::vector<Cell>, 4> edges_of(int size) {
  return {Run{{0, 0}, {1, 0}, size}.cells(), Run{{0, 0}, {0, 1}, size}.cells(),
          Run{{0, size - 1}, {1, 0}, size}.cells(), Run{{size - 1, 0}, {0, 1}, size}.cells()};
}

Cell x_square_of(Cell corner) {
  return {corner.column == 0 ? 1 : corner.column - 1, corner.row == 0 ? 1 : corner.row - 1};
}

CellSet moves_of(const Position& position, Side side) {
  return playable(position.discs(side), position.discs(other(side)), position.empties());
}

CellSet safe_moves_of(const Position& position, Side side) {
  const CellSet corners = corners_of(position.size()) & position.empties();
  return moves_of(position, side) & (corners | ~spread(corners));
}

CellSet frontier_of(const Position& position, Side side) { return position.discs(side) & spread(position.empties()); }

CellSet stable_discs_of(const Position& position, Side side) {
  CellSet stable = 0;
  const auto is_anchor = [&](Cell cell) { return !on_board(cell, position.size()) || (stable & bit(cell)) != 0; };
  for (CellSet before = 1; before != stable;) {
    before = stable;
    for (const Cell cell : cells_in(position.discs(side) & ~stable)) {
      const auto is_held = [&](Direction way) {
        return is_anchor(stepped(cell, way, 1)) || is_anchor(stepped(cell, way, -1)) ||
               is_line_full(position, cell, way);
      };
      if (std::ranges::all_of(kLineDirections, is_held)) stable |= bit(cell);
    }
  }
  return stable;
}

std::vector<CellSet> regions_of(const Position& position) {
  std::vector<CellSet> regions;
  for (CellSet left = position.empties(); left != 0; left &= ~regions.back()) {
    CellSet region = bit(first_cell(left));
    while (region != (spread(region) & left)) region = spread(region) & left;
    regions.push_back(region);
  }
  return regions;
}

CellSet unbalanced_edges_of(const Position& position, Side side) {
  CellSet found = 0;
  for (const std::vector<Cell>& edge : edges_of(position.size())) {
    CellSet whole = 0;
    for (const Cell cell : edge) whole |= bit(cell);
    for (const Cell gap : {edge[1], edge[edge.size() - 2]}) {
      const CellSet wing = whole & ~corners_of(position.size()) & ~bit(gap);
      if ((position.discs(side) & whole) == wing && (position.discs(other(side)) & whole) == 0) found |= wing;
    }
  }
  return found;
}

}  // namespace parlour::othello
