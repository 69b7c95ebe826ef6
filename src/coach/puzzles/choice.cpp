#include "coach/puzzles/choice.hpp"

#include <cmath>

#include <algorithm>

#include "game/glicko.hpp"
#include "game/ratings.hpp"

namespace parlour {

std::vector<FirstTry> PuzzleProgress::tries_in_order() const {
  std::vector<FirstTry> all;
  all.reserve(tries.size());
  for (const auto& each : tries) all.push_back(each.second);
  std::ranges::stable_sort(all, {}, &FirstTry::when);
  return all;
}

int PuzzleProgress::rating() const {
  constexpr double kPuzzleDeviation = 150;  // A puzzle's rating is only an estimate.
  Glicko player{.rating = 450, .deviation = 250};
  for (const FirstTry& each : tries_in_order()) {
    player = player.after(std::array{Glicko::Game{1.0 * each.rating, kPuzzleDeviation, each.clean ? 1.0 : 0.0}});
    player.rating = std::max<double>(player.rating, kLowestRating);
  }
  return static_cast<int>(std::lround(player.rating));
}

const Puzzle& daily_puzzle(std::span<const Puzzle> shelf, Day day) {
  constexpr int kHardestDaily = 3;
  std::vector<const Puzzle*> pool;
  for (const Puzzle& each : shelf) {
    if (each.grade != kStarter && each.grade <= kHardestDaily) pool.push_back(&each);
  }
  if (pool.empty()) return shelf.front();
  Random(Seed{1}).shuffle(pool);
  return *pool[static_cast<std::size_t>(day.time_since_epoch().count()) % pool.size()];
}

std::vector<Puzzle> by_fitness(std::vector<Puzzle> shelf, const PuzzleProgress& progress, Random& random) {
  constexpr int kEase = 80;  // Below the player, so that about three in five are solved.
  constexpr int kNear = 60;
  const int wanted = progress.rating() - kEase;
  random.shuffle(shelf);
  std::ranges::stable_sort(shelf, {}, [&](const Puzzle& each) {
    return std::tuple(progress.has_met(each.id), progress.solved.contains(each.id),
                      std::abs(each.rating - wanted) / kNear);
  });
  return shelf;
}

std::vector<Puzzle> rush_order(std::vector<Puzzle> shelf, Random& random) {
  constexpr int kLongestRush = 150;
  constexpr int kStep = 30;
  random.shuffle(shelf);
  std::vector<Puzzle> order;
  const int easiest = std::ranges::min_element(shelf, {}, &Puzzle::rating)->rating;
  for (int step = 0; step < kLongestRush && !shelf.empty(); ++step) {
    const auto nearest = std::ranges::min_element(
        shelf, {}, [&](const Puzzle& each) { return std::abs(each.rating - easiest - step * kStep) / (2 * kStep); });
    order.push_back(std::move(*nearest));
    shelf.erase(nearest);
  }
  return order;
}

}  // namespace parlour
