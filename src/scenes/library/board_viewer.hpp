// The viewer of every board game.
#pragma once

#include "game/board_game.hpp"
#include "scenes/board/board_layout.hpp"
#include "scenes/board/board_panels.hpp"
#include "scenes/board/board_view.hpp"
#include "scenes/library/viewer_scene.hpp"

namespace parlour::scenes {

class BoardViewer final : public ViewerScene {
 public:
  BoardViewer(House& house, store::StoredGame stored);

 private:
  [[nodiscard]] Transport transport() const override { return {layout().entry, layout().buttons}; }
  void present(bool one_forward) override;
  void paint_game(ui::Canvas& canvas) override;
  [[nodiscard]] bool over() const override { return outcome().has_value(); }
  [[nodiscard]] std::vector<Phrase> facts() const override;
  [[nodiscard]] Phrase description() const override;
  void play_anew(Record record) override;
  bool intercept(const ui::Input& input) override;

  [[nodiscard]] BoardLayout layout() const { return board_layout(page_layout(area())); }
  [[nodiscard]] const Position& position() const { return *game_.position_after(shown()); }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    return shown() == length() ? game_.outcome() : position().outcome();
  }
  [[nodiscard]] Notation notation() const { return house().shown(position().notation()); }
  [[nodiscard]] Status status() const;
  [[nodiscard]] PlayerCard card(Seat seat) const;

  BoardGame game_;
  const BoardArt& art_;
  BoardView view_;
  MoveList list_;
};

}  // namespace parlour::scenes
