#include "scenes/games/blackjack/parts/panels.hpp"

#include <cmath>

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

namespace {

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
  if (stacked) return column(0, figure_line(words, style, figure, style), std::move(bar).high(12));
  return row(4, label(words, style).wide(0).grow(2), std::move(bar).grow(),
             label(figure, style, Align::Right).wide(48));
}

}  // namespace

Widget side_panel(bool compact, Widget child) {
  return panel(std::move(child), {.inset = compact ? Vec{12, 8} : Vec{18, 12}});
}

Widget figure_line(const Phrase& words, TextStyle words_style, const Phrase& figure, TextStyle figure_style) {
  return row(8, label(words, words_style).wide(40).grow(), label(figure, figure_style, Align::Right));
}

Widget panel_link(Control control, bool compact) {
  const auto paint = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect.inset(-6, 0), 8, colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(-3, 2), 6);
  };
  Widget words = label(control.label, type::kLabel.sized(compact ? 13 : 14));
  return worked(std::move(control), std::move(words), paint);
}

Widget players_panel(std::span<const PlayerRow> rows, std::span<const Paint> faces, bool compact) {
  const float side = compact ? 20 : rows.size() > 2 ? 30 : 48;
  const TextStyle style = type::kLabel.sized(compact ? 15 : 17);
  Widgets lines;
  for (const PlayerRow& line : rows) {
    Widget words = figure_line(line.name, compact && line.its_turn ? style.in(colour::kAccent) : style, line.figure,
                               style.sized(compact ? 15 : 22));
    Widget seat = row(compact ? 4 : 12, square(faces[lines.size()]).wide(side).high(side), std::move(words).grow());
    lines.push_back(compact ? std::move(seat).steady(22)
                            : panel(std::move(seat), {.inset = {16, side / 5}, .lit = line.its_turn}));
  }
  return compact ? side_panel(true, column(0, std::move(lines))) : column(rows.size() > 2 ? 6 : kGap, std::move(lines));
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

void draw_ledger(Canvas& canvas, Rect rect, std::span<const Ledger::Point> points) {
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

Phrase ledger_figure(double chips) { return signed_text(chips, std::abs(chips) < 100 ? 1 : 0); }

Widget tonight_panel(const Phrase& title, std::size_t seat, const Ledger& ledger, bool compact,
                     std::optional<std::span<const JudgedBet>> bets, Widget beside) {
  const TextStyle caption = type::kCaption.sized(compact ? 13 : 15);
  const auto name = [title, seat, compact](Rect room, const Ruler& ruler) {
    return label(short_name(ruler, title, seat, room.w, panel_heading(compact)), panel_heading(compact));
  };
  Widgets lines;
  const auto add = [&](const Phrase& words, const Phrase& figure) {
    lines.push_back(figure_line(words, caption, figure, type::kLabel.sized(compact ? 13 : 16))
                        .steady(compact ? 18 : 26)
                        .grow(0.3F, compact ? 24 : 34));
  };
  const auto share = [](std::int64_t right, std::int64_t all) { return all == 0 ? "–" : tr("{1} of {2}", right, all); };
  add(tr("Plays right"), share(ledger.best_plays, ledger.decisions));
  if (bets) {
    const auto is_right = [seat](const JudgedBet& bet) { return bet.seat == seat && bet.right(); };
    add(tr("Bets right"),
        share(std::ranges::count_if(*bets, is_right), std::ranges::count(*bets, seat, &JudgedBet::seat)));
  }
  const Ledger::Point now = ledger.points.back();
  add(tr("Luck"), ledger.points.size() < 2 ? "–" : ledger_figure(now.luck()));
  const auto graph = [&ledger, now](Rect room, const Ruler& /*ruler*/) {
    if (room.h < 52) return space();
    const TextStyle style = type::kCaption.sized(13);
    Widget key = ledger.points.size() < 2
                     ? label(tr("Your luck and your decisions, kept apart."), style)
                     : figure_line(trc("chips won", "Result {1}", ledger_figure(now.won)), style.in(colour::kAccent),
                                   tr("Skill {1}", ledger_figure(now.worth)), style.in(colour::kGood));
    return column(0, picture([&ledger](Canvas& canvas, Rect rect) {
                       draw_ledger(canvas, rect.inset(3, 8), ledger.points);
                     }).grow(),
                  std::move(key));
  };
  return side_panel(compact, column(0, row(8, fitting(name).grow(), std::move(beside)).high(compact ? 26 : 32),
                                    std::move(lines), fitting(graph).grow()));
}

}  // namespace parlour::blackjack
