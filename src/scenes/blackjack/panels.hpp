// The panels beside the felt: the players, the coach, and luck against skill.
#pragma once

#include "coach/blackjack/ledger.hpp"
#include "ui/canvas.hpp"

namespace parlour::blackjack {

struct PlayerRow {
  Phrase name;
  Phrase figure;
  bool its_turn = false;
  bool minor = false;  ///< A line that is not a player's, such as the count.
};
void draw_players(ui::Canvas& canvas, ui::Rect rect, std::span<const PlayerRow> rows, bool compact);

/// A bar for each action, both ways from a zero line. `taken` is marked if it is not the best.
void draw_values(ui::Canvas& canvas, ui::Rect rect, const Advice& advice, std::optional<Action> taken);

struct CoachView {
  Phrase unit;  ///< What the figures are.
  std::optional<Advice> advice;
  std::optional<Action> taken;
  Phrase words;
  bool warns = false;
  bool quiet = false;  ///< The words only say what the panel is for.
};
/// The place of the button that changes the coach's mode.
[[nodiscard]] ui::Rect coach_switch(ui::Rect panel, bool compact);
void draw_coach(ui::Canvas& canvas, ui::Rect rect, const CoachView& view, bool compact);

void draw_tonight(ui::Canvas& canvas, ui::Rect rect, const Phrase& title, std::size_t seat, const Ledger& ledger,
                  bool compact);

}  // namespace parlour::blackjack
