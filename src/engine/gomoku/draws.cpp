#include "engine/gomoku/draws.hpp"

#include <algorithm>

#include "engine/gomoku/tactics.hpp"

namespace parlour::gomoku {
namespace {

/// Erdős and Selfridge's measure of an attacker's chances: each five cells in a row with no enemy stone count two to
/// the power of the attacker's stones in them. Below kHarmless, blocking the heaviest cell each turn stops them all.
struct Danger {
  static constexpr int kHarmless = 1 << (kFive - 1);
  static constexpr int kBeyondSearch = 4 * kHarmless;

  int total = 0;
  std::array<int, kPoints> by_cell{};
};

Danger danger_from(const StoneGrid& grid, Side attacker) {
  Danger danger;
  for (int i = 0; i < grid.size() * grid.size(); ++i) {
    const Cell first{i % grid.size(), i / grid.size()};
    for (const Direction direction : kLineDirections) {
      int weight = on_board(stepped(first, direction, kFive - 1), grid.size()) ? 1 : 0;
      for (int step = 0; step < kFive && weight > 0; ++step) {
        if (const auto side = grid.at(stepped(first, direction, step))) weight *= side == attacker ? 2 : 0;
      }
      danger.total += weight;
      for (int step = 0; step < kFive && weight > 0; ++step) {
        danger.by_cell[index(point_at(stepped(first, direction, step)))] += weight;
      }
    }
  }
  return danger;
}

class DrawProver {
 public:
  DrawProver(Board board, Table& table, Meter& meter) : board_(std::move(board)), table_(table), meter_(meter) {}

  std::optional<std::vector<Move>> run() {
    for (const Side side : {Side::First, Side::Second}) {
      const bool too_open = danger_from(board_.grid(), side).total > Danger::kBeyondSearch;
      if (too_open && board_.empties().size() > kFewEmpties) return std::nullopt;
    }
    if (!is_stopped(Side::First) || !is_stopped(Side::Second)) return std::nullopt;
    std::vector<Move> line;
    while (!board_.grid().full()) {
      const Side attacker = other(board_.to_move());
      const std::vector<Point> moves = moves_by(danger_from(board_.grid(), attacker));
      const auto safe = std::ranges::find_if(moves, [&](Point move) { return is_stopped_after(move, attacker); });
      if (safe == moves.end()) return std::nullopt;
      line.push_back(move_of(*safe));
      board_.play(*safe);
    }
    return line;
  }

 private:
  static constexpr int kFewEmpties = 24;

  [[nodiscard]] std::vector<Point> moves_by(const Danger& danger) const {
    std::vector<Point> moves;
    for (const Point point : board_.empties()) {
      if (board_.is_legal(point)) moves.push_back(point);
    }
    std::ranges::stable_sort(moves, std::greater{}, [&](Point point) { return danger.by_cell[index(point)]; });
    if (moves.empty()) moves.push_back(kNoPoint);
    return moves;
  }

  bool is_stopped_after(Point move, Side attacker) {
    board_.play(move);
    const bool stopped = is_stopped(attacker);
    board_.undo();
    return stopped;
  }

  /// True only if `attacker` is shown to have no forced win.
  bool is_stopped(Side attacker) {
    meter_.tick();
    if (meter_.spent()) return false;
    const bool attacks = board_.to_move() == attacker;
    if (immediate_win(board_)) return !attacks;
    if (board_.grid().full()) return true;
    const Key key{static_cast<std::uint64_t>(board_.key()) + 1 + index(attacker)};
    if (const auto known = table_.find(key)) return known->bound == Bound::Upper;

    const Danger danger = danger_from(board_.grid(), attacker);
    const bool may_block_anywhere = !has_fouls(board_.rules(), other(attacker));
    if (danger.total < (may_block_anywhere ? Danger::kHarmless : 1)) return true;
    const auto stops = [&](Point move) { return is_stopped_after(move, attacker); };
    const std::vector<Point> moves = moves_by(danger);
    const bool stopped = attacks ? std::ranges::all_of(moves, stops) : std::ranges::any_of(moves, stops);
    if (!meter_.spent())
      table_.store(key, {0, stopped ? Bound::Upper : Bound::Lower, static_cast<int>(moves.size()), kNoPoint});
    return stopped;
  }

  Board board_;
  Table& table_;
  Meter& meter_;
};

}  // namespace

std::optional<std::vector<Move>> drawn_line(Board board, Table& table, Meter& meter) {
  return DrawProver(std::move(board), table, meter).run();
}

}  // namespace parlour::gomoku
