// A player's rating from game to game, among those of the characters.
#pragma once

#include "library/careers.hpp"
#include "ui/widgets.hpp"

namespace parlour::scenes {

/// `career` outlives it. Before the first rated game it shows the characters, and says what is to come.
[[nodiscard]] ui::Widget rating_graph(const Career& career);

/// "between Cat and Fox".
[[nodiscard]] Phrase place_among_characters(const GameId& game, int rating);
/// "up 140 in 30 days"; empty where nothing has changed, or there is only one rated game.
[[nodiscard]] Phrase recent_change(const Career& career, Stamp now);

}  // namespace parlour::scenes
