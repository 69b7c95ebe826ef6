#include "scenes/games/blackjack/coach_panel.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/chart_sheet.hpp"
#include "scenes/games/blackjack/parts/panels.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// The true count on a scale. The side of the index on which it lies is coloured.
void draw_count_gauge(Canvas& canvas, Rect rect, Count count, std::optional<int> index) {
  const int reach = std::max(4, (std::abs(index.value_or(0)) + 3) / 2 * 2);
  const Rect track{rect.x + 10, rect.y + 12, rect.w - 20, 8};
  const auto along = [&](double value) {
    return track.at(0.5F + static_cast<float>(std::clamp(value / reach, -1.0, 1.0)) / 2, 0).x;
  };
  canvas.box(track, 4, colour::kRaisedHover);
  if (index) {
    const float edge = along(*index);
    const float end = count.true_count() >= *index ? track.right() : track.x;
    canvas.box({std::min(edge, end), track.y, std::abs(end - edge), track.h}, 4, colour::kGood);
    canvas.box({edge - 1, track.y - 2, 2, track.h + 4}, 1, colour::kText);
  }
  const Vec tip{along(count.per_deck), track.y - 4};
  canvas.polyline(std::array{tip + Vec{-4, -6}, tip, tip + Vec{4, -6}, tip + Vec{-4, -6}}, 3.5F, colour::kText);
  canvas.circle(tip - Vec{0, 4}, 2, colour::kText);
  for (int mark = -reach; mark <= reach; mark += reach / 2)
    canvas.text_at(signed_text(mark, 0), {along(mark), track.bottom() + 11}, type::kCaption.sized(12));
}

void draw_chart_line(Canvas& canvas, Rect rect, const Chart& chart, Situation hand) {
  const std::vector<Rect> places = grid(rect, kUpCards.size(), 2, 0);
  Rect ringed;
  for (std::size_t column = 0; column < kUpCards.size(); ++column) {
    const Points up = kUpCards[column];
    const Rect cell = places[kUpCards.size() + column];
    canvas.text_at(card_label(up), places[column].centre(), (up == hand.up ? type::kLabel : type::kCaption).sized(12));
    if (const auto ranking = chart.ranking({hand.kind, hand.value, up}); !ranking.empty())
      draw_chart_cell(canvas, cell, ranking, 12);
    if (up == hand.up) ringed = cell;
  }
  canvas.outline(ringed.inset(-2), 6, 2.5F, colour::kText);
}

Widget count_view(const CoachView& view) {
  const TextStyle style = type::kCaption.sized(13);
  const Phrase name = trc("a way of counting cards", "Hi-Lo");
  if (view.count_hidden) return figure_line(name, style, tr("quiz at the shuffle"), style.in(colour::kText));
  if (!view.count) return {};
  return figure_line(name, style,
                     trc("running count and true count, short", "running {1} · true {2}",
                         signed_text(view.count->running, 0), signed_text(view.count->per_deck, 1)),
                     style.in(colour::kText));
}

Widget coach_picture(const CoachView& view) {
  if (view.count) {
    return picture([count = *view.count, index = view.index](Canvas& canvas, Rect rect) {
             draw_count_gauge(canvas, rect, count, index);
           })
        .high(40);
  }
  if (!view.cell) return {};
  return picture([chart = view.chart, hand = *view.cell](Canvas& canvas, Rect rect) {
           draw_chart_line(canvas, rect, *chart, hand);
         })
      .high(50);
}

Widget coach_body(const CoachView& view, CoachControls& controls, bool compact) {
  const TextStyle strong = type::kLabel.sized(compact ? 14 : 17);
  const TextStyle plain = type::kCaption.sized(compact ? 13 : 14.5F);
  if (controls.shows_values && view.advice) {
    Widget fault = prose(view.fault, plain.in(colour::kBad));
    return column(compact ? 2 : 4, label(view.unit, plain), values_view(*view.advice, view.taken), space().grow(0.01F),
                  fault ? std::move(fault).optional() : Widget(), count_view(view));
  }
  Widget words = prose(view.words, view.headline.empty() ? plain.in(colour::kText) : plain);
  Widget image = coach_picture(view);
  Widgets tools;
  for (Control& tool : controls.tools) {
    if (!view.advice) tools.push_back(button(std::move(tool)).high(kLowestButton - 4).optional());
  }
  return column(compact ? 2 : 5, label(view.headline, strong), prose(view.twist, strong.in(colour::kGood)),
                prose(view.fault, plain.in(colour::kBad)),
                words && !view.fault.empty() ? std::move(words).optional() : std::move(words), space().grow(0.01F),
                std::move(tools), image ? std::move(image).optional() : Widget(), count_view(view));
}

}  // namespace

Widget coach_panel(const CoachView& view, CoachControls controls, bool compact) {
  const float height = compact ? 26 : 34;
  Widget title = label(tr("Coach"), panel_heading(compact));
  Widget further = controls.further ? panel_link(std::move(*controls.further), compact) : Widget();
  Widget heading;
  Widget footing;
  if (compact || controls.standards.empty()) {
    // There is room for one button, which goes on to the next standard.
    const auto chosen = std::ranges::find(controls.standards, Look::Chosen, &Control::look);
    const auto next =
        std::ranges::find_if(controls.standards, [](const Control& one) { return one.shortcut.has_value(); });
    Widget turn;
    if (next != controls.standards.end()) {
      turn = button({.id = "standard",
                     .label = chosen->label,
                     .shortcut = next->shortcut,
                     .act = next->act,
                     .look = Look::Chosen,
                     .takes_focus = false});
    }
    heading = row(4, std::move(title).grow(), button(std::move(controls.mode)).wide({120, compact ? 146.0F : 158}));
    if (turn || further) footing = row(4, turn ? std::move(turn).wide(68) : Widget(), space(), std::move(further));
  } else {
    // By their words alone, so that none moves as the key goes on to the next.
    const auto tabs = [standards = std::move(controls.standards)](Rect /*room*/, const Ruler& ruler) {
      Widgets all;
      for (const Control& one : standards)
        all.push_back(button(one).wide(0).grow(ruler.width_of(one.label, type::kLabel) + 20));
      return row(4, std::move(all));
    };
    heading = row(8, std::move(title).grow(), fitting(tabs).wide(204));
    controls.mode.label = controls.mode.spoken;
    footing = row(8, std::move(further), space(), panel_link(std::move(controls.mode), compact));
  }
  return side_panel(compact,
                    column(compact ? 3 : 8, std::move(heading).high(height), coach_body(view, controls, compact).grow(),
                           footing ? std::move(footing).high(compact ? 24 : 28) : Widget()));
}

}  // namespace parlour::blackjack
