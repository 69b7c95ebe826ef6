// What each character is fond of in each game, in words. The engines' tastes.cpp make it so.
#pragma once

#include "engine/level.hpp"
#include "rules/game_info.hpp"

namespace parlour {

/// One line. Where a game's engine has no tastes, it is the character's own.
[[nodiscard]] Phrase style_of(const GameId& game, Level level);

}  // namespace parlour
