// The panels beside a board: the players' cards, the status, and the list of moves.
#pragma once

#include "game/board_game.hpp"
#include "scenes/board/board_art.hpp"

namespace parlour::scenes {

struct PlayerCard {
  Side side;
  Phrase name;
  Phrase line;
  std::string figure{};  ///< Large, at the right: discs, or games won.
  bool to_move = false;
  std::optional<Level> level{};  ///< Of the computer, whose emblem is shown.
  std::optional<std::chrono::milliseconds> clock{};
};
void draw_player_card(ui::Canvas& canvas, ui::Rect rect, const BoardArt& art, const PlayerCard& card);

struct Status {
  Phrase headline;
  Phrase detail{};
  ui::Colour detail_colour = ui::colour::kDimText;
};
void draw_status(ui::Canvas& canvas, ui::Rect rect, const Status& status);

/// The moves in two columns, scrolled by whole rows.
class MoveList {
 public:
  void scroll(int rows) { scrolled_ += rows; }
  /// Brings the marked move back into view.
  void follow() { scrolled_ = 0; }

  /// Marks the move that led to the position after `current` moves. `badges` has a note for each move, or is empty.
  void draw(ui::Canvas& canvas, ui::Rect rect, const BoardGame& game, const Notation& notation, std::size_t current,
            std::span<const std::string> badges = {});

  /// The number of moves up to and with the one that was last drawn at `point`.
  [[nodiscard]] std::optional<std::size_t> move_at(ui::Vec point) const;

 private:
  int scrolled_ = 0;
  std::vector<std::pair<ui::Rect, std::size_t>> drawn_;
};

}  // namespace parlour::scenes
