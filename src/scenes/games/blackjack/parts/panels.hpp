// The panels beside the felt: the players, the exact values, and the evening so far.
#pragma once

#include "coach/blackjack/bets.hpp"
#include "coach/blackjack/ledger.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

[[nodiscard]] ui::Widget side_panel(bool compact, ui::Widget child);
[[nodiscard]] constexpr ui::TextStyle panel_heading(bool compact) {
  return ui::type::kHeading.sized(compact ? 19 : 22);
}
/// `figure` at the right, and `words` in what is left.
[[nodiscard]] ui::Widget figure_line(const Phrase& words, ui::TextStyle words_style, const Phrase& figure,
                                     ui::TextStyle figure_style);

/// A way further, as words alone.
[[nodiscard]] ui::Widget panel_link(ui::Control control, bool compact);

struct PlayerRow {
  Phrase name;
  Phrase figure;
  bool its_turn = false;
};

[[nodiscard]] ui::Widget players_panel(std::span<const PlayerRow> rows, std::span<const ui::Paint> faces, bool compact);

/// A bar for each action, both ways from a zero line. `taken` is marked if it is not the best.
[[nodiscard]] ui::Widget values_view(const Advice& advice, std::optional<Action> taken);

/// The chips won as a line, and what the decisions were worth as a dotted one: luck lies between them.
void draw_ledger(ui::Canvas& canvas, ui::Rect rect, std::span<const Ledger::Point> points);
/// "+194", "−7.5".
[[nodiscard]] Phrase ledger_figure(double chips);

/// `bets` are everyone's, where they are graded. `beside` is at the right of the title.
[[nodiscard]] ui::Widget tonight_panel(const Phrase& title, std::size_t seat, const Ledger& ledger, bool compact,
                                       std::optional<std::span<const JudgedBet>> bets = {}, ui::Widget beside = {});

}  // namespace parlour::blackjack
