// A board on screen. It is handed its pieces, the rules' events and what to mark, and holds no rule.
#pragma once

#include <array>
#include <vector>

#include "rules/diagram.hpp"
#include "rules/notation.hpp"
#include "scenes/parts/board_art.hpp"
#include "ui/timeline.hpp"

namespace parlour::scenes {

/// What is drawn over the pieces.
struct BoardMarks {
  struct Ghost {
    Cell cell;
    Side side;
  };

  /// The coach's word on an empty cell. With no text it is just a ring, which points the cell out.
  struct Value {
    Cell cell;
    Phrase text;
    bool best = false;
  };
  /// A move that was played from here, with a badge for its verdict.
  struct Played {
    Ghost piece;
    std::string badge;
    ui::Colour colour;
  };

  std::optional<Cell> last{};
  std::optional<Cell> cursor{};
  std::optional<Ghost> ghost{};
  std::vector<Cell> legal{};
  std::vector<Cell> forbidden{};
  std::optional<Cell> wrong{};   ///< A piece that should not have been played.
  std::vector<Cell> numbered{};  ///< The pieces to number, in the order that they were played.
  std::vector<Value> values{};
  std::optional<Played> played{};
  std::vector<Cell> pointed{};    ///< Ringed in gold, with or without a piece.
  std::vector<Ghost> sequence{};  ///< Pieces still to be played, which are numbered from 1.
};

[[nodiscard]] BoardGeometry board_geometry(const BoardArt& art, ui::Rect frame, int size);

/// A still board without border or coordinates, for a tile or a thumbnail.
void draw_thumbnail(ui::Canvas& canvas, const BoardArt& art, ui::Rect rect, const Diagram& diagram);

class BoardView {
 public:
  /// `timeline` outlives the view.
  BoardView(ui::Timeline& timeline, const Diagram& diagram);

  /// Animates one move. Finish the timeline first if the move before may still be moving.
  void show(const BoardEvents& events, const BoardArt& art);
  /// Goes to another position of the same size with a short dissolve, as for undo.
  void jump_to(const Diagram& diagram);
  /// Lights the winning or void line of the move that made the present position, with no motion.
  void recall(const BoardEvents& events);
  void shake(BoardMarks::Ghost ghost);
  /// When the last move's winning line is lit, or its pieces are counted.
  [[nodiscard]] ui::Tween ending() const { return ending_; }

  /// The number of a side's pieces as the picture has it, which catches up with the rules.
  [[nodiscard]] int count(Side side) const;

  void draw(ui::Canvas& canvas, const BoardArt& art, ui::Rect frame, const Notation& notation,
            const BoardMarks& marks) const;

 private:
  /// A cell on its way from one content to another.
  struct Slot {
    std::optional<Side> from;
    std::optional<Side> to;
    ui::Tween change{};
  };

  [[nodiscard]] Slot& slot(Cell cell) { return slots_[cell.row * size_ + cell.column]; }
  [[nodiscard]] const Slot& slot(Cell cell) const { return slots_[cell.row * size_ + cell.column]; }
  /// How many of each side's pieces the count at the end of the game has reached.
  [[nodiscard]] float counted() const;
  void draw_pieces(ui::Canvas& canvas, const BoardArt& art, const BoardGeometry& board) const;
  void draw_lines(ui::Canvas& canvas, const BoardArt& art, const BoardGeometry& board) const;
  void draw_marks(ui::Canvas& canvas, const BoardArt& art, const BoardGeometry& board, const BoardMarks& marks) const;
  void draw_history(ui::Canvas& canvas, const BoardArt& art, const BoardGeometry& board, const BoardMarks& marks) const;

  ui::Timeline* timeline_;
  int size_;
  std::vector<Slot> slots_;
  std::vector<Cell> winning_line_;
  std::vector<Cell> void_line_;
  ui::Tween ending_{};
  bool counting_ = false;
  BoardMarks::Ghost refused_{};
  ui::Tween shaking_{};
};

}  // namespace parlour::scenes
