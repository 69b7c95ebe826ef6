// The viewer of every board game.
#pragma once

#include "scenes/parts/board.hpp"
#include "scenes/parts/viewer_scene.hpp"

namespace parlour::scenes {

class BoardViewer final : public ViewerScene {
 public:
  BoardViewer(House& house, const GameLook& look, const StoredGame& game);

 private:
  [[nodiscard]] ui::Widget game_view() override;
  void present(bool one_forward) override;
  [[nodiscard]] bool over() const override { return position().outcome().has_value(); }
  [[nodiscard]] std::vector<Phrase> facts() const override;
  [[nodiscard]] Phrase description() const override;
  void play_anew(Record copy) override;

  [[nodiscard]] const Position& position() const { return *game_.position_after(shown()); }
  [[nodiscard]] std::optional<Outcome> outcome() const {
    return shown() == length() ? game_.outcome() : position().outcome();
  }
  [[nodiscard]] Status status() const;
  [[nodiscard]] PlayerCard card(Seat seat) const;
  [[nodiscard]] ui::Widget panel_view(bool below);

  BoardGame game_;
  Board board_;
  MoveList list_;
};

}  // namespace parlour::scenes
