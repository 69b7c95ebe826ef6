#include "library/habits.hpp"

#include <algorithm>
#include <map>

namespace parlour {
namespace {

struct Stretch {
  std::array<Accuracy, kPhases> phases{};
  std::map<ReasonKind, double> costs{};
};

Stretch stretch_of(std::span<const store::Graded> games) {
  Stretch stretch;
  for (const store::Graded& game : games) {
    for (std::size_t phase = 0; phase < kPhases; ++phase) stretch.phases[phase] += game.phases[phase];
    for (const Slip& slip : game.faults) stretch.costs[slip.kind] += slip.cost / static_cast<double>(games.size());
  }
  return stretch;
}

}  // namespace

Habits habits_of(std::span<const store::Graded> games) {
  constexpr std::size_t kLongestStretch = 20;
  constexpr std::size_t kFewestToCompare = 6;
  games = games.last(std::min(games.size(), 2 * kLongestStretch));
  const std::size_t earlier = games.size() < kFewestToCompare ? 0 : games.size() / 2;
  Stretch before = stretch_of(games.first(earlier));
  const Stretch now = stretch_of(games.subspan(earlier));
  Habits habits{games.size() - earlier, now.phases, before.phases};
  for (const auto& [kind, cost] : now.costs)
    habits.costliest.push_back({kind, cost, earlier == 0 ? std::nullopt : std::optional(before.costs[kind])});
  std::ranges::stable_sort(habits.costliest, std::greater{}, &Habit::cost);
  return habits;
}

}  // namespace parlour
