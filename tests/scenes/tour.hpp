// A walk through the window for the Inspector, and the games to meet on the way.
#pragma once

#include "scenes/inspector.hpp"
#include "scenes/routes.hpp"

namespace parlour::test {

/// One launch of the window, with nothing stored.
class Tour {
 public:
  explicit Tour(Inspector& inspector) : inspector_(inspector) {
    rig.stage.set_language(ui::Language::Japanese);
    to_title();
  }

  void look(std::string_view scene) { inspector_.look(rig, scene); }
  void to_title(const std::optional<GameId>& game = {}) {
    test::show_title(rig.house, game);
    rig.settle();
  }
  /// Each of these does something, and looks at the scene that it leads to.
  void press(ui::Key key, std::string_view scene) {
    rig.press(key);
    look(scene);
  }
  void type(std::string_view text, std::string_view scene) {
    rig.type(text);
    look(scene);
  }
  void control(char letter, std::string_view scene) {
    rig.control(letter);
    look(scene);
  }
  void sit(const Record& record, std::string_view scene) {
    test::start_game(rig.house, find_game(record.game).check(record));
    look(scene);
  }
  void back() {
    rig.press(ui::Key::Escape);
    rig.settle();
  }
  /// Has the table read out, for the next look to check.
  void ask_for_table() {
    rig.press(ui::Key::F2);
    rig.frame();
  }
  void store(const Record& record) { rig.library.save(rig.library.new_key(), find_game(record.game).check(record)); }

  Rig rig{0};

 private:
  Inspector& inspector_;
};

inline Record between_people(const std::string& game, std::string_view moves, const Options& options = {}) {
  return {.game = {game},
          .options = options,
          .moves = find_game(game).split_moves(moves),
          .players = {{kFortyLetters}, {"山田 Ứ"}},
          .date = "2024-12-29"};
}

inline Record forfeited(Record record, Ending::Cause cause) {
  record.ending = Ending::lost_by(Seat::Two, cause);
  return record;
}

inline Record won_from_the_computer(const std::string& name) {
  Record record = between_people("tictactoe", "a1 b1 a2 b2 a3");
  record.players = {{name}, {"", Character{Level{2}}}};
  record.from_start = true;
  return record;
}

}  // namespace parlour::test
