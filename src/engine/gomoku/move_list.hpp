// The moves of one position, handed out from the most promising down.
#pragma once

#include <algorithm>
#include <limits>

#include "engine/gomoku/network.hpp"

namespace parlour::gomoku {

/// Sorted only as far as it is read, since most positions need their first few moves alone.
class MoveList {
 public:
  /// Adds those of `cells` that are legal for the side to move.
  void add(const PointSet& cells, const Board& board, Evaluator& evaluator) {
    const std::size_t first = size_;
    for (const Point point : cells) {
      if (board.is_legal(point)) moves_[size_++].point = point;
    }
    if (size_ > first + 1) {
      evaluator.rate(board, std::span(moves_).subspan(first, size_ - first));
    } else if (size_ > first) {
      moves_[first].promise = 0;
    }
  }

  [[nodiscard]] bool empty() const { return next_ == size_; }
  [[nodiscard]] std::span<Candidate> rest() { return std::span(moves_).subspan(next_, size_ - next_); }

  void favour(const PointSet& cells, int promise) {
    for (Candidate& move : rest()) {
      if (cells.contains(move.point)) move.promise = static_cast<std::int16_t>(move.promise + promise);
    }
  }

  /// The list is not empty.
  Candidate take_best() {
    // The low half of a rank holds the place, so that the loop needs no branch. The first of equals wins.
    int top = std::numeric_limits<int>::min();
    for (std::size_t i = next_; i < size_; ++i) top = std::max(top, moves_[i].promise * 0x10000 - static_cast<int>(i));
    std::swap(moves_[next_], moves_[static_cast<std::uint16_t>(-top)]);
    return moves_[next_++];
  }

 private:
  std::array<Candidate, kPoints> moves_;
  std::size_t size_ = 0;
  std::size_t next_ = 0;
};

}  // namespace parlour::gomoku
