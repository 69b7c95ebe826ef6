#include "scenes/screens/review/move_card.hpp"

#include <cmath>

#include "scenes/parts/board_words.hpp"
#include "scenes/parts/chance_graph.hpp"
#include "scenes/screens/review/summary.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

using VerdictWords = std::array<Message, kVerdicts.size()>;

// TRANSLATORS: {1} is a move of the game, such as f5.
constexpr VerdictWords kOfTheGame{msg("{1} was the best move"), msg("{1} was a good move"),
                                  msg("{1} was an inaccuracy"), msg("{1} was a mistake"), msg("{1} was a blunder")};
// TRANSLATORS: {1} is a move that the player has just tried.
constexpr VerdictWords kOfATry{msg("{1} is the best move"), msg("{1} is a good move"), msg("{1} is an inaccuracy"),
                               msg("{1} is a mistake"), msg("{1} is a blunder")};

Phrase pane_caption(const Pane& pane, const Notation& notation) {
  if (pane.covered) return tr("Can you do better?");
  const Phrase move = move_in_words(pane.example.line.front(), notation);
  const Phrase& what = pane.example.exhibit.caption;
  // TRANSLATORS: {1} is a cell, and {2} such as "10 replies".
  return what.empty() ? tr("After {1}", move) : tr("After {1}: {2}", move, what);
}

Widget pane_view(const BoardArt& art, const Notation& notation, Pane pane, Window window, bool tight) {
  const Phrase caption = pane_caption(pane, notation);
  const Colour ink = pane.example.colour;
  Control control{.id = pane.id, .shortcut = pane.key, .act = pane.act, .spoken = caption};
  const auto paint = [&art, pane = std::move(pane), window](Canvas& canvas, Rect room) {
    const Rect rect = room.inset(3);
    if (pane.lit) canvas.outline(room, 6, 2, pane.example.colour);
    if (!pane.covered) return draw_example(canvas, rect, art, pane.example, window);
    canvas.box(rect, 6, colour::kWell);
    canvas.outline(rect, 6, 1, colour::kEdge);
    canvas.text_at("?", rect.centre(),
                   type::kTitle.sized(std::max(14.0F, std::round(rect.h * 0.4F))).in(colour::kGood));
  };
  return worked(
      std::move(control),
      column(tight ? 0 : 4, square(paint),
             label(caption, type::kLabel.sized(tight ? 12 : 14).in(ink), Align::Centre).high(tight ? 28 : 30)),
      draw_link);
}

}  // namespace

Phrase verdict_headline(const Judgement& judgement, const Notation& notation, bool of_a_try) {
  const std::string badge = verdict_badge(judgement.verdict);
  const Message words = (of_a_try ? kOfATry : kOfTheGame)[static_cast<std::size_t>(judgement.verdict)];
  return (badge.empty() ? "" : badge + " ") + Phrase(words, {move_in_words(judgement.played.move(), notation)});
}

Widget side_by_side(const BoardArt& art, const Notation& notation, Pane played, Pane better, bool tight) {
  const Window window = window_on(played.example, better.example);
  return grid_of(2, {tight ? 4.0F : 12, 0},
                 gathered(pane_view(art, notation, std::move(played), window, tight),
                          pane_view(art, notation, std::move(better), window, tight)));
}

Phrase try_in_words(const Judgement& attempt, const Notation& notation) {
  const std::vector<Move>& line = attempt.played.line;
  const bool line_is_quoted = attempt.is_error() && !attempt.reason;
  const bool answers = !line_is_quoted && line.size() > 1 && line[1].places();
  return explained(attempt, notation).then(answers ? tr("The engine answers {1}.", notation.text(line[1])) : "");
}

void put_verdict(MoveCard& card, const Judgement& judgement, const Phrase& move, const Phrase& mover,
                 const Notation& notation, bool tight) {
  static constexpr std::array kNames{msg("Best move"), msg("Good move"), msg("Inaccuracy"), msg("Mistake"),
                                     msg("Blunder")};
  // TRANSLATORS: {1} is a move, such as "15. e7", and {2} its deed, such as "opens the board".
  card.headline = judgement.reason ? trc("deed", "{1} {2}", move, deed_of(judgement.reason->kind)) : move;
  card.byline =
      joined(std::array{mover, Phrase(kNames[static_cast<std::size_t>(judgement.verdict)]), judgement.cost}, " · ");
  card.text = tight && judgement.reason ? judgement.reason->sentence : explained(judgement, notation);
}

Widget move_card(MoveCard card, bool tight) {
  const TextStyle small = type::kCaption.sized(tight ? 13 : 14);
  Widgets links;
  for (Control& link : card.links) {
    Widget words = padded({6, 2}, label(link.label, type::kLabel.sized(small.size)));
    links.push_back(worked(std::move(link), std::move(words), draw_link));
  }
  Widget foot =
      links.empty()
          ? Widget()
          : row(4, (tight || card.habit.empty() ? space() : label(card.habit, small)).wide(0).grow(), std::move(links));
  return panel(
      column(tight ? 2 : 6,
             column(0, label(card.headline, type::kHeading.sized(tight ? 18 : 23).in(card.colour)),
                    label(card.byline, small)),
             prose(card.text, type::kBody.sized(tight ? 14 : 16)), space(), std::move(card.panes), std::move(foot)),
      {.inset = tight ? Vec{10, 6} : Vec{20, 12}});
}

}  // namespace parlour::scenes
