// Where the parts of the frame that all board games share go, in a window of any shape.
#pragma once

#include <array>

#include "scenes/page.hpp"

namespace parlour::scenes {

struct BoardLayout {
  ui::Rect board;
  std::array<ui::Rect, 2> players;
  ui::Rect panel;  ///< All that follows, together.
  ui::Rect status;
  ui::Rect moves;
  ui::Rect entry;
  ui::Rect buttons;  ///< Two rows.
  ui::Rect result;   ///< Where the result card stands, over the lower part of the panel.
  bool stacked;      ///< The panel is below the board.
};

/// The panel goes beside the board or below it, whichever leaves the larger board.
[[nodiscard]] BoardLayout board_layout(const Page& page);

}  // namespace parlour::scenes
