#include "engine/gomoku/patterns.hpp"

#include <algorithm>
#include <bit>

namespace parlour::gomoku {
namespace {

/// The cells on one side of a stone, nearest first, as far as the first that its owner cannot use.
struct Flank {
  int room = 0;
  unsigned own = 0;    ///< A bit for each of those cells that holds the owner's stone.
  bool enemy = false;  ///< What ends the room is an enemy stone, not the edge.

  static constexpr unsigned kEnemyBit = Patterns::kFlanks / 2;

  /// A flank with one more of the owner's stones has a higher number.
  [[nodiscard]] int number() const { return static_cast<int>((enemy ? kEnemyBit : 0) | (1U << room) | own); }
  [[nodiscard]] static Flank numbered(unsigned number) {
    const unsigned top = std::bit_floor(number % kEnemyBit);
    return {std::countr_zero(top), number % top, number >= kEnemyBit};
  }

  [[nodiscard]] int run() const { return std::countr_one(own); }
  [[nodiscard]] bool shut() const { return enemy && run() == room; }
  [[nodiscard]] bool is_empty(int at) const { return ((own >> at) & 1U) == 0; }
  [[nodiscard]] Flank with_own(int at) const { return {room, own | (1U << at), enemy}; }
  [[nodiscard]] Flank with_enemy(int at) const { return {at, own % (1U << at), true}; }
};

/// A stone with its two flanks. Its cells are named by their distance from the stone, negative for those before it.
struct FlankedStone {
  Flank before;
  Flank after;

  [[nodiscard]] int length() const { return before.run() + 1 + after.run(); }
  [[nodiscard]] bool wins(LineRule rule) const { return rule.wins(length(), before.shut() && after.shut()); }

  [[nodiscard]] FlankedStone with_own(int cell) const {
    return cell < 0 ? FlankedStone{before.with_own(-cell - 1), after} : FlankedStone{before, after.with_own(cell - 1)};
  }
  [[nodiscard]] FlankedStone with_enemy(int cell) const {
    return cell < 0 ? FlankedStone{before.with_enemy(-cell - 1), after}
                    : FlankedStone{before, after.with_enemy(cell - 1)};
  }

  template <class Test>
  [[nodiscard]] int count_empty(Test test) const {
    int count = 0;
    for (int at = 0; at < before.room; ++at) count += before.is_empty(at) && test(-at - 1) ? 1 : 0;
    for (int at = 0; at < after.room; ++at) count += after.is_empty(at) && test(at + 1) ? 1 : 0;
    return count;
  }

  [[nodiscard]] bool is_four(LineRule rule) const {
    return count_empty([&](int cell) { return with_own(cell).wins(rule); }) > 0;
  }
};

using ShapeTable = std::array<std::array<Shape, Patterns::kFlanks>, Patterns::kFlanks>;

/// The shapes from `least` to `most` are one stone ahead of `grades`, which go by the number of cells that lead there.
struct ShapeStep {
  Shape least;
  Shape most;
  int narrow_ways;
  std::array<Shape, 3> grades;
};
constexpr std::array<ShapeStep, 6> kShapeSteps{
    {{Shape::OpenFour, Shape::OpenFour, 1, {Shape::OpenThree, Shape::OpenThreeWide, Shape::OpenThreeWide}},
     {Shape::Four, Shape::Four, 2, {Shape::Three, Shape::ThreeWide, Shape::ThreeWide}},
     {Shape::OpenThree, Shape::OpenThreeWide, 2, {Shape::OpenTwo, Shape::OpenTwoWide, Shape::OpenTwoWidest}},
     {Shape::Three, Shape::ThreeWide, 3, {Shape::Two, Shape::TwoWide, Shape::TwoWide}},
     {Shape::OpenTwo, Shape::OpenTwoWidest, 4, {Shape::OpenOne, Shape::OpenOneWide, Shape::OpenOneWidest}},
     {Shape::Two, Shape::TwoWide, 4, {Shape::One, Shape::One, Shape::One}}}};

/// `known` already holds every line with more stones than this one.
Shape classify_line(const FlankedStone& line, LineRule rule, bool fouls, const ShapeTable& known) {
  if (line.wins(rule)) return Shape::Five;
  if (line.length() > kFive) return fouls ? Shape::Foul : Shape::Dead;
  if (line.is_four(rule)) {
    if (line.count_empty([&](int cell) { return !line.with_enemy(cell).is_four(rule); }) > 0) return Shape::Four;
    return fouls && line.length() != kFive - 1 ? Shape::Foul : Shape::OpenFour;
  }
  for (const ShapeStep& step : kShapeSteps) {
    const int ways = line.count_empty([&](int cell) {
      const FlankedStone next = line.with_own(cell);
      const Shape shape = known[next.before.number()][next.after.number()];
      return shape >= step.least && shape <= step.most;
    });
    if (ways > 0) return step.grades[std::clamp(ways - step.narrow_ways, 0, 2)];
  }
  return Shape::Dead;
}

void classify_lines(ShapeTable& table, LineRule rule, bool fouls) {
  for (unsigned before = Patterns::kFlanks - 1; before > 0; --before) {
    for (unsigned after = Patterns::kFlanks - 1; after > 0; --after) {
      if (before == Flank::kEnemyBit || after == Flank::kEnemyBit) continue;
      table[before][after] = after > before
                                 ? table[after][before]
                                 : classify_line({Flank::numbered(before), Flank::numbered(after)}, rule, fouls, table);
    }
  }
}

Mark mark_in(unsigned marks, int at) { return static_cast<Mark>((marks >> (2 * at)) & 3U); }

std::uint8_t flank_number(unsigned marks, bool nearest_last, Side side) {
  Flank flank;
  for (; flank.room < kReach; ++flank.room) {
    const Mark mark = mark_in(marks, nearest_last ? kReach - 1 - flank.room : flank.room);
    flank.enemy = mark == mark_of(other(side));
    if (flank.enemy || mark == Mark::Edge) break;
    if (mark != Mark::Empty) flank.own |= 1U << flank.room;
  }
  return static_cast<std::uint8_t>(flank.number());
}

Touch touch_between(Mark before, Mark after) {
  const bool black = before == Mark::Black || after == Mark::Black;
  const bool white = before == Mark::White || after == Mark::White;
  if (black && white) return Touch::OneEach;
  if (black) return before == after ? Touch::BothBlack : Touch::Black;
  if (white) return before == after ? Touch::BothWhite : Touch::White;
  return Touch::None;
}

template <Rules Which>
const Patterns& shared_patterns() {
  static const Patterns patterns(Which);
  return patterns;
}

}  // namespace

const Patterns& Patterns::of(Rules rules) {
  switch (rules) {
    case Rules::Standard: return shared_patterns<Rules::Standard>();
    case Rules::Renju: return shared_patterns<Rules::Renju>();
    case Rules::Caro: return shared_patterns<Rules::Caro>();
    case Rules::CaroOverline: return shared_patterns<Rules::CaroOverline>();
    case Rules::Freestyle: break;
  }
  return shared_patterns<Rules::Freestyle>();
}

Patterns::Patterns(Rules rules) : reach_(rules == Rules::Freestyle ? kReach - 1 : kReach) {
  for (const Side side : {Side::First, Side::Second}) {
    const bool fouls = has_fouls(rules, side);
    const std::size_t own = index(side);
    classify_lines(shapes_[own], line_rule(rules, side), fouls);
    for (unsigned marks = 0; marks < kHalfWindows; ++marks) {
      before_[marks][own] = flank_number(marks, true, side);
      after_[marks][own] = flank_number(marks, false, side);
    }
    for (int code = 0; code < kLineCodes; ++code) {
      tallies_[code] += static_cast<Tally>(tally_of(shape_of(static_cast<LineCode>(code), side), fouls)) << (16 * own);
    }
    for (int tally = 0; tally < kFiveUnit * 5; ++tally) threats_[own][tally] = threat_of(tally, fouls);
  }
  for (unsigned marks = 0; marks < touches_.size(); ++marks) {
    const Touch touch = touch_between(mark_in(marks, 0), mark_in(marks, 2));
    touches_[marks] = static_cast<std::uint16_t>(static_cast<int>(touch) * kShapes * kShapes);
  }
}

int Patterns::tally_of(Shape shape, bool fouls) {
  if (shape == Shape::Five) return kFiveUnit;
  if (shape == Shape::Foul) return kFoulUnit;
  // Where two fours are a foul, one open four must not be mistaken for them: it counts as a four and a half.
  if (shape == Shape::OpenFour) return (fouls ? 3 : 4) * kFourUnit;
  if (shape == Shape::Four) return 2 * kFourUnit;
  if (shape >= Shape::OpenThree) return kThreeUnit;
  if (shape >= Shape::OpenTwo) return 2;
  return shape >= Shape::Two ? 1 : 0;
}

Threat Patterns::threat_of(int tally, bool fouls) {
  const int half_fours = tally % kFoulUnit / kFourUnit;
  const int threes = tally % kFourUnit / kThreeUnit;
  const bool builds = tally % kThreeUnit >= 2;
  if (tally >= kFiveUnit) return Threat::Five;
  if (tally >= kFoulUnit || (fouls && half_fours >= 4)) return Threat::Foul;
  if (half_fours >= 3) return Threat::OpenFour;
  if (half_fours > 0 && threes > 0) return Threat::FourThree;
  if (half_fours > 0) return builds ? Threat::FourAndMore : Threat::Four;
  if (threes > 0) return threes > 1 ? Threat::DoubleThree : Threat::OpenThree;
  return builds ? Threat::Quiet : Threat::None;
}

}  // namespace parlour::gomoku
