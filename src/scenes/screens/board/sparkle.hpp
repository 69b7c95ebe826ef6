// The flourish for a corner, a long flip or a four: rings and sparks on its cells, and a sound that grows with it.
#pragma once

#include "game/cast/deeds.hpp"
#include "scenes/parts/board_art.hpp"
#include "ui/timeline.hpp"

namespace parlour::scenes {

class Sparkle {
 public:
  /// It plays as the move's own animation ends.
  Sparkle(ui::Timeline& timeline, Flourish flourish);

  void draw(ui::Canvas& canvas, const ui::Timeline& timeline, const BoardGeometry& board) const;

 private:
  Flourish flourish_;
  ui::Tween tween_;
};

}  // namespace parlour::scenes
