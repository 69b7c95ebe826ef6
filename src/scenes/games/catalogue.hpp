// The table of what each game looks like.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

[[nodiscard]] const GameLook& look_of(const GameId& game);

}  // namespace parlour::scenes
