// A board in a screen: its picture, the way that cells are chosen on it, and its answer to a refused move. The table,
// the review, puzzles, lessons and the viewer all host it in this one way.
#pragma once

#include "library/settings.hpp"
#include "scenes/parts/board_panels.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/parts/move_entry.hpp"

namespace parlour::scenes {

class Board {
 public:
  /// How the player may act on it just now.
  struct Aim {
    bool open = false;  ///< A move may be made.
    bool focused = false;
    std::optional<ui::Vec> pointer{};
  };

  /// It shows the game after `count` moves. `timeline` outlives it.
  Board(House& house, ui::Timeline& timeline, const GameLook& look, const BoardGame& game, std::size_t count);

  /// Dissolves to another position of the same size.
  void jump_to(const BoardGame& game, std::size_t count);
  /// Animates the move that has led to the position after `count` moves.
  void show(const BoardGame& game, std::size_t count, const BoardEvents& events);
  /// Shakes the piece, and returns the sentence to show.
  Phrase refuse(const MoveEntry::Reading& tried, Refusal refusal);
  /// The line to announce for it.
  [[nodiscard]] std::string refused_line(const MoveEntry::Reading& tried, Refusal refusal) const;
  /// Reads the settings of the view again.
  void restyle() { view_options_ = house_.library.settings().of(Section::View); }

  [[nodiscard]] MoveEntry::Reading read(const ui::Input& input, bool has_focus);
  /// The last move, forbidden cells, the cursor and the ghost piece are added to `marks`.
  [[nodiscard]] ui::Widget view(BoardMarks marks, Aim aim, bool takes_focus);
  /// The field in which a cell is typed.
  [[nodiscard]] ui::Widget entry_field() const;
  /// A button with a key for each of `choices`.
  [[nodiscard]] ui::Widget choice_buttons(const std::function<void(Move)>& play, float gap) const;
  /// With the piece, the computer's emblem, the side, whose turn it is and the count filled in.
  [[nodiscard]] PlayerCard card(Side side, Phrase name, const Player* player = nullptr) const;

  [[nodiscard]] bool typing() const { return entry_.typing(); }
  /// The moves of an opening that are not placements.
  [[nodiscard]] std::vector<Move> choices() const;
  [[nodiscard]] const Options& view_options() const { return view_options_; }
  [[nodiscard]] const BoardArt& art() const { return look_.art(options_, view_options_); }
  /// The one that the window shows and reads.
  [[nodiscard]] Notation notation() const;
  /// A side's pieces, as the picture has them.
  [[nodiscard]] int count(Side side) const { return timeline_.busy() ? view_.count(side) : score_of(*position_, side); }
  /// The stones in the order of play, where the player has asked for their numbers.
  [[nodiscard]] std::vector<Cell> numbered() const;
  /// As last laid out.
  [[nodiscard]] BoardGeometry geometry() const { return board_geometry(art(), frame_, position_->size()); }
  /// When the last move's winning line is lit, or its pieces are counted.
  [[nodiscard]] ui::Tween ending() const { return view_.ending(); }

 private:
  void follow(const BoardGame& game, std::size_t count);

  House& house_;
  ui::Timeline& timeline_;
  const GameLook& look_;
  Options options_;
  Options view_options_;
  PositionPtr position_;
  std::vector<Cell> placed_;  ///< In the order of play.
  std::vector<Cell> offers_;  ///< The fifth moves that an opening has on offer.
  BoardView view_;
  MoveEntry entry_;
  ui::Rect frame_;
};

}  // namespace parlour::scenes
