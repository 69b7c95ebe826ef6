#include "scenes/games/blackjack/panels.hpp"

#include <cmath>

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/pieces.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

namespace {

Widget side_panel(bool compact, Widget child) {
  return panel(std::move(child), {.inset = compact ? Vec{12, 8} : Vec{18, 12}});
}
TextStyle heading_style(bool compact) { return type::kHeading.sized(compact ? 19 : 22); }

/// `figure` at the right, and `words` in what is left.
Widget pair(const Phrase& words, TextStyle words_style, const Phrase& figure, TextStyle figure_style) {
  return row(8, words.empty() ? space() : label(words, words_style).wide(48).grow(),
             label(figure, figure_style, Align::Right));
}

void draw_graph(Canvas& canvas, Rect rect, std::span<const Ledger::Point> points) {
  // A short evening keeps a scale of its own, so that the first round does not fill the graph.
  constexpr std::size_t kFewestSteps = 10;
  const auto steps = static_cast<float>(std::max(points.size() - 1, kFewestSteps));
  double low = -1;
  double high = 1;
  for (const Ledger::Point& point : points) {
    low = std::min({low, point.won, point.worth});
    high = std::max({high, point.won, point.worth});
  }
  const auto height_of = [&](double value) { return rect.at(0, static_cast<float>((high - value) / (high - low))).y; };
  canvas.line({rect.x, height_of(0)}, {rect.right(), height_of(0)}, 1, colour::kEdge);
  const auto line_of = [&](double Ledger::Point::*value) {
    // A long evening is thinned, counting back from its latest round.
    constexpr std::size_t kMostPoints = 120;
    const std::size_t stride = points.size() / kMostPoints + 1;
    std::vector<Vec> line;
    for (std::size_t round = (points.size() - 1) % stride; round < points.size(); round += stride) {
      line.push_back({rect.at(static_cast<float>(round) / steps, 0).x, height_of(points[round].*value)});
    }
    return line;
  };
  const std::vector<Vec> won = line_of(&Ledger::Point::won);
  canvas.polyline(won, 2.2F, colour::kAccent);
  canvas.circle(won.back(), 3.5F, colour::kAccent);
  // Dotted, so that the two lines differ by more than their colour.
  const std::vector<Vec> worth = line_of(&Ledger::Point::worth);
  constexpr float kDotSpacing = 6;
  float along = 0;
  for (std::size_t i = 1; i < worth.size(); ++i) {
    const float reach = length(worth[i] - worth[i - 1]);
    while (along < reach) {
      canvas.circle(mix(worth[i - 1], worth[i], along / reach), 1.5F, colour::kGood);
      along += kDotSpacing;
    }
    along -= reach;
  }
}

Widget value_row(const Advice& advice, ActionValue each, bool taken, double reach, bool stacked) {
  const bool best = advice.cost_of(each.action) == 0;
  const Colour ink = best ? colour::kGood : taken ? colour::kBad : colour::kText;
  const TextStyle style = (best ? type::kLabel : type::kBody).sized(stacked ? 15 : 13.5F).in(ink);
  Phrase words = action_label(each.action);
  if (best) {
    words = trc("the best blackjack move", "{1} · best", words);
  } else if (taken && stacked) {
    words = trc("the blackjack move that was made", "{1} · yours", words);
  }
  const Phrase figure =
      (each.action == Action::Split && advice.split_estimated ? "≈ " : "") + signed_text(each.value * 100, 1);
  Widget bar = picture([ink, share = static_cast<float>(each.value / reach)](Canvas& canvas, Rect rect) {
    const Rect track = Rect::around(rect.centre(), {rect.w, 6});
    const float zero = track.centre().x;
    const float end = zero + share * track.w / 2;
    canvas.box(track, 3, colour::kRaisedHover);
    canvas.box({std::min(zero, end), track.y, std::abs(end - zero), track.h}, 2,
               ink == colour::kText ? colour::kDimText : ink);
    canvas.box(Rect::around(track.centre(), {1.5F, 12}), 0, colour::kText);
  });
  if (stacked) return column(0, pair(words, style, figure, style), std::move(bar).high(12));
  return row(4, label(words, style).wide(0).grow(2), std::move(bar).grow(),
             label(figure, style, Align::Right).wide(48));
}

}  // namespace

Widget players_panel(std::span<const PlayerRow> rows, std::span<const Paint> faces, bool compact) {
  Widgets lines;
  for (const PlayerRow& line : rows) {
    const TextStyle name = line.minor ? type::kCaption : type::kLabel.sized(compact ? 15 : 17);
    const TextStyle figure = line.minor ? type::kCaption.in(colour::kText) : name.sized(compact ? 15 : 18);
    Widget face = lines.size() < faces.size() ? picture(faces[lines.size()]).wide(compact ? 20 : 26) : Widget();
    Widget words = pair(line.name, line.its_turn ? name.in(colour::kAccent) : name, line.figure, figure);
    lines.push_back(row(compact ? 4 : 8, std::move(face), std::move(words).grow()).steady(compact ? 22 : 28));
  }
  return side_panel(compact, column(0, std::move(lines)));
}

Widget values_view(const Advice& advice, std::optional<Action> taken) {
  const auto count = static_cast<float>(advice.values.size());
  const auto rows = [advice, taken, count](Rect room, const Ruler& /*ruler*/) {
    constexpr float kStackedHeight = 32;
    const float height = std::min(room.h / count, 42.0F);
    double reach = 0.5;
    for (const ActionValue& each : advice.values) reach = std::max(reach, std::abs(each.value));
    Widgets all;
    for (const ActionValue& each : advice.values)
      all.push_back(value_row(advice, each, each.action == taken, reach, height >= kStackedHeight).high(height));
    return column(0, std::move(all));
  };
  return fitting(rows).high({14 * count, 18 * count}).grow(1, 42 * count);
}

Widget coach_panel(const CoachView& view, Control mode, bool compact) {
  Widget heading = row(4, label(tr("Coach"), heading_style(compact)).grow(),
                       button(std::move(mode)).wide({120, compact ? 146.0F : 158}))
                       .high(compact ? 26 : 32);
  const TextStyle words = type::kCaption.sized(compact ? 13 : 14).in(view.warns ? colour::kBad : colour::kText);
  if (!view.advice)
    return side_panel(compact,
                      column(8, std::move(heading),
                             prose(view.words, view.quiet ? words.in(colour::kDimText) : words.sized(words.size + 1))));
  return side_panel(compact,
                    column(compact ? 2 : 4, std::move(heading), label(view.unit, words.in(colour::kDimText)),
                           values_view(*view.advice, view.taken), space().grow(0.01F), prose(view.words, words)));
}

Widget tonight_panel(const Phrase& title, std::size_t seat, const Ledger& ledger, bool compact) {
  const TextStyle caption = type::kCaption.sized(compact ? 13 : 14);
  const Phrase score =
      ledger.decisions == 0 ? Phrase() : trc("decisions", "{1} of {2} best", ledger.best_plays, ledger.decisions);
  const auto name = [title, seat, compact](Rect room, const Ruler& ruler) {
    return label(short_name(ruler, title, seat, room.w, heading_style(compact)), heading_style(compact));
  };
  Widget heading = row(8, fitting(name).grow(), label(score, caption)).high(compact ? 26 : 32);
  if (ledger.points.size() < 2)
    return side_panel(compact,
                      column(2, std::move(heading), prose(tr("Your luck and your decisions, kept apart."), caption)));
  const Ledger::Point now = ledger.points.back();
  const auto figure = [](double value) { return signed_text(value, std::abs(value) < 100 ? 1 : 0); };
  Widget graph = picture([&ledger](Canvas& canvas, Rect rect) {
    if (rect.h >= 28) draw_graph(canvas, rect.inset(3, 7), ledger.points);
  });
  return side_panel(compact,
                    column(0, std::move(heading), std::move(graph).grow(),
                           pair(trc("chips won", "Result {1}", figure(now.won)), caption.in(colour::kAccent),
                                tr("Luck {1}", figure(now.luck())), caption.in(colour::kText)),
                           label(tr("Decisions were worth {1}", figure(now.worth)), caption.in(colour::kGood))));
}

}  // namespace parlour::blackjack
