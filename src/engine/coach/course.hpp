// What a reason may look at: two moves, and the play that follows each. It is shown no score and no verdict.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>

#include "engine/coach/kinds.hpp"
#include "rules/board_position.hpp"

namespace parlour {

/// A line played out. The mover makes its even moves, counted from zero, and the opponent its odd ones.
template <BoardPosition P>
class Course {
 public:
  Course(const P& start, std::span<const Move> line, bool proved)
      : moves_(line.begin(), line.end()), positions_{start}, proved_(proved) {
    positions_.reserve(line.size() + 1);
    for (const Move move : line) positions_.emplace_back(positions_.back()).play(move);
  }

  [[nodiscard]] std::size_t size() const { return moves_.size(); }
  /// A pass, beyond the line's end.
  [[nodiscard]] Move operator[](std::size_t ply) const { return ply < size() ? moves_[ply] : Move::pass(); }
  [[nodiscard]] Cell cell() const { return moves_.front().cell; }
  /// The position after so many moves, or after all that there are.
  [[nodiscard]] const P& after(std::size_t count) const { return positions_[std::min(count, size())]; }
  [[nodiscard]] const P& end() const { return positions_.back(); }
  /// Whether it is best play to the end of the game.
  [[nodiscard]] bool is_proof() const { return proved_ && end().outcome(); }
  [[nodiscard]] bool proves_win_for(Side side) const { return is_proof() && end().outcome()->winner == side; }

 private:
  std::vector<Move> moves_;
  std::vector<P> positions_;
  bool proved_;
};

template <BoardPosition P>
struct Comparison {
  Course<P> played;
  Course<P> better;

  [[nodiscard]] const P& start() const { return played.after(0); }
  [[nodiscard]] Side mover() const { return start().to_move(); }
  [[nodiscard]] Side opponent() const { return other(mover()); }
};

template <BoardPosition P>
using ReasonFinder = std::optional<Reason> (*)(const Comparison<P>&);

/// Finders come in the order of their weight, so that the cause is named before whatever else is true.
template <BoardPosition P>
[[nodiscard]] std::optional<Reason> first_reason(const Comparison<P>& moves,
                                                 std::initializer_list<ReasonFinder<P>> finders) {
  for (const ReasonFinder<P> find : finders) {
    if (auto reason = find(moves)) return reason;
  }
  return std::nullopt;
}

}  // namespace parlour
