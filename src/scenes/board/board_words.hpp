// A board game in words: for the panels, the result card and --announce.
#pragma once

#include <array>

#include "play/board_game.hpp"
#include "scenes/board/board_panels.hpp"

namespace parlour::scenes {

/// Games won by each seat, and drawn, since these players sat down.
struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  /// With the game in `position` counted, if it is over.
  [[nodiscard]] Score with(const play::Position& position) const;
  [[nodiscard]] int games() const { return wins[0] + wins[1] + draws; }
};

/// The lines for one move's events, such as "move black f5".
[[nodiscard]] std::vector<std::string> announcements(const BoardEvents& events, const Notation& notation);

/// The cell of the last piece placed in the first `count` moves.
[[nodiscard]] std::optional<Cell> last_placed(const play::BoardGame& game, std::size_t count);

/// Whose turn it is, and what has just happened or is asked for.
[[nodiscard]] Status status_of(const play::BoardGame& game, const Notation& notation);

/// Such as "Hot-seat · Renju · 15 × 15".
[[nodiscard]] std::string caption_of(const Record& record);

/// For a game that is over: "Linh wins", "You win" or "A draw".
[[nodiscard]] std::string result_title(const play::BoardGame& game);
[[nodiscard]] std::string result_text(const play::BoardGame& game, const Notation& notation, const Score& score,
                                      bool counts_pieces);

/// The whole position, for someone who cannot see it.
[[nodiscard]] std::string described(const play::BoardGame& game, const Notation& notation);

/// "Black", "Add two": an opening's choice as a button has it.
[[nodiscard]] std::string choice_label(Move choice, const Notation& notation);

}  // namespace parlour::scenes
