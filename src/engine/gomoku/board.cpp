#include "engine/gomoku/board.hpp"

#include <utility>

#include "base/random.hpp"

namespace parlour::gomoku {
namespace {

/// Which line of a direction a point lies on, and how far along it.
struct LinePlace {
  std::uint8_t line;
  std::uint8_t along;
};

constexpr auto kLinePlaces = [] {
  std::array<std::array<LinePlace, 4>, kPoints> places{};
  const auto place = [](int line, int along) {
    return LinePlace{static_cast<std::uint8_t>(line), static_cast<std::uint8_t>(along)};
  };
  for (int i = 0; i < kPoints; ++i) {
    const auto [column, row] = cell_of(static_cast<Point>(i));
    places[i] = {place(row, column), place(column, row), place(column - row + kLargestBoard - 1, column),
                 place(column + row, column)};
  }
  return places;
}();

constexpr auto kStoneKeys = [] {
  std::array<std::array<std::uint64_t, 2>, kPoints + 1> keys{};
  Random random(Seed{kPoints});
  for (int i = 0; i < kPoints; ++i) keys[i] = {random.next(), random.next()};
  return keys;
}();
constexpr std::uint64_t kTurnKey = Random(Seed{kPoints + 1}).next();

constexpr int kMostChangesPerMove = 1 + 4 * 2 * kReach;

/// The low bit of each empty cell's Mark, for the cells of `window` within `reach` of its middle.
unsigned empty_neighbours(LineWindow window, int reach) {
  constexpr unsigned kNeighbours = 0x155155;
  constexpr unsigned kFarthest = 0x100001;
  return ~(window | (window >> 1U)) & (reach == kReach ? kNeighbours : kNeighbours - kFarthest);
}

/// From the middle of a window to the cell whose Mark holds the lowest of `bits`.
int offset_of_first(unsigned bits) { return std::countr_zero(bits) / 2 - kReach; }

Point point_along(Point point, int direction, int steps) {
  const Direction way = kLineDirections[direction];
  return static_cast<Point>(index(point) + steps * (way.rows * kLargestBoard + way.columns));
}

}  // namespace

Board::Board(const Position& position)
    : patterns_(&Patterns::of(position.rules())),
      rules_(position.rules()),
      grid_(position.grid()),
      to_move_(position.to_move()),
      frames_(1) {
  const int size = grid_.size();
  for (auto& direction : lines_) direction.fill(~std::uint64_t{0});
  std::uint64_t key = Random(derived(Seed{static_cast<std::uint64_t>(rules_)}, size)).next();
  for (int i = 0; i < size * size; ++i) {
    const Cell cell{i % size, i / size};
    toggle_mark(point_at(cell), Mark::Edge);
    if (const auto side = grid_.at(cell)) {
      toggle_mark(point_at(cell), mark_of(*side));
      key ^= kStoneKeys[index(point_at(cell))][index(*side)];
    }
  }
  for (const Move move : grid_.placements()) add_spot(point_at(move.cell));
  frames_[0].key = Key{to_move_ == Side::First ? key : key ^ kTurnKey};
  if (const auto last = position.last_stone()) frames_[0].move = point_at(*last);
}

void Board::add_spot(Point point) {
  Spot& added = spots_[index(point)];
  added.point = point;
  for (int direction = 0; direction < 4; ++direction) {
    added.lines[direction] = patterns_->code(window(point, direction));
    added.tally += patterns_->tally(added.lines[direction]);
  }
  for (const Side side : {Side::First, Side::Second}) {
    added.threats[index(side)] = patterns_->threat(added.tally, side);
    frames_[0].cells[index(side)][static_cast<int>(threat(point, side))].add(point);
  }
  frames_[0].empties.add(point);
}

Key Board::key_after(Point point) const {
  return Key{static_cast<std::uint64_t>(key()) ^ kStoneKeys[index(point)][index(to_move_)] ^ kTurnKey};
}

LineWindow Board::window(Point point, int direction) const {
  const LinePlace place = kLinePlaces[index(point)][direction];
  return static_cast<LineWindow>(lines_[direction][place.line] >> (2 * place.along));
}

void Board::toggle_mark(Point point, Mark mark) {
  for (int direction = 0; direction < 4; ++direction) {
    const LinePlace place = kLinePlaces[index(point)][direction];
    lines_[direction][place.line] ^= static_cast<std::uint64_t>(mark) << (2 * (place.along + kReach));
  }
}

PointSet Board::spoilers(Point point, Side side, Threat least) const {
  PointSet found;
  found.add(point);
  for (int direction = 0; direction < 4; ++direction) {
    const LineCode line = spot(point).lines[direction];
    if (shape_of(line, side) < Shape::Four) continue;
    const Tally others = spot(point).tally - patterns_->tally(line);
    const LineWindow marks = window(point, direction);
    for (unsigned left = empty_neighbours(marks, patterns_->reach()); left != 0; left &= left - 1) {
      const LineWindow blocked = marks | (static_cast<unsigned>(mark_of(other(side))) << std::countr_zero(left));
      const Threat rest = patterns_->threat(others + patterns_->tally(patterns_->code(blocked)), side);
      if (rest < least || rest == Threat::Foul) found.add(point_along(point, direction, offset_of_first(left)));
    }
  }
  return found;
}

// Each step has a loop of its own: in one loop, the processor would wait on a long chain of look-ups for every cell.
std::span<const SpotChange> Board::foresee(Point point) {
  const std::size_t start = now().changes_end;
  if (std::exchange(foreseen_, point) == point) return {changes_.data() + start, foreseen_count_};
  if (changes_.size() < start + kMostChangesPerMove) changes_.resize(2 * (start + kMostChangesPerMove));
  SpotChange* const first = changes_.data() + start;
  SpotChange* change = first;
  *change++ = {spot(point), spot(point).tally, {}, spot(point).lines[0], 0};

  const Patterns& patterns = *patterns_;
  const auto mark = static_cast<std::uint64_t>(mark_of(to_move_));
#pragma GCC unroll 4
  for (int direction = 0; direction < 4; ++direction) {
    const LinePlace place = kLinePlaces[index(point)][direction];
    // From the start of the first neighbour's window, so that `point` is the eleventh cell.
    const std::uint64_t marks =
        std::rotr(lines_[direction][place.line], 2 * (place.along - kReach)) | (mark << (4 * kReach));
    const auto around = static_cast<LineWindow>(marks >> (2 * kReach));
    for (unsigned left = empty_neighbours(around, patterns.reach()); left != 0; left &= left - 1) {
      const Spot& there = spot(point_along(point, direction, offset_of_first(left)));
      const LineCode line = patterns.code(static_cast<LineWindow>(marks >> std::countr_zero(left)));
      const bool differs = line != there.lines[direction];
      change->before = there;
      change->line = line;
      change->direction = direction;
      change += differs ? 1 : 0;
    }
  }
  for (SpotChange& each : std::span(first + 1, change)) {
    each.tally = each.before.tally + patterns.tally(each.line) - patterns.tally(each.before.lines[each.direction]);
    each.threats = {patterns.threat(each.tally, Side::First), patterns.threat(each.tally, Side::Second)};
  }
  foreseen_count_ = change - first;
  return {first, change};
}

void Board::play(Point point) {
  const auto changes = point == kNoPoint ? std::span<const SpotChange>() : foresee(point);
  const Key next_key = key_after(point);
  const Side mover = std::exchange(to_move_, other(to_move_));
  foreseen_ = kNoPoint;
  frames_.push_back(frames_.back());
  Frame& frame = frames_.back();
  frame.key = next_key;
  frame.move = point;
  frame.changes_end += changes.size();
  if (point == kNoPoint) return;

  frame.empties.remove(point);
  for (const Side side : {Side::First, Side::Second}) {
    frame.cells[index(side)][static_cast<int>(threat(point, side))].remove(point);
  }
  for (const SpotChange& change : changes.subspan(1)) {
    const Point there = change.before.point;
#pragma GCC unroll 2
    for (int side = 0; side < 2; ++side) {
      frame.cells[side][static_cast<int>(change.before.threats[side])].remove(there);
      frame.cells[side][static_cast<int>(change.threats[side])].add(there);
    }
    Spot& changed = spots_[index(there)];
    changed.lines[change.direction] = change.line;
    changed.tally = change.tally;
    changed.threats = change.threats;
  }
  grid_.put(cell_of(point), mover);
  toggle_mark(point, mark_of(mover));
}

void Board::undo() {
  foreseen_ = kNoPoint;
  to_move_ = other(to_move_);
  if (const Point point = now().move; point != kNoPoint) {
    for (const SpotChange& change : changes_at(ply())) spots_[index(change.before.point)] = change.before;
    grid_.remove(cell_of(point));
    toggle_mark(point, mark_of(to_move_));
  }
  frames_.pop_back();
}

}  // namespace parlour::gomoku
