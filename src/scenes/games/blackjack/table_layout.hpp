// Where the parts of the Blackjack table stand, at each shape of window.
#pragma once

#include "scenes/games/blackjack/bet_entry.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

struct TableParts {
  ui::Widget felt;
  ui::Widget moves;
  ui::Widgets panels;  ///< The players first, and then what the game has to show them.
  ui::Widget ways;     ///< The two buttons that lead away from the table.
};

struct ArrangedTable {
  ui::Widget body;
  ui::Widget in_heading{};
};

[[nodiscard]] ArrangedTable arrange_table(TableParts parts, ui::Rect window, bool heading_has_room);

/// A button for each value of chip.
[[nodiscard]] ui::Widgets chip_buttons(const BetEntry& bet, const std::function<void(Chips)>& add);

}  // namespace parlour::blackjack
