// What every game's table shares: the heading, the menu, the rules, a new game, and the clipboard.
#pragma once

#include "scenes/parts/dialog.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

class TableScene : public ui::Scene {
 public:
  [[nodiscard]] const Record& record() const { return session().record(); }
  [[nodiscard]] std::string name() const final { return look_.game.name; }

 protected:
  TableScene(House& house, const GameLook& look) : Scene(house.stage), house_(house), look_(look) {}

  [[nodiscard]] virtual Session& session() const = 0;
  /// Puts this game on the table, where it stands, in place of any other.
  virtual void seat(const Start& start) = 0;
  /// The whole table in words, for F2.
  [[nodiscard]] virtual Phrase description() const = 0;
  /// The game's own lines in the menu: the first on its first page, and up to two under More. Their shortcuts work at
  /// the table too.
  [[nodiscard]] virtual std::vector<ui::Control> menu_choices() = 0;
  /// The page around `body`, with the keys that all tables share. Those of `body` win.
  [[nodiscard]] ui::Widget table_page(Phrase caption, ui::Widget body, ui::Widget beside_caption = {});

  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] const GameLook& look() const { return look_; }
  /// In a games night, which has no new game, it leads to the scoreboard.
  [[nodiscard]] ui::Control new_game_control();
  [[nodiscard]] ui::Control menu_control();
  /// A fresh game with the setup and players of `like`. It asks first if that puts another game in progress aside.
  void start_anew(const Record& like, const std::function<void()>& then = {});
  /// Returns to the game that was given up for this one.
  void bring_back();
  void go_to_title() { house_.go(route::Title{look_.game}); }
  void review(bool at_turning_point = false);
  void show_scoreboard();

 private:
  // The lines of the menu's three pages. They work by their keys at the table as well.
  [[nodiscard]] std::vector<ui::Control> game_commands();
  [[nodiscard]] std::vector<ui::Control> further_commands();
  [[nodiscard]] std::vector<ui::Control> file_commands();
  void show_menu();
  void show_submenu(Dialog::Content menu);
  void show_rules();

  House& house_;
  const GameLook& look_;
};

/// Goes to the table of a game in progress. A sitting whose purses have moved on gives way to a fresh one with them.
void continue_game(House& house, const Resumed& game);
/// Puts the game on the clipboard, and says so.
void copy_game(ui::Stage& stage, const Record& record);
/// Why a game cannot be copied, saved or played on from just now; empty if it can.
[[nodiscard]] Phrase why_not_copied(const Record& record);

}  // namespace parlour::scenes
