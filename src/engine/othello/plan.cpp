#include "engine/othello/plan.hpp"

#include "engine/rungs.hpp"

namespace parlour::othello {
namespace {

constexpr int kNoLimit = std::numeric_limits<int>::max();
constexpr int kMostThreads = 64;
constexpr std::size_t kMegabyte = std::size_t{1} << 20U;

struct Skill {
  int depth;
  int solve_from;  ///< Empty cells.
  Score lapse;     ///< The most by which it misjudges a move.
  int hasty = 0;   ///< How often, in percent, it moves without a look at the reply.
  int liking = 0;  ///< The share of the lapse, in percent, by which it overrates the moves that it is fond of.
  int amends = 0;  ///< The percent by which the lapse then grows, so that the taste leaves it no stronger or weaker.
};

/// Levels 1 and 2 play as novice.hpp says; their rows serve only to judge moves.
constexpr std::array<Skill, 8> kSkills{{{1, 0, 0},
                                        {1, 0, 0},
                                        {2, 2, 20 * kDisc, 50, 30, -4},
                                        {2, 4, 15 * kDisc, 0, 50, -3},
                                        {3, 6, 11 * kDisc, 0, 40, 37},
                                        {4, 8, 8 * kDisc, 0, 45, 42},
                                        {5, 10, 6 * kDisc, 0, 55, 5},
                                        {kNoLimit, kNoLimit, 0}}};

/// About a second. The other sizes have no vector code, and so get less.
constexpr std::uint64_t full_work(int size) { return size == 8 ? 36'000'000 : 16'000'000; }

/// Up to this many discs on the board, even the best player chooses among moves that are almost equal.
constexpr int kOpeningDiscs = 11;
constexpr Score kOpeningLapse = 3 * kDisc / 2;

/// The network of 8 x 8 judges so well that a level must lapse by this much more to stay the player that people know.
constexpr Score kNetworkLapse = 3 * kDisc / 4;

const Skill& skill_of(Level level) { return kSkills[std::clamp(level, kWeakest, kStrongest).value - 1]; }

Plan plan_within(const Position& position, const SearchLimits& limits, std::size_t table_bytes) {
  const Discs<CellSet> discs{position.discs(position.to_move()), position.discs(other(position.to_move()))};
  Plan plan{.passes = playable(discs.mine, discs.theirs, position.empties()) == 0};
  plan.request.size = position.size();
  plan.request.discs = plan.passes ? discs.passed() : discs;
  plan.request.threads = std::clamp(limits.threads, 1, kMostThreads);
  plan.request.budget.stop = limits.stop;

  // A table is never larger than the search can fill.
  plan.table_bytes = std::min(table_bytes, std::size_t{4} << std::min(count(position.empties()), 24));
  if (limits.memory) plan.table_bytes = std::min(plan.table_bytes, *limits.memory / 4);
  if (limits.time) {
    const auto time = std::clamp<std::chrono::milliseconds>(*limits.time, {}, std::chrono::years(1));
    plan.request.budget.deadline = std::chrono::steady_clock::now() + time;
    plan.table_bytes = std::min(plan.table_bytes, static_cast<std::size_t>(time.count() + 1) * kMegabyte / 32);
  }
  return plan;
}

/// From level 7 to level 8: first the lapses fade, and then the work doubles again and again.
void strengthen(Request& request, int steps) {
  constexpr int kStepsOfCare = 45;
  constexpr int kStepsADoubling = 5;
  request.margin = request.margin * std::max(kStepsOfCare - steps, 0) / kStepsOfCare;
  if (steps <= kStepsOfCare) return;
  request.depth = request.solve_from = kNoLimit;
  request.certainty = Certainty::Usual;
  const std::uint64_t least = request.budget.work >> ((Strength::kRung - kStepsOfCare) / kStepsADoubling);
  request.budget.work = doubled(least, (steps - kStepsOfCare) * 10 / kStepsADoubling);
}

}  // namespace

Plan plan_to_judge(const Position& position, const SearchLimits& limits) {
  Skill skill = skill_of(limits.level);
  if (limits.depth) {
    // As in other Othello programs, a depth reaches further at the end of the game, where it is cheap.
    const int depth = std::clamp(*limits.depth, 1, position.size() * position.size());
    skill.depth = std::min(skill.depth, depth);
    skill.solve_from = std::min({skill.solve_from, 3 * depth, std::max(16, depth + 8)});
  }
  const bool by_work = limits.level < kStrongest || (!limits.time && !limits.depth);
  const std::size_t most_bytes = (by_work ? 16 : 32) * kMegabyte;
  Plan plan = plan_within(position, limits, std::min(most_bytes, std::size_t{4096} << std::min(skill.depth, 16)));
  plan.request.depth = skill.depth;
  plan.request.solve_from = skill.solve_from;
  // Bold pruning buys depth, which is no use to a search whose depth is fixed.
  plan.request.certainty = skill.depth == kNoLimit ? Certainty::Usual : Certainty::Careful;
  plan.request.thrifty = by_work;
  if (by_work) plan.request.budget.work = full_work(position.size());
  return plan;
}

Plan plan_to_play(const Position& position, const SearchLimits& limits) {
  Plan plan = plan_to_judge(position, limits);
  Request& request = plan.request;
  request.shuffle = derived(limits.seed, 1);
  const Skill& skill = skill_of(limits.level);
  request.margin = skill.lapse + (skill.lapse > 0 && request.size == 8 ? kNetworkLapse : 0);
  if (Random(derived(limits.seed, 2)).below(100) < skill.hasty) request.depth = 1;
  if (limits.has_taste()) request.margin += request.margin * skill.amends / 100;
  strengthen(request, steps_past_seven(limits));
  if (request.depth == kNoLimit && skill.depth != kNoLimit) {
    plan.table_bytes =
        plan_within(position, limits, std::min<std::size_t>(request.budget.work, 16 * kMegabyte)).table_bytes;
  }
  if (count(request.discs.mine | request.discs.theirs) <= kOpeningDiscs && request.size > 4) {
    request.margin = std::max(request.margin, kOpeningLapse);
  }
  if (limits.has_taste()) plan.liking = request.margin * skill.liking / 100;
  // With no choice to make, only the score is of interest, and nobody should wait for that.
  if (request.thrifty && position.legal_moves().size() == 1) request.budget.work /= 32;
  return plan;
}

Plan plan_to_solve(const Position& position, const SearchLimits& limits) {
  Plan plan = plan_within(position, limits, 64 * kMegabyte);
  plan.request.whole_line = true;
  return plan;
}

}  // namespace parlour::othello
