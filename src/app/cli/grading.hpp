// The flags that say how Blackjack is played or graded.
#pragma once

#include "app/common/arguments.hpp"
#include "engine/blackjack/strategy.hpp"

namespace parlour::app {

/// That of --standard, with the table's indices if it needs them.
[[nodiscard]] blackjack::Strategy chosen_strategy(const Options& flags, const blackjack::Rules& rules,
                                                  blackjack::Standard usual);
/// None without --ramp.
[[nodiscard]] std::optional<blackjack::Ramp> chosen_ramp(const Arguments& arguments, const blackjack::Rules& rules);

}  // namespace parlour::app
