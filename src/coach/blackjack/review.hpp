// Every decision of a sitting, judged by what it cost.
#pragma once

#include <stop_token>

#include "coach/blackjack/ledger.hpp"
#include "engine/judgement.hpp"

namespace parlour::blackjack {

/// For a choice that costs this share of the bet.
[[nodiscard]] Verdict verdict_of(double cost);

/// In the order of play, leaving out those where only one action was allowed. Stopping cuts the list short.
[[nodiscard]] std::vector<JudgedChoice> judge_choices(const Sitting& sitting, const Strategy& strategy,
                                                      const std::stop_token& stop = {});

/// From 0 to 100: each decision earns 100, falling evenly to nothing at a blunder. None for a seat that made none.
[[nodiscard]] std::optional<double> accuracy_of(std::span<const JudgedChoice> choices, std::size_t seat);

/// The place of the choice that cost most chips, if any cost something.
[[nodiscard]] std::optional<std::size_t> costliest(std::span<const JudgedChoice> choices);

}  // namespace parlour::blackjack
