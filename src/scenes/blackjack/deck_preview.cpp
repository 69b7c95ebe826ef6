#include "scenes/blackjack/deck_preview.hpp"

#include "scenes/blackjack/pieces.hpp"
#include "scenes/blackjack/table_layout.hpp"

namespace parlour::blackjack {

void draw_deck_preview(ui::Canvas& canvas, ui::Rect rect, const scenes::Preferences& preferences) {
  constexpr std::array<Card, kSuits> kSample{{{Rank::Ace, Suit::Spades},
                                              {Rank::Seven, Suit::Hearts},
                                              {Rank::Nine, Suit::Clubs},
                                              {Rank::Queen, Suit::Diamonds}}};
  constexpr float kStep = 1.12F;
  const float width = std::floor(std::min(rect.h / kCardAspect, rect.w / (kSuits * kStep)));
  ui::Vec centre = rect.centre() - ui::Vec{width * kStep * (kSuits - 1) / 2, 0};
  for (const Card card : kSample) {
    draw_card(canvas, card, {centre, width}, deck_of(preferences));
    centre.x += width * kStep;
  }
}

}  // namespace parlour::blackjack
