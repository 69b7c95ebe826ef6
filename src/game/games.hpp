// What every game can do, cards and boards alike, and the table of the games that there are.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/position.hpp"
#include "game/record.hpp"

namespace parlour {

enum class Seating : std::uint8_t {
  Duel,   ///< Two seats against each other. Either may be a computer's, there may be clocks, and wins are counted.
  Table,  ///< As many people as the "seats" option says, against the house.
};

struct Game {
  const GameInfo* info;
  Seating seating;
  bool seed_deals;  ///< The seed decides the cards, and so is part of what makes a game that game.
  /// The options written out in full, defaults included. Throws OptionError.
  Options (*complete)(const Options& options);
  /// Cuts a list of moves as people write it.
  std::vector<std::string> (*split_moves)(std::string_view list);
  /// Replays a record, and gives it every option, every seat, its moves in standard notation and its ending. Throws
  /// InputError, with the number of a wrong move and the reason.
  Record (*check)(Record record);
  /// Checks a record without moves, and draws the opening that its options may ask for.
  Record (*open)(Record record);
  /// How each seat did in a game that is over.
  Night::Scores (*scores)(const Record& record);
  /// The first position of a board game; null for any other.
  PositionPtr (*start)(const Options& options) = nullptr;
};

/// In the order of the title scene.
[[nodiscard]] std::span<const Game> games();
/// By name or alias, in any case. Throws OptionError, naming the games that there are.
[[nodiscard]] const Game& find_game(std::string_view name);
[[nodiscard]] inline const Game& find_game(const GameId& id) { return find_game(id.name); }
/// Game::check, by the record's own game.
[[nodiscard]] Record checked(Record record);

}  // namespace parlour
