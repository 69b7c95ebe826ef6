#include "scenes/board/board_layout.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr float kLeastPanelBelow = 244;

BoardLayout panel_beside(const Page& page, float side, float panel_width, float gutter) {
  const float gap = page.compact ? 8 : kGap;
  const float row = page.compact ? 42 : kButtonHeight;
  Rect panel =
      Rect::around(page.body.centre(), {side + gutter + panel_width, std::max(side, std::min(page.body.h, 560.0F))});
  BoardLayout layout{.board = Rect::around(panel.cut_left(side, gutter).centre(), {side, side}), .stacked = false};
  for (Rect& player : layout.players) player = panel.cut_top(page.compact ? 56 : 72, gap);
  layout.panel = panel;
  layout.result = Rect(panel).cut_bottom(std::min(panel.h, 344.0F));
  layout.buttons = panel.cut_bottom(2 * row + gap, gap);
  layout.entry = panel.cut_bottom(row, gap);
  layout.status = panel.cut_top(page.compact ? 92 : 84, gap);
  layout.moves = panel;
  return layout;
}

BoardLayout panel_below(const Page& page, float side) {
  constexpr float kTight = 8;
  constexpr float kMostPanel = 420;
  Rect panel = Rect::around(page.body.centre(),
                            {std::max(side, std::min(page.body.w, 640.0F)), std::min(page.body.h, side + kMostPanel)});
  BoardLayout layout{.board = Rect::around(panel.cut_top(side, 12).centre(), {side, side}), .stacked = true};
  const bool roomy = panel.h > 320;
  const float row = roomy ? kButtonHeight : 42;
  const std::vector<Rect> cards = grid(panel.cut_top(roomy ? 72 : 56, kTight), 2, 1, kTight);
  layout.players = {cards[0], cards[1]};
  layout.panel = layout.result = panel;
  Rect right = panel.cut_right(cards[1].w, kTight);
  layout.buttons = right.cut_bottom(2 * row + kTight, kTight);
  layout.entry = right.cut_bottom(right.h < row + 44 ? right.h : row, kTight);
  // What is left above the entry goes to the status if that fits there, and else to the last moves.
  const bool status_fits = right.h >= 84;
  layout.status = status_fits ? right : right.h >= 36 ? panel : panel.cut_top(92, kTight);
  layout.moves = status_fits || right.h < 36 ? panel : right;
  return layout;
}

}  // namespace

BoardLayout board_layout(const Page& page) {
  const float gutter = page.compact ? 16 : 48;
  const float least_panel = page.compact ? 264 : 340;
  const float beside = std::floor(std::min(page.body.h, page.body.w - gutter - least_panel));
  const float below = std::floor(std::min(page.body.w, page.body.h - kLeastPanelBelow));
  if (below > beside) return panel_below(page, below);
  return panel_beside(page, beside, std::min(page.body.w - gutter - beside, 430.0F), gutter);
}

}  // namespace parlour::scenes
