// The patterns of the 8 x 8 evaluation, and how a board is read through them.
#pragma once

#include <algorithm>
#include <string_view>

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

/// Each shape is laid on the board in all of its distinct turns and mirrors, which share one table of rows.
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
/// These are read for who can play on their empty cells, which tells who will have the last move in a region.
inline constexpr std::array<std::string_view, 2> kRegionShapes{"a1 b1 a2 c1 a3 b2", "c1 d1 e1 f1 d2 e2"};
inline constexpr int kFeatures = 64;
inline constexpr int kRegions = 8;
inline constexpr int kSymmetries = 8;

/// One shape in one place. Its reading is a number with a digit for each cell, lowest first, and digits lie evenly
/// round 0. Of three, 1 is a disc of the side to move and -1 one of the other side, so a pass only changes the sign.
struct Feature {
  std::array<Square, 10> squares{};
  int length = 0;
  int digits = 0;
  int origin = 0;  ///< The row of the reading 0.

  [[nodiscard]] constexpr int readings() const {
    int all = 1;
    for (int i = 0; i < length; ++i) all *= digits;
    return all;
  }
  [[nodiscard]] constexpr int end() const { return origin + readings() / 2 + 1; }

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

/// `used` rows come before theirs.
template <int Count>
[[nodiscard]] constexpr std::array<Feature, Count> laid_out(const auto& shapes, int digits, int used) {
  std::array<Feature, Count> list{};
  auto end = list.begin();
  for (const std::string_view shape : shapes) {
    Feature feature{.digits = digits};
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
}
inline constexpr auto kFeatureList = laid_out<kFeatures>(kShapes, 3, 0);
inline constexpr auto kRegionList = laid_out<kRegions>(kRegionShapes, 5, kFeatureList.back().end());
static_assert(kFeatureList.back().length > 0 && kRegionList.back().length > 0, "the shapes must fill the lists");

/// After the shapes' rows come one for each number of empty cells, and one for each pair of numbers of moves.
inline constexpr int kMobilities = 16;  ///< More moves than this count as the most.
inline constexpr int kEmptiesRows = kRegionList.back().end();
inline constexpr int kMobilityRows = kEmptiesRows + 64;
inline constexpr int kRows = kMobilityRows + kMobilities * kMobilities;
inline constexpr int kRowsRead = kFeatures + kRegions + 2;
inline constexpr int kLanes = 16;
using RowStarts = std::array<std::uint32_t, kRowsRead>;
using Sums = std::array<std::int16_t, kLanes>;

inline constexpr RowStarts kOrigins = [] {
  RowStarts origins{};
  std::ranges::transform(kRegionList, std::ranges::transform(kFeatureList, origins.begin(), &Feature::origin).out,
                         &Feature::origin);
  return origins;
}();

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

/// By a row of the board and some of its cells, what a 1 on each of them adds to the reading of each region.
alignas(64) inline constexpr auto kRegionDigits = [] {
  std::array<std::array<std::array<std::int16_t, kRegions>, 256>, 8> digits{};
  for (int i = 0; i < kRegions; ++i) {
    for (int at = 0, digit = 1; at < kRegionList[i].length; ++at, digit *= 5) {
      const Cell cell = Geometry<8>::cell(kRegionList[i].squares[at]);
      for (int cells = 0; cells < 256; ++cells) {
        std::int16_t& sum = digits[cell.row][cells][i];
        sum = static_cast<std::int16_t>(sum + digit * (cells >> cell.column & 1));
      }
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

/// Where the rows that describe a position begin, if each has kLanes numbers. In a region a taken cell reads 0, and
/// an empty one -2, plus 1 if the mover can play there and 3 if the other side can.
[[nodiscard, gnu::always_inline]] inline RowStarts rows_of(const Readings& readings, std::uint64_t empty,
                                                           Discs<std::uint64_t> moves) {
  std::array<std::int16_t, kRegions> regions{};
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) {
    const auto of = [row](std::uint64_t set) { return kRegionDigits[row][set >> (8 * row) & 0xFFU].data(); };
    for (int i = 0; i < kRegions; ++i) {
      regions[i] =
          static_cast<std::int16_t>(regions[i] - 2 * of(empty)[i] + of(moves.mine)[i] + 3 * of(moves.theirs)[i]);
    }
  }
  RowStarts starts;
#pragma GCC unroll 4
  for (int i = 0; i < kFeatures; ++i) starts[i] = kLanes * (readings.of[i] + kOrigins[i]);
  for (int i = 0; i < kRegions; ++i) starts[kFeatures + i] = kLanes * (regions[i] + kOrigins[kFeatures + i]);
  const auto choices = [](int all) { return std::min(all, kMobilities - 1); };
  starts[kRowsRead - 2] = kLanes * (kEmptiesRows + count(empty));
  starts[kRowsRead - 1] =
      kLanes * (kMobilityRows + kMobilities * choices(count(moves.mine)) + choices(count(moves.theirs)));
  return starts;
}

}  // namespace parlour::othello
