// A game is its setup and its tree of moves, played by people. This is all that is stored or exported, for every game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "game/clock.hpp"
#include "game/move_tree.hpp"
#include "game/player.hpp"
#include "rules/board.hpp"
#include "rules/game_info.hpp"

namespace parlour {

/// The help that was taken in a game. Once set, a mark stays, whatever is undone.
struct Assistance {
  bool hints = false;
  bool undo = false;
  bool operator==(const Assistance&) const = default;
};

struct Ending {
  /// The values are stored. A Pause is a sitting at cards between its rounds: all is settled, and it may go on.
  enum class Cause : std::uint8_t { Board, Resigned, Time, Foul, Agreed, Stated, Pause };

  Cause cause = Cause::Board;
  std::optional<std::size_t> winner{};  ///< A seat, counted from zero. None is a draw.

  [[nodiscard]] static Ending lost_by(Seat loser, Cause cause) { return {cause, index(other(loser))}; }
  /// Whether the moves alone lead to it, so that a replay finds it again.
  [[nodiscard]] bool by_the_rules() const { return cause == Cause::Board || cause == Cause::Pause; }
  bool operator==(const Ending&) const = default;
};

/// Each game of a games night carries the night so far, so the two are stored and resumed as one. Who meets whom, and
/// at what, follows from this: see NightStanding.
struct Night {
  struct Event {
    GameId game;
    Options options{};
    bool operator==(const Event&) const = default;
  };
  /// How each seat did in one game: more is better.
  using Scores = std::vector<std::int64_t>;

  std::vector<Player> players{};
  std::vector<Event> programme{};
  int laps = 1;           ///< How often all meet all at each event. None is a knockout.
  bool plays_off = true;  ///< Or else the cup is shared, as in the nights that release 1.0 finished.
  std::vector<Scores> earlier{};
  bool operator==(const Night&) const = default;
};

/// A player's rating, and how far it may be from the truth.
struct Rating {
  int value = 0;
  int deviation = 0;
  bool operator==(const Rating&) const = default;
};

/// What a file says about the occasion of a game.
struct Details {
  std::string event{};
  std::string round{};
  std::string place{};
  std::vector<std::string> ranks{};  ///< By seat, or none.
  bool operator==(const Details&) const = default;
};

struct Record {
  GameId game;
  Options options;  ///< Those that the game's GameInfo lists.
  Seed seed{};
  MoveTree moves;               ///< Passes included.
  int given_moves = 0;          ///< How many of them are a drawn opening, which undo leaves alone.
  std::vector<Player> players;  ///< By seat.
  std::string date;             ///< When it was played: YYYY, YYYY-MM or YYYY-MM-DD, or empty.
  Assistance assistance{};
  std::optional<Clocks> clocks{};
  std::optional<Ending> ending{};  ///< Game::check adds the one that the rules give.
  std::optional<Night> night{};
  Details details{};
  bool from_start = false;  ///< Every move was made here, from the usual start. Only such a game earns anything.
  std::optional<Seat> hints_for{};  ///< The only seat that may ask for a hint.
  /// By seat, where two of the household meet: as they stood at the start, so that neither's career needs the other's.
  std::array<std::optional<Rating>, 2> ratings{};

  /// Whether there is no more to play.
  [[nodiscard]] bool finished() const { return ending && ending->cause != Ending::Cause::Pause; }
  /// Whether it has a move or an ending that was not dealt to it.
  [[nodiscard]] bool begun() const { return moves.size() > static_cast<std::size_t>(given_moves) || finished(); }
  bool operator==(const Record&) const = default;
};

}  // namespace parlour
