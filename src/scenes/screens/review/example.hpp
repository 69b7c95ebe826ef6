// One of the two moves that a reason compares, as the review draws it: on the board, and small beside its rival.
#pragma once

#include "engine/judgement.hpp"
#include "game/position.hpp"
#include "scenes/parts/board_view.hpp"

namespace parlour::scenes {

struct Example {
  PositionPtr from;
  std::vector<Move> line;
  Exhibit exhibit;
  ui::Colour colour;
  std::string badge{};

  [[nodiscard]] static Example played(PositionPtr from, const Judgement& judgement);
  [[nodiscard]] static Example better(PositionPtr from, const Judgement& judgement);

  /// The pieces of the line's first `count` moves.
  [[nodiscard]] std::vector<BoardMarks::Ghost> pieces(std::size_t count) const;
  /// For a board that has come `count` moves along the line. After the first alone, the rest are foreshown.
  [[nodiscard]] BoardMarks marks(std::size_t count, const BoardArt& art) const;
};

/// A square part of a board.
struct Window {
  Cell corner;
  int size;
};
/// On a large board, the least that holds all that the two show.
[[nodiscard]] Window window_on(const Example& one, const Example& another);

/// The board after the exhibit's moves, with its marks.
void draw_example(ui::Canvas& canvas, ui::Rect rect, const BoardArt& art, const Example& example, Window window);

}  // namespace parlour::scenes
