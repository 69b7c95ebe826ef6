// Collections of games in words, for the library and the explorer.
#pragma once

#include "library/collections.hpp"

namespace parlour::scenes {

[[nodiscard]] Phrase shelf_name(const GameCollection& collection);
/// "1,904".
[[nodiscard]] Phrase grouped(std::size_t number);
[[nodiscard]] Phrase count_of_games(std::size_t games);
/// "Ann – Bo"; for a game that names nobody, its event, which is a study's title.
[[nodiscard]] Phrase players_in_words(const Record& record);
/// Where players get the archives that Parlour may not bring with it.
[[nodiscard]] Phrase where_masters_are(const std::optional<GameId>& game);

}  // namespace parlour::scenes
