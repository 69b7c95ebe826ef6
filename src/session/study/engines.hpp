// The outside engines that have been added in the settings. Only a player's choice ever starts one.
#pragma once

#include "library/library.hpp"

namespace parlour {

/// By name. Each has an OutsideEngine for its role.
[[nodiscard]] std::vector<Player> known_engines(Library& library);
/// Those whose protocol can take this game's setup.
[[nodiscard]] std::vector<Player> engines_for(Library& library, const Record& record);
/// In place of any with its name.
void keep_engine(Library& library, const Player& engine);
void forget_engine(Library& library, const Player& engine);

/// Starts it and asks it for one move, which is returned. Throws InputError with the cause of a failure.
[[nodiscard]] std::string try_engine(const OutsideEngine& engine, const std::stop_token& stop);

}  // namespace parlour
