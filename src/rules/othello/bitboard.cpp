#include "rules/othello/bitboard.hpp"

#include <utility>

namespace parlour::othello {
namespace {

using Steps = std::integer_sequence<int, 1, kStride - 1, kStride, kStride + 1, -1, 1 - kStride, -kStride, -1 - kStride>;

template <int Step>
CellSet shifted(CellSet set) {
  if constexpr (Step > 0) {
    return set << Step;
  } else {
    return set >> -Step;
  }
}

/// The unbroken runs of `through` that start next to `from` and lead one way.
template <int Step>
CellSet runs(CellSet from, CellSet through) {
  CellSet found = 0;
  for (CellSet edge = shifted<Step>(from) & through; edge != 0; edge = shifted<Step>(edge) & through) found |= edge;
  return found;
}

template <int Step>
CellSet enclosed(CellSet mine, CellSet theirs, CellSet cell) {
  const CellSet run = runs<Step>(cell, theirs);
  return (shifted<Step>(run) & mine) != 0 ? run : 0;
}

}  // namespace

CellSet playable(CellSet mine, CellSet theirs, CellSet empty) {
  return [&]<int... Step>(std::integer_sequence<int, Step...>) {
    return (shifted<Step>(runs<Step>(mine, theirs)) | ...) & empty;
  }
  (Steps{});
}

CellSet flips(CellSet mine, CellSet theirs, CellSet cell) {
  return [&]<int... Step>(std::integer_sequence<int, Step...>) { return (enclosed<Step>(mine, theirs, cell) | ...); }
  (Steps{});
}

}  // namespace parlour::othello
