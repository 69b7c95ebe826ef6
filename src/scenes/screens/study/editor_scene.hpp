// The board editor: put up any position, say who moves, and study it or play it.
#pragma once

#include "scenes/parts/form.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/parts/move_entry.hpp"

namespace parlour::scenes {

class EditorScene final : public ui::Scene {
 public:
  EditorScene(House& house, const GameLook& look, const route::Editor& route);

  [[nodiscard]] std::string name() const override { return "editor"; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;

  void set_up(const Diagram& diagram);
  void put(Cell cell);
  void choose(const std::string& question, const std::string& value);
  void paste();
  [[nodiscard]] std::vector<Question> questions() const;
  [[nodiscard]] PositionPtr usual_start() const { return find_game(look_.game).start(options_); }
  [[nodiscard]] const BoardArt& art() const;
  /// Throws InputError for a position that the rules refuse.
  [[nodiscard]] Record record() const;
  [[nodiscard]] ui::Widget panel_view(bool below);

  House& house_;
  const GameLook& look_;
  Options options_;  ///< Its size and rules.
  Diagram diagram_;
  std::optional<Side> piece_ = Side::First;  ///< What a click puts down. None takes away.
  std::optional<BoardView> board_;
  std::optional<MoveEntry> entry_;
  ui::Rect frame_;
};

}  // namespace parlour::scenes
