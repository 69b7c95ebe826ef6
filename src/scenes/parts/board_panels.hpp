// What stands beside a board: the players' cards, the status, and the list of moves.
#pragma once

#include "scenes/parts/board_art.hpp"
#include "scenes/parts/board_words.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

struct PlayerCard {
  Side side;
  Phrase name;
  Phrase line;
  std::string figure{};  ///< Large, at the right: discs, or games won.
  bool to_move = false;
  std::optional<Level> level{};  ///< Of the computer, whose emblem is shown.
};

/// Side by side where the panel lies below the board, and else one above the other.
[[nodiscard]] ui::Widget player_cards(const BoardArt& art, const std::array<PlayerCard, 2>& cards, bool compact,
                                      bool below);

[[nodiscard]] ui::Widget status_panel(const Status& status);

/// The moves in two columns, numbered by their pieces: a pass or an opening's choice has no number.
class MoveList {
 public:
  void scroll(int rows) { rows_.scroll(rows); }
  /// Brings the marked move back into view.
  void follow() { following_ = true; }
  /// Marks the move that led to the position after `current` moves. `badges` has a note for each move, or is empty.
  /// `pick` is told the number of moves up to and with the one that is clicked.
  [[nodiscard]] ui::Widget view(const BoardGame& game, const Notation& notation, std::size_t current,
                                std::vector<std::string> badges = {}, std::function<void(std::size_t)> pick = {});

 private:
  ui::List rows_{28};
  bool following_ = true;
};

/// The board, and a panel beside it or below it, whichever leaves the larger board.
[[nodiscard]] ui::Widget beside_board(bool compact, std::function<ui::Widget()> board,
                                      std::function<ui::Widget(bool below)> panel);

}  // namespace parlour::scenes
