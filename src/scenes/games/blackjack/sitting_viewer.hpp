// A stored sitting in the library's viewer: the felt, dealt again move by move.
#pragma once

#include "scenes/games/blackjack/parts/felt_paint.hpp"
#include "scenes/parts/viewer_scene.hpp"

namespace parlour::blackjack {

class SittingViewer final : public scenes::ViewerScene {
 public:
  SittingViewer(scenes::House& house, const scenes::GameLook& look, const StoredGame& game);
  /// It opens after this many moves.
  SittingViewer(scenes::House& house, const scenes::GameLook& look, const StoredGame& game, std::size_t moves);

 private:
  [[nodiscard]] ui::Widget game_view() override;
  void present(bool one_forward) override;
  [[nodiscard]] bool over() const override { return sitting_->ended(); }
  [[nodiscard]] std::vector<Phrase> facts() const override;
  [[nodiscard]] Phrase description() const override;

  void deal_again();
  [[nodiscard]] Phrase status() const;
  [[nodiscard]] const Table& table() const { return sitting_->table(); }

  std::optional<Sitting> sitting_;
  std::optional<Felt> felt_;
};

}  // namespace parlour::blackjack
