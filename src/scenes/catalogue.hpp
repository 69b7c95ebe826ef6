// The table of what each game looks like: the second of the two tables that a new game joins.
#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "scenes/house.hpp"
#include "store/entry.hpp"

namespace parlour::scenes {

class BoardArt;
class TableScene;

/// A way of showing a game that the player turns on and off, with Ctrl and `letter` or from the menu.
struct ViewSwitch {
  std::string_view name;  ///< Its key among the remembered "view" options, where it stands only while it is on.
  Phrase turn_on;
  Phrase turn_off;
  char letter;
};

/// The section of the settings that holds those switches.
inline constexpr const char* kViewSection = "view";

struct KeyHelp {
  Phrase keys;
  Phrase action;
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

struct SceneEntry {
  GameId game;
  Phrase tagline;  ///< Its line on the title scene until there is something to say.
  /// Its picture on the title scene.
  void (*draw_tile)(ui::Canvas& canvas, ui::Rect rect);
  /// The paragraphs of F1, for these options.
  std::vector<Phrase> (*rules)(const Options& options);
  std::vector<KeyHelp> keys;

  /// A board game gives its art, and the shared board scene does the rest.
  const BoardArt& (*art)(const Options& options, const Options& view) = nullptr;
  std::vector<ViewSwitch> (*switches)(const Options& options) = nullptr;
  std::vector<LessonStep> (*lesson)() = nullptr;

  /// Any other game gives its own table, and a few words on where a stored game stands, such as "1,240 chips".
  std::unique_ptr<TableScene> (*make_table)(House& house) = nullptr;
  Phrase (*standing)(const Record& record) = nullptr;
  /// These two push a scene.
  void (*review)(House& house, const Record& record) = nullptr;
  void (*first_steps)(House& house) = nullptr;
  /// And its own subclass of ViewerScene, for the library.
  std::unique_ptr<ui::Scene> (*make_viewer)(House& house, const store::StoredGame& game) = nullptr;

  /// A line for the setup scene, such as the house edge. It is worked out on a worker.
  Phrase (*setup_note)(const Options& options, const std::stop_token& stop) = nullptr;
};

[[nodiscard]] const SceneEntry& scene_entry(const GameId& game);

}  // namespace parlour::scenes
