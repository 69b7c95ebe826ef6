// The coach's word on one move of a game: what it did, what that cost, and the two moves side by side.
#pragma once

#include "scenes/screens/review/example.hpp"

namespace parlour::scenes {

/// Such as "?? f5 was a blunder", or for a try "f5 is the best move".
[[nodiscard]] Phrase verdict_headline(const Judgement& judgement, const Notation& notation, bool of_a_try);
/// Why a try is as good as it is, and how the engine answers it.
[[nodiscard]] Phrase try_in_words(const Judgement& attempt, const Notation& notation);

struct Pane {
  std::string id;
  Example example;
  bool covered = false;  ///< It shows a question mark, for the player to find the move.
  bool lit = false;      ///< The large board shows it.
  char key = 0;
  std::function<void()> act{};
};
[[nodiscard]] ui::Widget side_by_side(const BoardArt& art, const Notation& notation, Pane played, Pane better,
                                      bool tight);

struct MoveCard {
  Phrase headline;
  ui::Colour colour = ui::colour::kText;
  Phrase byline{};  ///< Who played it, and its cost.
  Phrase text{};
  ui::Widget panes{};
  Phrase habit{};
  std::vector<ui::Control> links{};
};
/// Fills in its headline, byline and text. `move` is such as "15. e7".
void put_verdict(MoveCard& card, const Judgement& judgement, const Phrase& move, const Phrase& mover,
                 const Notation& notation, bool tight);
[[nodiscard]] ui::Widget move_card(MoveCard card, bool tight);

}  // namespace parlour::scenes
