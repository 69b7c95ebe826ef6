// When a piece of thinking must end.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

namespace parlour::gomoku {

struct Budget {
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t nodes = kNoLimit;
  std::optional<Clock::time_point> deadline{};
  std::stop_token stop{};

  [[nodiscard]] bool interrupted() const { return stop.stop_requested() || (deadline && Clock::now() >= *deadline); }

  /// `taken` of `parts` equal shares of the nodes, and of the time that is left.
  [[nodiscard]] Budget share(int taken, int parts) const {
    Budget part = *this;
    if (nodes != kNoLimit) part.nodes = nodes / parts * taken;
    if (deadline) part.deadline = *deadline - (*deadline - Clock::now()) * (parts - taken) / parts;
    return part;
  }
};

/// Counts one thread's nodes against a budget.
class Meter {
 public:
  explicit Meter(Budget budget) : budget_(std::move(budget)) {}

  /// Counts a node, and now and then looks at the clock.
  void tick(std::uint64_t nodes = 1) {
    nodes_ += nodes;
    if (nodes_ < next_look_) return;
    next_look_ = std::min(nodes_ + kNodesPerLook, budget_.nodes);
    spent_ = nodes_ >= budget_.nodes || budget_.interrupted();
  }
  [[nodiscard]] bool spent() const { return spent_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t kNodesPerLook = 128;

  Budget budget_;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  bool spent_ = false;
};

}  // namespace parlour::gomoku
