// What stands beside the felt in the simple game: the race for the cup, and each hand as a bar on its way to 21.
#pragma once

#include "game/blackjack/race.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

/// A seat or the dealer, as far as the picture has shown.
struct Lane {
  Phrase name;
  ui::Paint face;
  Runner runner;
  Cards cards;
  bool its_turn = false;
};

/// `landing` is the progress of the newest stars.
[[nodiscard]] ui::Widget race_panel(std::span<const Lane> lanes, float landing, bool compact);
[[nodiscard]] ui::Widget sums_panel(std::span<const Lane> lanes, bool compact);

}  // namespace parlour::blackjack
