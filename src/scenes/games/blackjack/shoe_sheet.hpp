// The last finished shoe, card by card, for the player who suspects that it was rigged.
#pragma once

#include "game/blackjack/sitting.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"

namespace parlour::blackjack {

class ShoeSheet final : public Sheet {
 public:
  /// The sitting must have a finished shoe.
  ShoeSheet(ui::Stage& stage, const Sitting& sitting, Deck deck);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  void draw_cards(ui::Canvas& canvas, ui::Rect room) const;
  [[nodiscard]] Phrase story_of(std::size_t place) const;

  const Sitting& sitting_;
  const FinishedShoe& shoe_;
  Deck deck_;
};

}  // namespace parlour::blackjack
