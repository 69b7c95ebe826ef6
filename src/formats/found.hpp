// What every reader is told and what it hands back. Readers know no legality: the caller replays each record.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "rules/game_info.hpp"
#include "system/files.hpp"

namespace parlour::formats {

inline constexpr int kDeepestNesting = 2000;

/// What the player says a file holds, whatever the file says itself.
struct Overrule {
  std::optional<GameId> game;
  Options options;
  /// The board games that a transcript's tags may name, besides those that it can guess.
  std::vector<const GameInfo*> known{};
};

/// One game of a file.
struct Found {
  Record record;
  Phrase error;                          ///< Why this game cannot be read; empty if it can.
  std::vector<Phrase> notes;             ///< What was left out or assumed, for the player.
  bool game_guessed = false;             ///< A bare list of moves does not say which game it is.
  std::vector<std::string> other_rules;  ///< To try in turn, where the file names no rules and the default fails.
};

/// Takes the games one by one, so that a large file is never held as records all at once.
using Sink = std::function<void(Found)>;

}  // namespace parlour::formats
