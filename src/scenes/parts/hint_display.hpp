// The coach's advice for one position, from the asking to the marks on the board.
#pragma once

#include "coach/review.hpp"
#include "scenes/parts/board_view.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

class HintDisplay {
 public:
  enum class Detail : std::uint8_t { BestMove, GoodMoves, AllMoves };

  HintDisplay(PositionPtr position, const Wake& wake);

  /// Takes the worker's answer. True the one time that it arrives.
  bool collect();
  void show(Detail detail) { detail_ = detail; }

  /// None while the coach is still thinking.
  [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
  [[nodiscard]] std::vector<BoardMarks::Value> values() const;
  [[nodiscard]] Status status(const Notation& notation) const;
  /// Such as "hint f5 takes a corner".
  [[nodiscard]] Phrase announcement() const;

 private:
  Notation notation_;
  Job<Hint> job_;
  std::optional<Hint> hint_;
  Detail detail_ = Detail::BestMove;
};

}  // namespace parlour::scenes
