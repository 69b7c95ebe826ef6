#include "rules/gomoku/renju.hpp"

#include <algorithm>

#include "rules/gomoku/rule_set.hpp"

namespace parlour::gomoku {
namespace {

Run black_run(const StoneGrid& grid, Cell cell, Direction direction) {
  return grid.run_through(cell, direction, Side::First);
}

bool completes_five(const StoneGrid& grid, Cell cell, Direction direction) {
  return grid.is_empty(cell) && black_run(grid, cell, direction).length == kFive;
}

bool makes_five(const StoneGrid& grid, Cell cell) {
  return std::ranges::any_of(kLineDirections, [&](Direction way) { return completes_five(grid, cell, way); });
}

/// How many ends of `run` would make exactly five.
int winning_ends(const StoneGrid& grid, const Run& run) {
  return (completes_five(grid, run.before(), run.direction) ? 1 : 0) +
         (completes_five(grid, run.after(), run.direction) ? 1 : 0);
}

/// Both ends of four adjacent stones complete the same four; those of a shorter run complete two different ones.
int fours_along(const StoneGrid& grid, const Run& run) {
  const int ends = winning_ends(grid, run);
  return run.length == kFive - 1 ? std::min(ends, 1) : ends;
}

bool makes_straight_four(const StoneGrid& grid, Cell cell, Direction direction) {
  if (!grid.is_empty(cell)) return false;
  const Run run = black_run(grid, cell, direction);
  const auto open = [&](Cell end, int outward) {
    return grid.is_empty(end) && grid.at(stepped(end, direction, outward)) != Side::First;
  };
  return run.length == kFive - 1 && open(run.before(), -1) && open(run.after(), 1);
}

bool looks_like_three(const StoneGrid& grid, const Run& run) {
  return makes_straight_four(grid, run.before(), run.direction) ||
         makes_straight_four(grid, run.after(), run.direction);
}

bool is_true_three(const StoneGrid& grid, const Run& run) {
  return std::ranges::any_of(std::array{run.before(), run.after()}, [&](Cell end) {
    return makes_straight_four(grid, end, run.direction) && !makes_five(grid, end) && !renju_foul(grid, end);
  });
}

/// Every foul takes four black stones within reach of the cell, which spares most cells the full question.
bool has_company(const StoneGrid& grid, Cell cell) {
  int stones = 0;
  for (const Direction direction : kLineDirections) {
    for (int step = 1 - kFive; step < kFive; ++step) {
      stones += grid.at(stepped(cell, direction, step)) == Side::First ? 1 : 0;
    }
  }
  return stones >= 4;
}

}  // namespace

std::optional<Refusal> renju_foul(const StoneGrid& grid, Cell cell) {
  if (!has_company(grid, cell) || makes_five(grid, cell)) return std::nullopt;
  StoneGrid played = grid;
  played.put(cell, Side::First);

  std::array<Run, kLineDirections.size()> runs{};
  std::ranges::transform(kLineDirections, runs.begin(), [&](Direction way) { return black_run(played, cell, way); });
  if (std::ranges::any_of(runs, [](const Run& run) { return run.length > kFive; })) return kOverline;

  int fours = 0;
  for (const Run& run : runs) fours += fours_along(played, run);
  if (fours >= 2) return kDoubleFour;

  const auto two_runs = [&](auto are) {
    return std::ranges::count_if(runs, [&](const Run& run) { return are(played, run); }) >= 2;
  };
  if (two_runs(looks_like_three) && two_runs(is_true_three)) return kDoubleThree;
  return std::nullopt;
}

}  // namespace parlour::gomoku
