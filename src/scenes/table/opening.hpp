// The ways to a table, and back.
#pragma once

#include "game/record.hpp"
#include "library/writer.hpp"
#include "scenes/house.hpp"

namespace parlour::scenes {

/// Plays on from `record` as a new game in the library, as for flags, a file or a paste.
void start_game(House& house, const Record& record);

/// The same, but over an unfinished game of that kind it asks first, and Ctrl+Z at the new table brings that back.
void start_asking_first(House& house, const Record& record);

/// Takes up the stored game itself.
void resume_game(House& house, GameKey key, const Record& record);

/// Starts the game on the clipboard, or says why there is none. A bare list of moves is taken to be like `current`.
void paste_game(House& house, const std::optional<Record>& current);

void show_title(House& house, const std::optional<GameId>& focus = {});

/// The question that comes before a game in progress is given up.
void confirm_new_game(ui::Stage& stage, std::function<void()> yes);

}  // namespace parlour::scenes
