// A sample of the deck, for the settings.
#pragma once

#include "scenes/settings/preferences.hpp"
#include "ui/canvas.hpp"

namespace parlour::blackjack {

/// A card of each suit, side by side in the middle of `rect`, as large as they fit.
void draw_deck_preview(ui::Canvas& canvas, ui::Rect rect, const scenes::Preferences& preferences);

}  // namespace parlour::blackjack
