// A stored sitting in the library's viewer: the felt, dealt again move by move.
#pragma once

#include "game/blackjack/sitting.hpp"
#include "scenes/blackjack/felt.hpp"
#include "scenes/library/viewer_scene.hpp"

namespace parlour::blackjack {

class SittingViewer final : public scenes::ViewerScene {
 public:
  SittingViewer(scenes::House& house, store::StoredGame stored);

 private:
  struct Layout {
    ui::Rect table;
    ui::Rect status;
    Transport transport;
  };

  [[nodiscard]] Transport transport() const override { return layout().transport; }
  void present(bool one_forward) override;
  void paint_game(ui::Canvas& canvas) override;
  [[nodiscard]] bool over() const override { return sitting_->ended(); }
  [[nodiscard]] std::vector<Phrase> facts() const override;
  [[nodiscard]] Phrase description() const override;
  void play_anew(Record record) override;

  void deal_again();
  [[nodiscard]] Layout layout() const;
  [[nodiscard]] Phrase status() const;
  [[nodiscard]] const Table& table() const { return sitting_->table(); }

  std::optional<Sitting> sitting_;
  std::optional<Felt> felt_;
};

}  // namespace parlour::blackjack
