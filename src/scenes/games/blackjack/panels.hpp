// The panels beside the felt: the players, the coach, and luck against skill.
#pragma once

#include "coach/blackjack/ledger.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

struct PlayerRow {
  Phrase name;
  Phrase figure;
  bool its_turn = false;
  bool minor = false;  ///< A line that is not a player's, such as the count.
};

/// The first rows are those of the seats, which have `faces`.
[[nodiscard]] ui::Widget players_panel(std::span<const PlayerRow> rows, std::span<const ui::Paint> faces, bool compact);

/// A bar for each action, both ways from a zero line. `taken` is marked if it is not the best.
[[nodiscard]] ui::Widget values_view(const Advice& advice, std::optional<Action> taken);

struct CoachView {
  Phrase unit;  ///< What the figures are.
  std::optional<Advice> advice;
  std::optional<Action> taken;
  Phrase words;
  bool warns = false;
  bool quiet = false;  ///< The words only say what the panel is for.
};

/// `mode` is the button that changes how much the coach says.
[[nodiscard]] ui::Widget coach_panel(const CoachView& view, ui::Control mode, bool compact);
[[nodiscard]] ui::Widget tonight_panel(const Phrase& title, std::size_t seat, const Ledger& ledger, bool compact);

}  // namespace parlour::blackjack
