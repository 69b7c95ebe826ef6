// How a question or a lesson's examples lie on a patch of felt.
#pragma once

#include "coach/blackjack/questions.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

struct Showing {
  Rules rules;
  Deck deck = Deck::TwoColours;
  bool marked = true;
  float turned = 1;  ///< As in CardPose.
};

/// Side by side on one felt.
[[nodiscard]] ui::Widget exhibits_view(std::vector<Exhibit> exhibits, const Showing& showing);
inline constexpr float kTrayNumbers = 22;
/// The discards from the side, in a tray that would hold all `decks`. `scale` marks each deck, in
/// `kTrayNumbers` to its left.
void draw_tray(ui::Canvas& canvas, ui::Rect tray, int cards, int decks, bool scale);
/// A step's picture, in a square.
void draw_step(ui::Canvas& canvas, ui::Rect rect, Step step);

}  // namespace parlour::blackjack
