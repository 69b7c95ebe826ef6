// The groups of flags that the two programs share, or that a config file may hold for either.
#pragma once

#include "app/common/arguments.hpp"
#include "engine/search.hpp"

namespace parlour::app {

/// --game, --moves, --seed, --data-dir, and the options of every game.
[[nodiscard]] Flags game_flags();
/// --player1, --player2, --hot-seat, --level and the names.
[[nodiscard]] Flags player_flags();
/// --level, --time, --depth and --threads.
[[nodiscard]] Flags search_flags();
[[nodiscard]] Flags window_flags();
[[nodiscard]] Flags every_flag();

[[nodiscard]] Level chosen_level(const Options& flags, Level fallback);
/// --seed, or a fresh one from the system.
[[nodiscard]] Seed chosen_seed(const Options& flags);
/// What `search_flags` ask for.
[[nodiscard]] SearchLimits chosen_limits(const Options& flags, Seed seed);

}  // namespace parlour::app
