// A Gomocup manager's time limits, and how much of them one move may take.
#pragma once

#include <chrono>
#include <optional>

namespace parlour::play::serving {

struct GomocupClock {
  using Milliseconds = std::chrono::milliseconds;

  std::optional<Milliseconds> turn{};   ///< Zero is "at once".
  std::optional<Milliseconds> match{};  ///< Zero is "no limit".
  std::optional<Milliseconds> left{};   ///< Of the match. It may be negative.

  void start_game() { left = match > Milliseconds{0} ? match : std::nullopt; }
  /// For a manager that does not send `time_left` before each move.
  void spend(Milliseconds time);

  /// The time to search for. `own` is our own limit, if we have one; none leaves the search to its level.
  [[nodiscard]] std::optional<Milliseconds> budget(std::optional<Milliseconds> own) const;
};

}  // namespace parlour::play::serving
