// Who is known, and how they have done. The statistics add up those who are listed alike, so that a member's imported
// games count with their own.
#pragma once

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

enum class PlayerId : std::int64_t {};

/// Zero for one who is not known.
[[nodiscard]] PlayerId find_player(Database& database, const Player& player);
/// Adds them unless they are known.
PlayerId enrol(Database& database, const Player& player);
/// Nobody is known as `to` yet.
void rename_player(Database& database, PlayerId player, const Player& to);
/// From the columns `role, name`.
[[nodiscard]] Player player_at(Database& database, const Rows& row, int column);

[[nodiscard]] Tally tally(Database& database, const GameId& game, const Player& player);
/// Oldest first. It reads none of anyone else's games.
[[nodiscard]] std::vector<Bout> bouts(Database& database, const Player& player, std::optional<GameNumber> except = {});
/// The same for a game that may not be stored yet; none if it is no bout.
[[nodiscard]] std::optional<Bout> bout_of(const Record& record, Seat seat, Stamp stamp);
/// The players with the most games first.
[[nodiscard]] std::vector<Standing> standings(Database& database, const Filter& filter, Page page);
/// How `player` has done against each opponent, the most frequent first.
[[nodiscard]] std::vector<Standing> head_to_head(Database& database, const std::optional<GameId>& game,
                                                 const Player& player, Page page);

}  // namespace parlour::store
