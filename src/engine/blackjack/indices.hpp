// The true counts at which the chart's play gives way to another, worked out for one table's rules.
#pragma once

#include <stop_token>

#include "engine/blackjack/chart.hpp"

namespace parlour::blackjack {

/// No index lies further from zero.
inline constexpr int kFurthestIndex = 10;

/// Where both are allowed: `play` at a true count of `index` or above, and `otherwise` below it.
struct Index {
  std::optional<Situation> situation;  ///< None is insurance.
  Action play = Action::Insure;
  Action otherwise = Action::Decline;
  int index = 0;

  [[nodiscard]] Action at(int true_count) const { return true_count >= index ? play : otherwise; }
  bool operator==(const Index&) const = default;
};

using Indices = std::vector<Index>;

/// Insurance, and then those that gain most. None under the `simple` rules. It takes about a second; once stopped, the
/// answer is worthless.
[[nodiscard]] Indices work_out_indices(const Rules& rules, const std::stop_token& stop = {});

}  // namespace parlour::blackjack
