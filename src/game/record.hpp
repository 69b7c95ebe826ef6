// A game is its setup and its list of moves. This is that pair, with who played: all that is stored or exported.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/options.hpp"
#include "base/random.hpp"
#include "engine/level.hpp"
#include "game/clock.hpp"
#include "rules/board.hpp"
#include "rules/game_info.hpp"

namespace parlour {

enum class Protocol : std::uint8_t { Gtp, NBoard, Gomocup };
inline constexpr std::array<Named<Protocol>, 3> kProtocols{
    {{"gtp", Protocol::Gtp}, {"nboard", Protocol::NBoard}, {"gomocup", Protocol::Gomocup}}};

struct Human {
  bool operator==(const Human&) const = default;
};
struct Computer {
  Level level;
  bool operator==(const Computer&) const = default;
};
struct OutsideEngine {
  Protocol protocol;
  std::string command;
  bool operator==(const OutsideEngine&) const = default;
};

/// Who makes a seat's moves.
using Control = std::variant<Human, Computer, OutsideEngine>;

/// Reads "human", "computer" (at `level`), "computer:3" or "gtp:COMMAND". Throws OptionError, naming `flag`.
[[nodiscard]] Control parse_control(std::string_view flag, std::string_view text, Level level);
[[nodiscard]] std::string to_text(const Control& control);

struct Participant {
  std::string name;  ///< Empty where none was given.
  Control control = Human{};

  bool operator==(const Participant&) const = default;
};

/// The help that was taken in a game. Once set, a mark stays, whatever is undone.
struct Assistance {
  bool hints = false;
  bool undo = false;

  bool operator==(const Assistance&) const = default;
};

/// How a board game ended before its rules would have ended it.
struct Forfeit {
  enum class Cause : std::uint8_t { Resigned, OutOfTime };
  Cause cause;
  Seat loser;
  bool operator==(const Forfeit&) const = default;
};

/// Each game of a games night carries the match so far, so the two are stored and resumed as one.
struct Night {
  struct Result {
    GameId game;
    std::optional<Seat> winner;  ///< By their seat in the night's first game. None is a draw.
    bool operator==(const Result&) const = default;
  };
  std::vector<Result> earlier;
  bool operator==(const Night&) const = default;
};

struct Record {
  GameId game;
  Options options;  ///< Those that the game's GameInfo lists.
  Seed seed{};
  std::vector<std::string> moves;    ///< In standard notation, passes included.
  int given_moves = 0;               ///< How many of them are a drawn opening, which undo leaves alone.
  std::vector<Participant> players;  ///< By seat.
  std::string date;                  ///< When it was played: YYYY, YYYY-MM or YYYY-MM-DD, or empty.
  Assistance assistance{};
  std::optional<Clocks> clocks{};
  std::optional<Forfeit> forfeit{};
  std::optional<Night> night{};

  bool operator==(const Record&) const = default;
};

}  // namespace parlour
