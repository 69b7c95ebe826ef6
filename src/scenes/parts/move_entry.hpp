// Choosing a cell by pointer, by cursor or by typing. It is interface state, so undo leaves it alone.
#pragma once

#include "game/position.hpp"
#include "scenes/parts/board_view.hpp"
#include "ui/scene.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

/// Adds what helps a person to move: the ghost piece at the cursor or else at `hovered`, the discs that it
/// would turn, and the legal cells.
void add_aim(BoardMarks& marks, const Position& position, const BoardArt& art, std::optional<Cell> hovered);

/// For --announce: "cursor d4 black"; for a free cell "cursor c4 legal", or "cursor a1 empty" if it cannot be played.
[[nodiscard]] std::string cursor_line(const Position& position, Cell cell, const Notation& shown);

class MoveEntry {
 public:
  struct Reading {
    bool used = false;       ///< The input was for the board, and nothing else should see it.
    bool submitted = false;  ///< The player asks to play `move`; none means that `typed` is not a move.
    std::optional<Move> move{};
    std::string typed{};
    bool moved = false;  ///< An arrow has moved the cursor.
  };

  explicit MoveEntry(int size) : cursor_{size / 2, size / 2} {}

  /// Arrows, Enter and Space count only while the board has the focus; typing always does.
  [[nodiscard]] Reading read(const ui::Input& input, const BoardGeometry& board, const Notation& notation, bool keypad,
                             bool has_focus);

  [[nodiscard]] bool typing() const { return !typed_.text().empty(); }
  /// None while the pointer is in use.
  [[nodiscard]] std::optional<Cell> cursor() const { return pointing_ ? std::nullopt : std::optional(cursor_); }

  void draw(ui::Canvas& canvas, ui::Rect rect, bool keypad) const;

 private:
  [[nodiscard]] Reading read_key(const ui::KeyPress& key, const Notation& notation, bool keypad, bool has_focus);
  [[nodiscard]] Reading choose(Cell cell);

  ui::TextField typed_{8};
  Cell cursor_;
  bool pointing_ = false;
};

}  // namespace parlour::scenes
