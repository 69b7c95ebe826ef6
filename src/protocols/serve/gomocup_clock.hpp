// A Gomocup manager's time limits, and how much of them one move may take.
#pragma once

#include <chrono>
#include <optional>

namespace parlour::serving {

struct GomocupClock {
  using Milliseconds = std::chrono::milliseconds;

  std::optional<Milliseconds> turn{};   ///< Zero is "at once".
  std::optional<Milliseconds> match{};  ///< Zero is "no limit".
  std::optional<Milliseconds> left{};   ///< Of the match, as the manager last said. It may be negative.
  Milliseconds spent{};                 ///< In this game, for a manager that never says what is left.

  void start_game();
  void spend(Milliseconds time);

  /// The time to search for. `own` is our own limit, if we have one; none leaves the search to its level.
  [[nodiscard]] std::optional<Milliseconds> budget(std::optional<Milliseconds> own) const;
};

}  // namespace parlour::serving
