// What a board game supplies to the shared board view: its board, its pieces and their motion.
#pragma once

#include <optional>

#include "rules/board.hpp"
#include "ui/widgets.hpp"

namespace parlour::scenes {

/// Where a board's cells are.
struct BoardGeometry {
  ui::Rect frame;  ///< All of the board, with the border that carries its coordinates.
  ui::Rect field;  ///< The cells alone; the same as `frame` in a thumbnail.
  int size;

  [[nodiscard]] bool bare() const { return frame == field; }
  [[nodiscard]] float pitch() const { return field.w / static_cast<float>(size); }
  /// The corner of a cell, which may be one beyond the last.
  [[nodiscard]] ui::Vec corner(Cell cell) const {
    return field.corner() + ui::Vec{static_cast<float>(cell.column), static_cast<float>(cell.row)} * pitch();
  }
  [[nodiscard]] ui::Vec centre(Cell cell) const { return corner(cell) + ui::Vec{0.5F, 0.5F} * pitch(); }
  [[nodiscard]] ui::Rect rect(Cell cell) const { return ui::Rect::around(centre(cell), {pitch(), pitch()}); }
  [[nodiscard]] std::optional<Cell> cell_at(ui::Vec point) const {
    if (!field.contains(point)) return std::nullopt;
    const ui::Vec steps = (point - field.corner()) * (1 / pitch());
    return Cell{std::min(size - 1, static_cast<int>(steps.x)), std::min(size - 1, static_cast<int>(steps.y))};
  }
};

/// A piece's place: its centre, and the width of its cell.
struct Spot {
  ui::Vec centre;
  float pitch;
};

class BoardArt {
 public:
  struct Traits {
    float border;       ///< As a share of the frame's width.
    ui::Colour labels;  ///< The coordinates.
    ui::Colour cursor;  ///< These two must stand out on the board.
    ui::Colour warning;
    ui::Time arrival;            ///< How long a new piece takes to appear.
    bool solid_pieces = true;    ///< Marks go on a piece; otherwise they go round it.
    bool shows_legal = false;    ///< The legal cells are dotted.
    bool counts_pieces = false;  ///< The number of pieces is the score.
    bool keypad = false;         ///< 1 to 9 are its cells.
  };

  virtual ~BoardArt() = default;

  [[nodiscard]] virtual Traits traits() const = 0;
  virtual void draw_board(ui::Canvas& canvas, const BoardGeometry& board) const = 0;
  /// `arrival` runs from 0 to 1 as the piece is played.
  virtual void draw_piece(ui::Canvas& canvas, Spot spot, Side side, float arrival) const = 0;
  /// A piece on its way to becoming `side`'s.
  virtual void draw_turning(ui::Canvas& canvas, Spot spot, Side side, float progress) const {
    draw_piece(canvas, spot, progress < 0.5F ? other(side) : side, 1);
  }
};

// Parts that more than one game's art is made of.

/// A piece by itself, as in a list. A pen's mark gets a scrap of its board.
void draw_token(ui::Canvas& canvas, const BoardArt& art, ui::Rect rect, Side side);
/// The shadow of a round piece that is `lift` (0 to 1) above the board.
void draw_piece_shadow(ui::Canvas& canvas, ui::Vec centre, float diameter, float lift, ui::Vec stretch = {1, 1});
/// A round sprite that drops from slightly above, its shadow tightening.
void draw_dropping(ui::Canvas& canvas, const std::string& art, ui::Vec centre, float diameter, float arrival);
/// An X for the first side, an O for the second, as pen strokes.
void draw_pen_mark(ui::Canvas& canvas, ui::Rect rect, Side side, float width, ui::Colour colour, float arrival);
/// `count` lines each way, `step` apart, the first pair crossing at `first`. They run the length of `extent`.
void draw_ruling(ui::Canvas& canvas, ui::Rect extent, ui::Vec first, float step, int count, ui::Colour colour,
                 float width);
/// A walnut frame with a field of another material set into it.
void draw_framed(ui::Canvas& canvas, const BoardGeometry& board, ui::Material field);

}  // namespace parlour::scenes
