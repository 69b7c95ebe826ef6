// The numbers of the evaluation network, as tools/gomoku trains them and assets/gomoku/network.bin stores them.
//
// Each line through a lively cell adds a vector to that cell. The cell's clipped sum, seen from both sides, is added
// up over the board. A hidden layer turns the total, through one more, into the position's value, and into a question
// to put to each cell: how promising is a move here? So the network knows nothing of the board's size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "engine/gomoku/patterns.hpp"
#include "engine/gomoku/points.hpp"

namespace parlour::gomoku {

inline constexpr int kChannels = 32;             ///< For one side's view of a cell.
inline constexpr int kFeatures = 2 * kChannels;  ///< The mover's view, then the opponent's.
inline constexpr int kHidden = 32;

/// The last layer's first unit goes into the value as it is. The others are bent: they count only where positive.
inline constexpr int kLastUnits = 16;

inline constexpr int kCellScale = 128;   ///< What 1 is stored as, in the vectors of lines. A cell is clipped below it.
inline constexpr int kHeadScale = 2048;  ///< The same for all other weights.
/// A total of t full cells enters the hidden layer as 2t / (t + kCellsPerUnit), so that the first few count for most.
inline constexpr int kCellsPerUnit = 8;

/// Renju's two sides play different games, and Caro favours the defender. Otherwise the shapes carry the difference.
enum class Role : std::uint8_t { Even, RenjuBlack, RenjuWhite, Caro };
inline constexpr int kRoles = 4;
[[nodiscard]] constexpr Role role_of(Rules rules, Side side) {
  if (rules == Rules::Caro || rules == Rules::CaroOverline) return Role::Caro;
  if (rules != Rules::Renju) return Role::Even;
  return side == Side::First ? Role::RenjuBlack : Role::RenjuWhite;
}

/// A line's vector is the sum of three rows: for its pair of shapes, and for each shape with the stones that touch.
inline constexpr int kPairRows = kShapes * kShapes;
inline constexpr int kLineRows = kRoles * kPairRows + 2 * kShapes * kTouches;
[[nodiscard]] constexpr std::array<int, 3> rows_of(LineCode code, Side viewer, Role role) {
  constexpr std::array<Touch, kTouches> kSwapped{Touch::None,      Touch::White,     Touch::Black,
                                                 Touch::BothWhite, Touch::BothBlack, Touch::OneEach};
  const int own = static_cast<int>(shape_of(code, viewer));
  const int enemy = static_cast<int>(shape_of(code, other(viewer)));
  const Touch touch = viewer == Side::First ? touch_of(code) : kSwapped[static_cast<int>(touch_of(code))];
  const int touching = kRoles * kPairRows + static_cast<int>(touch) * 2 * kShapes;
  return {static_cast<int>(role) * kPairRows + own * kShapes + enemy, touching + own, touching + kShapes + enemy};
}

/// Where a cell lies from a recent move, up to symmetry. All that is far away, or from no move, is the last.
inline constexpr int kFarthestBearing = 5;
inline constexpr int kBearings = (kFarthestBearing + 1) * (kFarthestBearing + 1);
[[nodiscard]] inline int bearing(Point point, Point from) {
  const int columns = std::abs(cell_of(point).column - cell_of(from).column);
  const int rows = std::abs(cell_of(point).row - cell_of(from).row);
  if (from == kNoPoint || std::max(columns, rows) > kFarthestBearing) return kBearings - 1;
  return std::max(columns, rows) * (kFarthestBearing + 1) + std::min(columns, rows);
}

/// The file holds these in order, as little-endian 16-bit integers.
template <class Number>
struct Layers {
  template <int Rows, int Columns>
  using Matrix = std::array<std::array<Number, Columns>, Rows>;

  Matrix<kLineRows, kChannels> lines;
  Matrix<kFeatures, kHidden> hidden;
  Matrix<kRoles, kHidden> hidden_bias;
  Matrix<kHidden, kLastUnits> last;
  std::array<Number, kLastUnits> last_bias;
  std::array<Number, kLastUnits> value;  ///< Of the bent units.
  Matrix<kHidden, kFeatures> question;
  std::array<Number, kFeatures> question_bias;
  Matrix<2, kBearings> recency;  ///< From the last move, and from the one before.
};
using Weights = Layers<std::int16_t>;
inline constexpr std::size_t kWeightCount = sizeof(Weights) / sizeof(std::int16_t);

/// Those built into the program.
[[nodiscard]] const Weights& trained_weights();

}  // namespace parlour::gomoku
