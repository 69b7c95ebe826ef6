// The engine's board: it knows, for every empty cell, what either side would make by playing there, and keeps that up
// to date as stones come and go. It does not notice a five: a caller stops at a Threat::Five instead of playing it.
#pragma once

#include <bit>
#include <span>
#include <vector>

#include "engine/gomoku/patterns.hpp"
#include "engine/gomoku/points.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

enum class Key : std::uint64_t {};

/// An empty cell.
struct Spot {
  std::array<LineCode, 4> lines;  ///< In the order of kLineDirections.
  Tally tally;
  std::array<Threat, 2> threats;
  Point point;
};

/// Whether a spot matters to either side. Only lively cells are evaluated, and they are searched first.
constexpr bool is_lively(std::array<Threat, 2> threats) { return std::bit_cast<std::uint16_t>(threats) != 0; }

/// What a move does to one spot: enough to make it, to take it back, and to bring the evaluation up to date.
struct SpotChange {
  Spot before;
  Tally tally;
  std::array<Threat, 2> threats;
  LineCode line;
  int direction;
};

class Board {
 public:
  explicit Board(const Position& position);

  [[nodiscard]] Rules rules() const { return rules_; }
  [[nodiscard]] const StoneGrid& grid() const { return grid_; }
  [[nodiscard]] Side to_move() const { return to_move_; }
  /// The moves made since the position that the board was built from.
  [[nodiscard]] int ply() const { return static_cast<int>(frames_.size()) - 1; }
  [[nodiscard]] Key key() const { return now().key; }
  [[nodiscard]] Key key_after(Point point) const;
  /// The move made `back` plies before the last, or kNoPoint.
  [[nodiscard]] Point recent_move(int back) const { return back <= ply() ? frames_[ply() - back].move : kNoPoint; }

  [[nodiscard]] const Spot& spot(Point point) const { return spots_[index(point)]; }
  [[nodiscard]] Threat threat(Point point, Side side) const { return spot(point).threats[index(side)]; }
  [[nodiscard]] const PointSet& cells(Side side, Threat threat) const {
    return now().cells[index(side)][static_cast<int>(threat)];
  }
  [[nodiscard]] bool has(Side side, Threat threat) const { return !cells(side, threat).empty(); }
  [[nodiscard]] const PointSet& empties() const { return now().empties; }
  [[nodiscard]] PointSet lively() const {
    return empties() - (cells(Side::First, Threat::None) & cells(Side::Second, Threat::None));
  }

  /// False if the empty `point` is no foul for `side`, and no stone of the other side could make it one.
  [[nodiscard]] bool may_be_foul(Point point, Side side) const {
    return has_fouls(rules_, side) && threat(point, side) != Threat::Five &&
           (threat(point, side) == Threat::Foul || Patterns::open_threes(spot(point).tally, side) >= 2);
  }
  /// Whether the side to move may play on the empty `point`.
  [[nodiscard]] bool is_legal(Point point) const {
    return !may_be_foul(point, to_move_) ||
           (threat(point, to_move_) != Threat::Foul && !renju_foul(grid_, cell_of(point)));
  }

  /// The cells, `point` among them, where one enemy stone leaves `side` less than `least` on `point`.
  /// `least` is an open four or a five.
  [[nodiscard]] PointSet spoilers(Point point, Side side, Threat least) const;

  /// What a move on `point` would change. If that move is then played, the work is not done again.
  std::span<const SpotChange> foresee(Point point);
  /// kNoPoint passes.
  void play(Point point);
  void undo();

  [[nodiscard]] Key key_at(int ply) const { return frames_[ply].key; }
  /// What the move that led to `ply` changed.
  [[nodiscard]] std::span<const SpotChange> changes_at(int ply) const {
    return {changes_.data() + frames_[ply - 1].changes_end, changes_.data() + frames_[ply].changes_end};
  }

 private:
  /// What is cheaper to copy at each move than to take back.
  struct Frame {
    std::array<std::array<PointSet, kThreats>, 2> cells{};
    PointSet empties;
    Key key{};
    Point move = kNoPoint;
    std::size_t changes_end = 0;
  };

  [[nodiscard]] const Frame& now() const { return frames_.back(); }
  [[nodiscard]] LineWindow window(Point point, int direction) const;
  void toggle_mark(Point point, Mark mark);
  void add_spot(Point point);

  const Patterns* patterns_;
  Rules rules_;
  StoneGrid grid_;
  Side to_move_;
  /// For each direction, each line's Marks, with kReach edges before its first cell.
  std::array<std::array<std::uint64_t, 2 * kLargestBoard - 1>, 4> lines_{};
  std::array<Spot, kPoints> spots_{};
  std::vector<Frame> frames_;
  std::vector<SpotChange> changes_;  ///< Of the moves made, and then of the one foreseen.
  Point foreseen_ = kNoPoint;
  std::size_t foreseen_count_ = 0;
};

}  // namespace parlour::gomoku
