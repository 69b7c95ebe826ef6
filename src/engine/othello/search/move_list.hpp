// The moves of one node, on the stack, with the rank by which they are tried.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

template <class Set, int Capacity>
class MoveList {
 public:
  struct Item {
    Set flipped;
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
    // With the place in its lowest byte, the best rank is found without a branch.
    int best = std::numeric_limits<int>::min();
    for (int i = index; i < size_; ++i) best = std::max(best, items_[i].rank * 256 + 255 - i);
    std::swap(items_[index], items_[255 - (best & 255)]);
    return items_[index];
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Item& operator[](int index) { return items_[index]; }

 private:
  std::array<Item, Capacity> items_;
  int size_ = 0;
};

}  // namespace parlour::othello
