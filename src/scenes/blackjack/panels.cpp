#include "scenes/blackjack/panels.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/blackjack/pieces.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

Rect inside_panel(Rect panel, bool compact) { return panel.inset(compact ? 12 : 18, compact ? 8 : 12); }
float heading_height(bool compact) { return compact ? 26 : 32; }
TextStyle heading_style(bool compact) { return type::kHeading.sized(compact ? 19 : 22); }

/// Sets `figure` at the right of `row`, and `label` in what is left.
void draw_pair(Canvas& canvas, Rect row, const Phrase& label, TextStyle label_style, const Phrase& figure,
               TextStyle figure_style) {
  Rect right = row;
  right.cut_left(row.w * 0.25F);
  row.cut_right(canvas.text(figure, right, figure_style, Align::Right).w, 8);
  canvas.fitted(label, row, label_style);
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

}  // namespace

void draw_players(Canvas& canvas, Rect rect, std::span<const PlayerRow> rows, bool compact) {
  canvas.panel(rect);
  const std::vector<Rect> places = grid(rect.inset(compact ? 12 : 18, 10), 1, rows.size(), 0);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const PlayerRow& row = rows[i];
    const TextStyle name = row.minor ? type::kCaption : type::kLabel.sized(compact ? 15 : 17);
    const TextStyle figure = row.minor ? type::kCaption.in(colour::kText) : name.sized(compact ? 15 : 18);
    draw_pair(canvas, places[i], row.name, row.its_turn ? name.in(colour::kAccent) : name, row.figure, figure);
  }
}

void draw_values(Canvas& canvas, Rect rect, const Advice& advice, std::optional<Action> taken) {
  constexpr float kStackedHeight = 32;
  const float height = std::min(rect.h / static_cast<float>(advice.values.size()), 42.0F);
  double reach = 0.5;
  for (const ActionValue& each : advice.values) reach = std::max(reach, std::abs(each.value));
  for (const ActionValue& each : advice.values) {
    Rect row = rect.cut_top(height);
    const bool best = advice.cost_of(each.action) == 0;
    const Colour ink = best ? colour::kGood : each.action == taken ? colour::kBad : colour::kText;
    const bool stacked = height >= kStackedHeight;
    const TextStyle style = (best ? type::kLabel : type::kBody).sized(stacked ? 15 : 13.5F).in(ink);
    Phrase label = action_label(each.action);
    if (best) {
      label = trc("the best blackjack move", "{1} · best", label);
    } else if (each.action == taken && stacked) {
      label = trc("the blackjack move that was made", "{1} · yours", label);
    }
    const std::string figure =
        (each.action == Action::Split && advice.split_estimated ? "≈ " : "") + signed_text(each.value * 100, 1);
    Rect track;
    if (stacked) {
      draw_pair(canvas, row.cut_top(height - 18), label, style, figure, style);
      track = {row.x, row.y + 2, row.w, 6};
    } else {
      canvas.text(label, row.cut_left(row.w * 0.5F, 4), style);
      canvas.text(figure, row.cut_right(48, 4), style, Align::Right);
      track = Rect::around(row.centre(), {row.w, 6});
    }
    const float zero = track.centre().x;
    const float end = zero + static_cast<float>(each.value / reach) * track.w / 2;
    canvas.box(track, 3, colour::kRaisedHover);
    canvas.box({std::min(zero, end), track.y, std::abs(end - zero), track.h}, 2,
               ink == colour::kText ? colour::kDimText : ink);
    canvas.box(Rect::around(track.centre(), {1.5F, 12}), 0, colour::kText);
  }
}

Rect coach_switch(Rect panel, bool compact) {
  return inside_panel(panel, compact).cut_top(heading_height(compact)).cut_right(compact ? 146 : 158);
}

void draw_coach(Canvas& canvas, Rect rect, const CoachView& view, bool compact) {
  canvas.panel(rect);
  Rect inside = inside_panel(rect, compact);
  Rect heading = inside.cut_top(heading_height(compact), 4);
  heading.cut_right(coach_switch(rect, compact).w + 4);
  canvas.text(tr("Coach"), heading, heading_style(compact));
  const TextStyle words = type::kCaption.sized(compact ? 13 : 14).in(view.warns ? colour::kBad : colour::kText);
  if (!view.advice) {
    inside.cut_top(4);
    canvas.paragraph(view.words, inside, view.quiet ? words.in(colour::kDimText) : words.sized(words.size + 1));
    return;
  }
  canvas.text(view.unit, inside.cut_top(20, compact ? 2 : 6), type::kCaption.sized(compact ? 13 : 14));
  const float words_height = canvas.height_of(view.words, inside.w, words);
  canvas.paragraph(view.words, inside.cut_bottom(words_height + 2, 4), words);
  draw_values(canvas, inside, *view.advice, view.taken);
}

void draw_tonight(Canvas& canvas, Rect rect, const Phrase& title, std::size_t seat, const Ledger& ledger,
                  bool compact) {
  canvas.panel(rect);
  Rect inside = inside_panel(rect, compact);
  const TextStyle caption = type::kCaption.sized(compact ? 13 : 14);
  const Phrase score =
      ledger.decisions == 0 ? Phrase() : trc("decisions", "{1} of {2} best", ledger.best_plays, ledger.decisions);
  const Phrase heading =
      short_name(canvas, title, seat, inside.w - canvas.width_of(score, caption) - 8, heading_style(compact));
  draw_pair(canvas, inside.cut_top(heading_height(compact)), heading, heading_style(compact), score, caption);
  if (ledger.points.size() < 2) {
    inside.cut_top(2);
    canvas.paragraph(tr("Your luck and your decisions, kept apart."), inside, caption);
    return;
  }
  const Ledger::Point now = ledger.points.back();
  const auto figure = [](double value) { return signed_text(value, std::abs(value) < 100 ? 1 : 0); };
  const float row = compact ? 17 : 20;
  const Rect lower = inside.cut_bottom(row);
  const Rect upper = inside.cut_bottom(row);
  draw_pair(canvas, upper, trc("chips won", "Result {1}", figure(now.won)), caption.in(colour::kAccent),
            tr("Luck {1}", figure(now.luck())), caption.in(colour::kText));
  canvas.text(tr("Decisions were worth {1}", figure(now.worth)), lower, caption.in(colour::kGood));
  if (inside.h >= 28) draw_graph(canvas, inside.inset(3, 7), ledger.points);
}

}  // namespace parlour::blackjack
