// The coach beside the felt: the play, why, and a picture of it. The exact values are one click further.
#pragma once

#include "engine/blackjack/strategy.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

struct CoachView {
  Phrase headline;
  Phrase twist;  ///< What the count changes.
  Phrase words;
  Phrase fault;

  Phrase unit;  ///< Of the exact values.
  std::optional<Advice> advice;
  std::optional<Action> taken;

  std::optional<Situation> cell;  ///< Its row of `chart` is shown.
  const Chart* chart = nullptr;
  std::optional<Count> count;
  std::optional<int> index;  ///< The true count at which the play changes.
  bool count_hidden = false;
};

struct CoachControls {
  ui::Control mode;
  std::vector<ui::Control> standards;  ///< One is Chosen, and the next has the key. There may be none.
  std::optional<ui::Control> further;  ///< The way to a hint, or to the exact values and back.
  bool shows_values = false;
  std::vector<ui::Control> tools{};  ///< They stand where there is room between rounds.
};

[[nodiscard]] ui::Widget coach_panel(const CoachView& view, CoachControls controls, bool compact);

}  // namespace parlour::blackjack
