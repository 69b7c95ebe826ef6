// The analyses of stored games, and what each whole review comes to, which is read without parsing it.
#pragma once

#include "coach/review.hpp"
#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

struct Analysis {
  std::string subject;
  std::string text;
};
[[nodiscard]] Analysis analysis(Database& database, GameNumber game);
/// Does nothing for a game that has been deleted.
void keep_analysis(Database& database, GameNumber game, const Analysis& analysis);
/// The same, with a grade for each seat or none. Does nothing for a game whose moves are no longer `moves`.
void keep_review(Database& database, GameNumber game, const Analysis& analysis, const std::vector<std::string>& moves,
                 std::string_view coach, const std::vector<Grade>& grades);

struct Graded : Grade {
  GameNumber number{};
  Stamp stamp{};
  Seat seat{};
};
/// Oldest first: all of them, or only so many of those last stored.
[[nodiscard]] std::vector<Graded> graded(Database& database, const Player& player, const GameId& game,
                                         std::optional<std::size_t> latest = {});
/// The finished games that `coach` has not graded, newest first.
[[nodiscard]] std::vector<GameNumber> ungraded(Database& database, const Player& player, const GameId& game,
                                               std::string_view coach);
/// Each is a game and a ply. Newest first.
[[nodiscard]] std::vector<std::pair<GameNumber, std::size_t>> slips_of_kind(Database& database, const Player& player,
                                                                            const GameId& game, ReasonKind kind,
                                                                            std::size_t most);

}  // namespace parlour::store
