#include "scenes/games/blackjack/table_layout.hpp"

#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

namespace {

ArrangedTable panels_beside(TableParts parts, Rect window, bool heading_has_room) {
  const bool compact = is_compact(window);
  // In a square window the moves' buttons need the whole width.
  const bool narrow = window.w < 760;
  const float width = narrow ? 216 : compact ? 248 : 312;
  Widget in_heading = compact && heading_has_room ? std::exchange(parts.ways, {}).wide(width).high(40) : Widget();
  Widget under_all = narrow ? std::exchange(parts.moves, {}) : Widget();
  Widget table = column(0, std::move(parts.felt), std::move(parts.moves));
  Widget side = column(gap_in(window), std::move(parts.panels),
                       parts.ways ? std::move(parts.ways).high(kButtonHeight) : Widget());
  return {column(0, row(compact ? 12 : 24, std::move(table).wide(0).grow(), std::move(side).wide(width)).high(0).grow(),
                 std::move(under_all)),
          std::move(in_heading)};
}

ArrangedTable panels_below(TableParts parts, Rect window) {
  const float gap = gap_in(window);
  Widget left = std::move(parts.panels[1]);
  parts.panels.erase(parts.panels.begin() + 1);
  if (parts.panels.size() == 1) parts.panels.front() = std::move(parts.panels.front()).grow();
  Widget right = column(gap, std::move(parts.panels), std::move(parts.ways).high(kLowestButton));
  return {
      column(gap, column(0, std::move(parts.felt), std::move(parts.moves)).grow(),
             grid_of(2, {gap, 0}, gathered(std::move(left), std::move(right))).high(is_compact(window) ? 266 : 400))};
}

}  // namespace

ArrangedTable arrange_table(TableParts parts, Rect window, bool heading_has_room) {
  return window.w >= window.h - 72 ? panels_beside(std::move(parts), window, heading_has_room)
                                   : panels_below(std::move(parts), window);
}

Widgets chip_buttons(const BetEntry& bet, const std::function<void(Chips)>& add) {
  Widgets chips;
  for (const std::int64_t value : kChipValues) {
    const bool usable = bet.has_room_for(Chips::whole(value));
    const auto paint = [value, usable](Canvas& canvas, Rect rect, ControlState state) {
      canvas.group(usable ? 1 : 0.3F, {0, usable && state.hovered ? -3.0F : 0},
                   [&] { draw_chip(canvas, value, rect.centre(), rect.w); });
    };
    chips.push_back(worked({.id = "chip" + std::to_string(value),
                            .act = [add, value] { add(Chips::whole(value)); },
                            .why_not = usable ? Phrase() : tr("That is more chips than the player has."),
                            .takes_focus = false,
                            .decides = true},
                           space(), paint)
                        .wide(kButtonHeight));
  }
  return chips;
}

}  // namespace parlour::blackjack
