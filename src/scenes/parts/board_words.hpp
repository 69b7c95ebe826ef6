// A board game in words: for the panels, the result card and --announce.
#pragma once

#include <array>

#include "game/board_game.hpp"
#include "game/move_words.hpp"
#include "ui/tokens.hpp"

namespace parlour::scenes {

struct Status {
  Phrase headline;
  Phrase detail{};
  ui::Colour detail_colour = ui::colour::kDimText;
};

/// Games won by each seat, and drawn, since these players sat down.
struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  /// With `game` counted, if it is over.
  [[nodiscard]] Score with(const BoardGame& game) const;
  [[nodiscard]] int games() const { return wins[0] + wins[1] + draws; }
};

/// The lines for one move's events, such as "move black f5".
[[nodiscard]] std::vector<Phrase> announcements(const BoardEvents& events, const Notation& notation);

/// A side's pieces. Once the board is played out, the empty cells go to the winner, or half to each.
[[nodiscard]] int score_of(const Position& position, Side side);
/// The lines for an ending that is not on the board, such as "resign white" and "over black".
[[nodiscard]] std::vector<Phrase> ending_lines(const BoardGame& game);
/// A sentence on such an ending; empty for any other, and for a game that is not over.
[[nodiscard]] Phrase ending_sentence(const BoardGame& game, const Notation& notation);
/// "Black won", "White resigned".
[[nodiscard]] Phrase ending_in_brief(const BoardGame& game);
/// Whose turn it is, and what has just happened or is asked for.
[[nodiscard]] Status status_of(const BoardGame& game, const Notation& notation);

/// Such as "Hot-seat · Renju · 15 × 15".
[[nodiscard]] Phrase caption_of(const Record& record);

/// For a game that is over: "Linh wins", "You win" or "A draw".
[[nodiscard]] Phrase result_title(const BoardGame& game);
[[nodiscard]] Phrase result_text(const BoardGame& game, const Notation& notation, const Score& score,
                                 bool counts_pieces);

/// A headline as it is read out: with a full stop, unless it ends in a mark of its own.
[[nodiscard]] Phrase as_sentence(const Phrase& headline);

/// The whole position, for someone who cannot see it.
[[nodiscard]] Phrase described(const BoardGame& game, const Notation& notation);

/// "Black", "Add two": an opening's choice as a button has it.
[[nodiscard]] Phrase choice_label(Move choice, const Notation& notation);

}  // namespace parlour::scenes
