// The moves of one node, on the stack, with the rank by which they are tried.
#pragma once

#include <array>
#include <utility>

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

template <class Set, int Capacity>
class MoveList {
 public:
  struct Item {
    Set flipped;
    Set replies;
    int rank;  ///< Higher is tried sooner.
    Square square;
  };

  Item& add(Square square, Set flipped) {
    Item& item = items_[size_++];
    item.square = square;
    item.flipped = flipped;
    return item;
  }

  /// Brings the best of the moves from `index` on to that place. Most nodes need only their first.
  const Item& select(int index) {
    int best = index;
    int rank = items_[index].rank;
    for (int i = index + 1; i < size_; ++i) {
      best = items_[i].rank > rank ? i : best;
      rank = std::max(rank, items_[i].rank);
    }
    std::swap(items_[index], items_[best]);
    return items_[index];
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Item& operator[](int index) { return items_[index]; }

 private:
  std::array<Item, Capacity> items_;
  int size_ = 0;
};

}  // namespace parlour::othello
