// The patterns of the 8 x 8 evaluation, and how a board is read through them.
#pragma once

#include <algorithm>
#include <string_view>

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

/// Each shape is laid on the board in all of its distinct turns and mirrors, which share one table of weights.
inline constexpr std::array<std::string_view, 16> kShapes{
    "b2 c1 d1 e1 f1 g2 a1 b1 g1 h1",  // an edge and its X-squares
    "c2 d2 e2 f2 c1 d1 e1 f1 a1 h1",  // the middle of an edge, and its corners
    "e2 d2 c2 b2 a2 e1 d1 c1 b1 a1",  // two rows from a corner
    "b2 c2 b3 d1 a4 c1 a3 b1 a2 a1",  // a corner's triangle
    "b2 e1 a5 d1 a4 c1 a3 b1 a2 a1",  // both edges of a corner
    "d4 c3 d2 b4 c2 b3 b2 b1 a2 a1",  // from a corner to the centre
    "c3 c2 b3 b2 c1 a3 b1 a2 a1",     // a corner's square
    "d4 d3 c4 c3 d2 b4 c2 b3 b2",     // the square inside it
    "c4 d4 e4 f4 c5 d5 e5 f5",        // the centre
    "d2 e2 c2 f2 b2 g2 a2 h2",        // rows
    "d3 e3 c3 f3 b3 g3 a3 h3",       "d4 e4 c4 f4 b4 g4 a4 h4",
    "d4 e5 c3 f6 b2 g7 a1 h8",  // diagonals
    "e4 d3 f5 c2 g6 b1 h7",          "e3 f4 d2 g5 c1 h6",       "f3 e2 g4 d1 h5",
};
inline constexpr int kFeatures = 64;
inline constexpr int kSymmetries = 8;

/// One shape in one place. Its reading is a number in balanced ternary, lowest digit first: 1 for a disc of the
/// side to move, -1 for one of the other side. So a change of sides only changes the sign.
struct Feature {
  std::array<Square, 10> squares{};
  int length = 0;
  int origin = 0;  ///< Where the weight of the reading 0 lies among the weights of a phase.

  [[nodiscard]] constexpr int readings() const {
    int all = 1;
    for (int i = 0; i < length; ++i) all *= 3;
    return all;
  }

  [[nodiscard]] constexpr std::uint64_t cells() const {
    std::uint64_t set = 0;
    for (int i = 0; i < length; ++i) set |= Geometry<8>::only(squares[i]);
    return set;
  }

  /// Turned or mirrored in one of the kSymmetries ways, of which 0 changes nothing.
  [[nodiscard]] constexpr Feature turned(int symmetry) const {
    Feature image = *this;
    for (int i = 0; i < length; ++i) {
      Cell cell = Geometry<8>::cell(squares[i]);
      if ((symmetry & 1) != 0) cell.column = 7 - cell.column;
      if ((symmetry & 2) != 0) cell.row = 7 - cell.row;
      if ((symmetry & 4) != 0) cell = {cell.row, cell.column};
      image.squares[i] = Geometry<8>::square(cell);
    }
    return image;
  }
};

inline constexpr std::array<Feature, kFeatures> kFeatureList = [] {
  std::array<Feature, kFeatures> list{};
  auto end = list.begin();
  int used = 0;
  for (const std::string_view shape : kShapes) {
    Feature feature;
    for (std::size_t at = 0; at < shape.size(); at += 3) {
      feature.squares[feature.length++] = Geometry<8>::square({shape[at] - 'a', shape[at + 1] - '1'});
    }
    feature.origin = used + feature.readings() / 2;
    used += feature.readings();
    const auto begin = end;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Feature image = feature.turned(symmetry);
      if (std::none_of(begin, end, [&](const Feature& seen) { return seen.cells() == image.cells(); })) *end++ = image;
    }
  }
  return list;
}();
static_assert(kFeatureList.back().length > 0, "the shapes must fill the list");

inline constexpr int kWeightsPerPhase = kFeatureList.back().origin + kFeatureList.back().readings() / 2 + 1;

/// What a disc of the side to move on each square adds to the reading of each feature.
alignas(64) inline constexpr std::array<std::array<std::int16_t, kFeatures>, 64> kDigits = [] {
  std::array<std::array<std::int16_t, kFeatures>, 64> digits{};
  for (int i = 0; i < kFeatures; ++i) {
    for (int at = 0, digit = 1; at < kFeatureList[i].length; ++at, digit *= 3) {
      digits[place(kFeatureList[i].squares[at])][i] = static_cast<std::int16_t>(digit);
    }
  }
  return digits;
}();

/// The readings of all features. The loops are written so that they compile to a few vector instructions.
struct alignas(32) Readings {
  std::array<std::int16_t, kFeatures> of{};

  [[nodiscard]] static Readings from(Discs<std::uint64_t> board) {
    Readings readings;
    for (auto left = board.mine; left != 0; left &= left - 1) readings.add<1>(first(left));
    for (auto left = board.theirs; left != 0; left &= left - 1) readings.add<-1>(first(left));
    return readings;
  }

  [[nodiscard]] Readings passed() const {
    Readings readings;
#pragma GCC unroll 4
    for (int i = 0; i < kFeatures; ++i) readings.of[i] = static_cast<std::int16_t>(-of[i]);
    return readings;
  }

  [[nodiscard]] Readings after(Square square, std::uint64_t flipped) const {
    Readings readings = passed();
    readings.add<-1>(square);
    for (; flipped != 0; flipped &= flipped - 1) readings.add<-2>(first(flipped));
    return readings;
  }

 private:
  template <int Times>
  void add(Square square) {
#pragma GCC unroll 4
    for (int i = 0; i < kFeatures; ++i) of[i] = static_cast<std::int16_t>(of[i] + Times * kDigits[place(square)][i]);
  }
};

}  // namespace parlour::othello
