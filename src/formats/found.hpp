// What every reader is told and what it hands back. Readers know no legality: the caller replays each record.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "rules/game_info.hpp"

namespace parlour::formats {

inline constexpr int kDeepestNesting = 2000;
/// Of one game's moves, marks and other notes, variations included. It bounds the memory.
inline constexpr std::size_t kMostItems = 1'000'000;
/// More than any line on any board. Readers keep no more, since the replay is sure to refuse one of these.
inline constexpr std::size_t kMostMoves = 1000;

/// What has no field of its own is carried as an SGF property. These two are ours.
inline constexpr std::string_view kTimeTaken = "TS";  ///< The seconds that a move took.
inline constexpr std::string_view kOtherTag = "TG";   ///< At the root: "Name:value", as in one of PGN's tags.

/// What the player says a file holds, whatever the file says itself.
struct Overrule {
  std::optional<GameId> game;
  Options options;
  /// The board games that a transcript's tags may name, besides those that it can guess.
  std::vector<const GameInfo*> known{};
};

/// One game of a file. Its record's ending is the one that the file states.
struct Found {
  Record record;
  Phrase error;                   ///< Why this game cannot be read; empty if it can.
  std::vector<Phrase> notes;      ///< What was left out or assumed, for the player.
  std::vector<Phrase> cuts;       ///< Why variations were cut short.
  bool game_guessed = false;      ///< A bare list of moves does not say which game it is.
  bool rules_guessed = false;     ///< A game of Gomoku that names none.
  bool result_firm = false;       ///< The stated result has been weighed against the board already.
  bool winner_by_turn = false;    ///< The ending's seat 0 is whoever is to move at the end.
  std::size_t room = kMostItems;  ///< Each of the following throws InputError once it is used up.

  NodeId add(NodeId parent, std::string_view move);
  void play(std::string_view move) { add(record.moves.end(), move); }
  void comment(NodeId node, std::string_view text);
  void mark(NodeId node, Mark mark);
  void carry(NodeId node, std::string_view name, std::string_view value);
  /// Unless the value is empty.
  void carry_tag(std::string_view name, std::string_view value);
  /// For the main line's last move, unless it is zero.
  void carry_time(double seconds);
  void use_room();
  [[noreturn]] void refuse_more();
};

/// Takes the games one by one, so that a large file is never held as records all at once.
using Sink = std::function<void(Found)>;

/// Runs `read` on a fresh game and hands that to `sink`; an InputError becomes that game's error.
void deliver(const Sink& sink, const std::function<void(Found&)>& read);

/// The first value of a carried property, or nothing.
[[nodiscard]] std::string carried(const Notes& notes, std::string_view name);

}  // namespace parlour::formats
