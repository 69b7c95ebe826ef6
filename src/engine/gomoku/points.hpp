// Cells as the engine numbers them, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/board.hpp"

namespace parlour::gomoku {

/// A cell's place in a square of the largest size, whatever the size of the board in play.
enum class Point : std::uint16_t {};
inline constexpr int kPoints = kLargestBoard * kLargestBoard;
inline constexpr Point kNoPoint{kPoints};

using parlour::index;
[[nodiscard]] constexpr int index(Point point) { return static_cast<int>(point); }
[[nodiscard]] constexpr Point point_at(Cell cell) { return static_cast<Point>(cell.row * kLargestBoard + cell.column); }
[[nodiscard]] constexpr Cell cell_of(Point point) {
  return {index(point) % kLargestBoard, index(point) / kLargestBoard};
}
[[nodiscard]] constexpr Move move_of(Point point) {
  return point == kNoPoint ? Move::pass() : Move::at(cell_of(point));
}

class PointSet {
  using Words = std::array<std::uint64_t, (kPoints + 63) / 64>;

 public:
  struct End {};

  class Iterator {
   public:
    explicit Iterator(const Words& words) : words_(&words), left_(words[0]) { settle(); }
    Point operator*() const { return static_cast<Point>(word_ * 64 + std::countr_zero(left_)); }
    bool operator!=(End /*end*/) const { return left_ != 0; }
    void operator++() {
      left_ &= left_ - 1;
      settle();
    }

   private:
    void settle() {
      while (left_ == 0 && word_ + 1 < words_->size()) left_ = (*words_)[++word_];
    }

    const Words* words_;
    std::uint64_t left_;
    std::size_t word_ = 0;
  };

  [[nodiscard]] Iterator begin() const { return Iterator(words_); }
  [[nodiscard]] static End end() { return {}; }
  /// The set is not empty.
  [[nodiscard]] Point first() const { return *begin(); }

  void add(Point point) { words_[index(point) / 64] |= bit(point); }
  void remove(Point point) { words_[index(point) / 64] &= ~bit(point); }
  [[nodiscard]] bool contains(Point point) const { return (words_[index(point) / 64] & bit(point)) != 0; }

  [[nodiscard]] bool empty() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) all |= word;
    return all == 0;
  }

  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }

  friend PointSet operator|(const PointSet& a, const PointSet& b) {
    return combined(a, b, [](auto x, auto y) { return x | y; });
  }
  friend PointSet operator&(const PointSet& a, const PointSet& b) {
    return combined(a, b, [](auto x, auto y) { return x & y; });
  }
  friend PointSet operator-(const PointSet& a, const PointSet& b) {
    return combined(a, b, [](auto x, auto y) { return x & ~y; });
  }
  bool operator==(const PointSet&) const = default;

 private:
  static std::uint64_t bit(Point point) { return std::uint64_t{1} << (index(point) % 64); }

  template <class Operation>
  static PointSet combined(PointSet a, const PointSet& b, Operation operation) {
    for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] = operation(a.words_[i], b.words_[i]);
    return a;
  }

  Words words_{};
};

}  // namespace parlour::gomoku
