// What a game looks like and says of itself: its row in the second of the two tables that a new game joins.
#pragma once

#include <memory>

#include "scenes/parts/board_art.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

struct GameLook;

/// A way of showing a game that the player turns on and off, with Ctrl and `letter` or from the menu.
struct ViewSwitch {
  std::string_view name;  ///< Its key among the settings of the view, where it stands only while it is on.
  Phrase turn_on;
  Phrase turn_off;
  char letter;
};

struct KeyHelp {
  Phrase keys;
  Phrase action;
  std::optional<bool> betting{};  ///< If set, it is only for a table that has betting, or only for one that has none.
};

/// One step of a board game's first lesson.
struct LessonStep {
  Options options;
  std::string_view moves;  ///< Those that lead to the step's position.
  Phrase title;
  Phrase prompt;
  std::string_view answers;  ///< The cells that are marked, any of which will do.
  Phrase moral;              ///< Said once one of them is played.
};

/// How a game is won, in a sentence and a picture.
struct Aim {
  Phrase sentence;
  std::string_view diagram{};  ///< With none, the picture is the game's tile.
  std::vector<Cell> cells{};   ///< Those that the sentence is about.
};

/// A stored game at a glance.
struct Summary {
  struct Line {
    Phrase name;
    std::string figure{};
    bool won = false;
    ui::Paint piece{};
  };

  ui::Paint picture{};
  std::vector<Line> players{};
  Phrase state{};  ///< Empty for a game that has no result to tell.
  Phrase remark{};
};

[[nodiscard]] inline bool has_bets(const Record& record) { return record.options.text("rules") == "casino"; }

/// The screens that depend on a game's kind.
struct Screens {
  using Made = std::unique_ptr<ui::Scene>;

  Made (*table)(House& house, const GameLook& look, const Start& start);
  Made (*review)(House& house, const GameLook& look, const Resumed& game);
  Made (*viewer)(House& house, const GameLook& look, const StoredGame& game);
  Made (*lesson)(House& house, const GameLook& look, const Options& options);
};

/// Makes a screen of type `S` in the form that `Screens` asks for.
template <class S, class... More>
Screens::Made make_screen(House& house, const GameLook& look, const More&... more) {
  return std::make_unique<S>(house, look, more...);
}

[[nodiscard]] Phrase board_standing(const Record& record);
[[nodiscard]] Summary board_summary(const GameLook& look, const Record& record, const Options& view);
/// The keys of every board game, for F1, and then the game's `own`.
[[nodiscard]] std::vector<KeyHelp> board_keys(std::vector<KeyHelp> own = {});

struct GameLook {
  GameId game;
  Phrase tagline;  ///< Its line on the title screen until there is something to say.
  /// Its picture on the title screen.
  void (*draw_tile)(ui::Canvas& canvas, ui::Rect rect);
  /// The paragraphs of F1, for these options.
  std::vector<Phrase> (*rules)(const Options& options);
  std::vector<KeyHelp> keys;
  Aim (*aim)(const Options& options);
  /// What the chosen value of an option means, in plain words.
  Phrase (*explain)(std::string_view option, const Options& options) = nullptr;

  // A board game gives its art, and the screens that boards share do the rest.
  const BoardArt& (*art)(const Options& options, const Options& view) = nullptr;
  std::vector<ViewSwitch> (*switches)(const Options& options) = nullptr;
  std::vector<LessonStep> (*lesson)() = nullptr;

  // Any other game replaces these.
  std::optional<Screens> screens{};
  /// A few words on where a game stands, such as "move 12" or "1,240 chips".
  Phrase (*standing)(const Record& record) = board_standing;
  /// Throws InputError for a game that the rules refuse.
  Summary (*summary)(const GameLook& look, const Record& record, const Options& view) = board_summary;
  /// A line for the setup screen, such as the house edge. It is worked out by a job.
  Phrase (*setup_note)(const Options& options, const std::stop_token& stop) = nullptr;
  /// For the title screen, in place of the ladder's: who is waiting, and which stars a player has earned.
  void (*draw_host)(ui::Canvas& canvas, ui::Rect rect) = nullptr;
  std::vector<bool> (*stars)(House& house, const Player& player) = nullptr;
  /// Where `draw_tile` shows something of betting.
  void (*draw_tile_for_child)(ui::Canvas& canvas, ui::Rect rect) = nullptr;

  [[nodiscard]] auto tile_for(bool betting) const {
    return betting || !draw_tile_for_child ? draw_tile : draw_tile_for_child;
  }
  [[nodiscard]] const Phrase& title() const { return find_game(game).info->title; }
};

}  // namespace parlour::scenes
