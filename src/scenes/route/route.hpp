// The places that a screen can ask to go to. Screens do not know each other: the router makes them.
#pragma once

#include <optional>
#include <variant>

#include "engine/coach/reason.hpp"
#include "formats/files.hpp"
#include "session/session.hpp"
#include "session/study/subject.hpp"

namespace parlour::scenes {

/// Which stored games the library and its statistics are about.
struct Search {
  std::optional<GameId> game;
  std::string player;  ///< As typed.
};

namespace route {

// These take the place of every screen.
struct Title {
  std::optional<GameId> focus{};
};
struct Table {
  Start start;
};
/// A table too, but over a game in progress it asks first, and Ctrl+Z at the new table brings that back.
struct Offer {
  Start start;
  std::function<void()> then{};  ///< Runs if the game is sat down to.
};
/// The same for a game from a file, with what there is to say about it.
struct Opened {
  OpenedGame game;
};
/// The same for the game on the clipboard. A bare list of moves is taken to be like `current`.
struct Paste {
  std::optional<Record> current{};
};

// These open over the present screen, and Esc comes back.
struct Setup {
  GameId game;
  std::optional<Record> like{};  ///< It opens on this game's choices, and else on the last ones.
};
struct Lesson {
  GameId game;
  Options options{};  ///< Those chosen so far, for a game whose rules they change altogether.
};
/// Blackjack's.
struct School {
  enum class Door : std::uint8_t { Path, Drill };
  Player pupil;
  Options table{};  ///< The free drill's rules. The simple game has a path of its own.
  Door door = Door::Path;
};
struct Review {
  Resumed game;
  bool at_turning_point = false;
};
/// The front page; or with `kind` or `resume`, the board.
struct Puzzles {
  std::optional<GameId> game{};
  std::optional<ReasonKind> kind{};  ///< The player's own mistakes of this kind in that game, and then shipped ones.
  bool resume = false;               ///< Their mistakes that are due, or else where they left off.
};
struct Progress {
  std::optional<GameId> game{};
};
struct Ladder {
  GameId game;
};
struct Medals {
  Player member;
  GameId game;
};
struct NightSetup {};
struct PastNights {};
struct Scoreboard {
  Record game;  ///< The night's latest.
  std::function<void()> resume;
};
struct Games {
  std::string collection{};  ///< It opens on this one, as soon as it has a game.
};
struct Statistics {
  Search* search;  ///< The library's, which lies below.
};
struct Viewer {
  StoredGame game;
};
struct Study {
  Subject subject;
  bool viewer = false;  ///< It is announced as the library's viewer.
};
struct Editor {
  Record record;  ///< It opens on this game's last position.
};
struct Practise {
  Record study;
  Side side;
};
struct Engines {};
struct ChooseFile {
  Phrase title;
  std::string name{};                     ///< For a file to be written; with none, one that exists is chosen.
  std::vector<std::string> extensions{};  ///< With their dots.
  /// Returns a notice, or nothing. If it throws InputError, the choice is made again.
  std::function<Phrase(const std::filesystem::path&)> take{};
};
struct OpenFile {};
struct SaveFile {
  Record game;
};
struct Settings {};

}  // namespace route

using Route = std::variant<route::Title, route::Table, route::Offer, route::Opened, route::Paste, route::Setup,
                           route::Lesson, route::School, route::Review, route::Puzzles, route::Progress, route::Ladder,
                           route::Medals, route::NightSetup, route::PastNights, route::Scoreboard, route::Games,
                           route::Statistics, route::Viewer, route::Study, route::Editor, route::Practise,
                           route::Engines, route::ChooseFile, route::OpenFile, route::SaveFile, route::Settings>;

}  // namespace parlour::scenes
