// What a stone on an empty cell would make: along one line (a Shape), and along all four together (a Threat).
// The tables are worked out from each rule set's definition of a five, the first time that it is played.
#pragma once

#include <array>
#include <cstdint>

#include "rules/gomoku/rule_set.hpp"

namespace parlour::gomoku {

/// A four wins with one more stone, and an open four cannot be stopped. One more stone turns a three into a four and
/// an open three into an open four, and so on down. Wide and Widest have more cells on which to take that step.
enum class Shape : std::uint8_t {
  Dead,
  Foul,
  One,
  OpenOne,
  OpenOneWide,
  OpenOneWidest,
  Two,
  TwoWide,
  OpenTwo,
  OpenTwoWide,
  OpenTwoWidest,
  Three,
  ThreeWide,
  OpenThree,
  OpenThreeWide,
  Four,
  OpenFour,
  Five
};
inline constexpr int kShapes = static_cast<int>(Shape::Five) + 1;

enum class Threat : std::uint8_t {
  None,
  Quiet,  ///< No threat yet, but enough for the cell to be worth a look.
  OpenThree,
  DoubleThree,
  Four,
  FourAndMore,  ///< A four that also builds another line.
  FourThree,
  OpenFour,  ///< Or two fours.
  Five,
  Foul  ///< An overline or a double four. A double three takes a closer look: see Board::is_legal.
};
inline constexpr int kThreats = static_cast<int>(Threat::Foul) + 1;

/// Two bits for each of the five cells on either side of an empty one, and for that cell in the middle.
using LineWindow = std::uint32_t;
enum class Mark : std::uint8_t { Empty, Black, White, Edge };
inline constexpr int kReach = 5;
[[nodiscard]] constexpr Mark mark_of(Side side) { return side == Side::First ? Mark::Black : Mark::White; }

/// The stones that touch a cell along one line.
enum class Touch : std::uint8_t { None, Black, White, BothBlack, BothWhite, OneEach };
inline constexpr int kTouches = static_cast<int>(Touch::OneEach) + 1;

/// All that is kept of one line through an empty cell: each side's Shape, and the Touch.
enum class LineCode : std::uint16_t {};
inline constexpr int kLineCodes = kTouches * kShapes * kShapes;
[[nodiscard]] constexpr Shape shape_of(LineCode code, Side side) {
  return static_cast<Shape>(static_cast<int>(code) / (side == Side::First ? kShapes : 1) % kShapes);
}
[[nodiscard]] constexpr Touch touch_of(LineCode code) {
  return static_cast<Touch>(static_cast<int>(code) / (kShapes * kShapes));
}

/// A count of each kind of shape at a cell, packed so that the tallies of its four lines simply add up.
/// Black's is the low half.
using Tally = std::uint32_t;

class Patterns {
 public:
  [[nodiscard]] static const Patterns& of(Rules rules);
  explicit Patterns(Rules rules);

  /// How far along a line a stone can change a shape.
  [[nodiscard]] int reach() const { return reach_; }

  [[nodiscard]] LineCode code(LineWindow window) const {
    const auto& before = before_[window % kHalfWindows];
    const auto& after = after_[(window >> (2 * kReach + 2)) % kHalfWindows];
    const int black = static_cast<int>(shapes_[0][before[0]][after[0]]);
    const int white = static_cast<int>(shapes_[1][before[1]][after[1]]);
    return static_cast<LineCode>(touches_[(window >> (2 * kReach - 2)) % 64] + black * kShapes + white);
  }

  [[nodiscard]] Tally tally(LineCode code) const { return tallies_[static_cast<int>(code)]; }
  [[nodiscard]] Threat threat(Tally tally, Side side) const { return threats_[index(side)][half(tally, side)]; }
  [[nodiscard]] static int open_threes(Tally tally, Side side) { return half(tally, side) / kThreeUnit % 5; }

  /// The ways in which the cells on one side of a stone can look to its owner.
  static constexpr int kFlanks = 128;

 private:
  static constexpr int kHalfWindows = 1 << (2 * kReach);
  // A tally's digits, lowest first: lesser shapes, open threes, half fours, fouls, fives.
  static constexpr int kThreeUnit = 9;
  static constexpr int kFourUnit = kThreeUnit * 5;
  static constexpr int kFoulUnit = kFourUnit * 17;
  static constexpr int kFiveUnit = kFoulUnit * 5;

  static int half(Tally tally, Side side) { return static_cast<int>((tally >> (16 * index(side))) & 0xFFFFU); }
  static int tally_of(Shape shape, bool fouls);
  static Threat threat_of(int tally, bool fouls);

  int reach_;
  std::array<std::array<std::uint8_t, 2>, kHalfWindows> before_{};
  std::array<std::array<std::uint8_t, 2>, kHalfWindows> after_{};
  std::array<std::uint16_t, 64> touches_{};
  std::array<std::array<std::array<Shape, kFlanks>, kFlanks>, 2> shapes_{};
  std::array<Tally, kLineCodes> tallies_{};
  std::array<std::array<Threat, kFiveUnit * 5>, 2> threats_{};
};

}  // namespace parlour::gomoku
