// Solvers that know the rules and nothing of the engines, against which the shipped puzzles are proved again.
#pragma once

#include <algorithm>

#include "game/position.hpp"
#include "rules/board_position.hpp"
#include "rules/gomoku/renju.hpp"

namespace parlour::test {

/// 1, 0 or -1 for the side to move, by trying every move to the end.
inline int plain_result(const Position& position, int alpha = -1, int beta = 1) {
  if (const auto outcome = position.outcome())
    return !outcome->winner ? 0 : outcome->winner == position.to_move() ? 1 : -1;
  for (const Move move : position.legal_moves()) {
    alpha = std::max(alpha, -plain_result(*position.after(move).position, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

/// Five in a row by threats. It may miss a win, but it tries every defence, so what it finds is one.
class PlainFives {
 public:
  PlainFives(const Position& position, bool renju) : grid_({position.size(), diagram_of(position)}), renju_(renju) {}

  /// `side` is to move, and has `threats` stones to play before the five.
  bool wins(Side side, int threats) {
    if (!fives(side).empty()) return true;
    const std::vector<Cell> blocks = fives(other(side));
    for (int most = 1; most <= threats; ++most) {
      for (const Cell cell : blocks.empty() ? gaps(side, most == 1 ? 3 : 2) : blocks) {
        if (may_play(cell, side) && with(cell, side, [&] { return loses(other(side), most - 1); })) return true;
      }
    }
    return false;
  }

  /// `side` is to move, and the other has `threats` stones left. Blocking a four uses up none.
  bool loses(Side side, int threats) {
    const Side enemy = other(side);
    if (!fives(side).empty()) return false;
    std::vector<Cell> defences = fives(enemy);
    if (defences.empty()) {
      if (threats == 0 || !wins(enemy, 1)) return false;
      defences = gaps(enemy, 3);
      for (const Move move : grid_.placements()) {
        if (std::ranges::count(defences, move.cell) == 0) defences.push_back(move.cell);
      }
    }
    return std::ranges::all_of(defences, [&](Cell cell) {
      return !may_play(cell, side) ||
             with(cell, side, [&] { return wins(enemy, threats + (fives(side).empty() ? 0 : 1)); });
    });
  }

 private:
  template <class Holds>
  bool with(Cell cell, Side side, const Holds& holds) {
    grid_.put(cell, side);
    const bool held = holds();
    grid_.remove(cell);
    return held;
  }

  [[nodiscard]] bool has_fouls(Side side) const { return renju_ && side == Side::First; }
  [[nodiscard]] bool may_play(Cell cell, Side side) const {
    return !has_fouls(side) || !gomoku::renju_foul(grid_, cell);
  }

  /// The empty cells of every five in a line that hold at least `least` of a side's stones, and none of the other's.
  [[nodiscard]] std::vector<Cell> gaps(Side side, int least) const {
    std::vector<Cell> found;
    for (int place = 0; place < grid_.size() * grid_.size(); ++place) {
      const Cell stone{place % grid_.size(), place / grid_.size()};
      if (grid_.at(stone) != side) continue;
      for (const Direction way : kLineDirections) {
        for (int from = least - 5; from <= 0; ++from) {
          int own = 0;
          int empty = 0;
          for (int step = from; step < from + 5; ++step) {
            own += grid_.at(stepped(stone, way, step)) == side ? 1 : 0;
            empty += grid_.is_empty(stepped(stone, way, step)) ? 1 : 0;
          }
          for (int step = from; own >= least && own + empty == 5 && step < from + 5; ++step) {
            const Cell cell = stepped(stone, way, step);
            if (grid_.is_empty(cell) && std::ranges::count(found, cell) == 0) found.push_back(cell);
          }
        }
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<Cell> fives(Side side) const {
    std::vector<Cell> cells = gaps(side, 4);
    std::erase_if(cells, [&](Cell cell) {
      return has_fouls(side) && std::ranges::none_of(kLineDirections, [&](Direction way) {
               return grid_.run_through(cell, way, side).length == 5;
             });
    });
    return cells;
  }

  StoneGrid grid_;
  bool renju_;
};

}  // namespace parlour::test
