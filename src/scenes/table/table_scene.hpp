// What every game's table shares: the heading, the menu, the rules, a new game, storing, and the clipboard.
#pragma once

#include "game/games.hpp"
#include "library/writer.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/page.hpp"

namespace parlour::scenes {

class TableScene : public ui::Scene {
 public:
  /// Called once, straight after construction. `given_up` is the game that Ctrl+Z would bring back.
  void open(GameKey key, const Record& record, std::optional<GameKey> given_up);

  [[nodiscard]] virtual const Record& record() const = 0;
  [[nodiscard]] std::string name() const final { return record().game.name; }
  [[nodiscard]] std::vector<ui::Control> controls() final;

 protected:
  explicit TableScene(House& house) : Scene(house.stage), house_(house) {}

  /// Puts this game on the table, where it stands, in place of any other. Its record has been checked.
  virtual void begin(const Record& record) = 0;
  [[nodiscard]] virtual Record checked() const = 0;
  /// Whether a player would lose something by starting anew.
  [[nodiscard]] virtual bool in_progress() const = 0;
  [[nodiscard]] virtual Phrase caption() const = 0;
  /// The whole table in words, for F2.
  [[nodiscard]] virtual Phrase description() const = 0;
  /// These come before the shared ones, so their shortcuts win.
  [[nodiscard]] virtual std::vector<ui::Control> table_controls() = 0;
  /// The game's own lines in the menu. Their shortcuts work at the table too.
  [[nodiscard]] virtual std::vector<Dialog::Choice> menu_choices() { return {}; }
  /// The review is about to open, which in a game that is not over counts as a hint.
  virtual void before_review() {}
  virtual void paint_table(ui::Canvas& canvas) = 0;

  [[nodiscard]] GameKey key() const { return key_; }
  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] const SceneEntry& entry() const { return scene_entry(record().game); }
  [[nodiscard]] Page page() const { return page_layout(area()); }
  /// In a games night, which has no new game, it leads to the scoreboard.
  [[nodiscard]] ui::Control new_game_control(ui::Rect rect);
  [[nodiscard]] ui::Control menu_control(ui::Rect rect);

  /// Stores the game. Call it after each change, and before announcing that change.
  void keep();
  /// A fresh game with the setup and players of `like`, without asking.
  void start_anew(const Record& like);
  [[nodiscard]] bool can_bring_back() const { return given_up_.has_value(); }
  /// Returns to the game that was given up for this one.
  void bring_back();
  void go_to_title();
  void review();
  void show_scoreboard();

 private:
  void paint(ui::Canvas& canvas) final;
  /// The menu's lines that work by their keys at the table as well.
  [[nodiscard]] std::vector<Dialog::Choice> commands();
  [[nodiscard]] Dialog::Choice new_game_choice();
  void ask_for_new_game();
  void show_menu();
  void show_rules();

  House& house_;
  GameKey key_{};
  std::optional<GameKey> given_up_;
};

}  // namespace parlour::scenes
