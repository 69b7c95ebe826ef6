#include "scenes/games/blackjack/chart_sheet.hpp"

#include "coach/blackjack/wording.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr std::array<Points, kTen> kUpCards{2, 3, 4, 5, 6, 7, 8, 9, kTen, kAce};
constexpr std::array kChartColours{rgb(0x3a423e), rgb(0xe0b25c), rgb(0x5db7e8), rgb(0xc7a6e8), rgb(0xf08a4b)};

/// The values from `least` to `most`, which are all played alike.
struct ChartRow {
  int least;
  int most;
};

struct ChartBlock {
  Phrase title;
  HandKind kind;
  std::vector<ChartRow> rows;
};

std::string card_label(Points card) { return card == kAce ? "A" : std::to_string(card); }

Phrase chart_letter(Action action) {
  constexpr std::array kLetters{msg("chart letter and key for hit", "H"), msg("chart letter and key for stand", "S"),
                                msg("chart letter and key for double", "D"), msg("chart letter and key for split", "P"),
                                msg("chart letter and key for surrender", "R")};
  return kLetters.at(static_cast<std::size_t>(action));
}

/// The letter of the best action and, where that may not be allowed and a hit is not next best, of what then is.
Phrase cell_text(std::span<const Action> ranking) {
  Phrase letter = chart_letter(ranking.front());
  if (ranking.front() != Action::Double && ranking.front() != Action::Surrender) return letter;
  const Action otherwise = *std::ranges::find_if(
      ranking, [](Action action) { return action != Action::Double && action != Action::Surrender; });
  if (otherwise == Action::Hit) return letter;
  return letter + (otherwise == Action::Stand ? trc("small chart letter for stand", "s")
                                              : trc("small chart letter for split", "p"));
}

/// The lowest totals share a row as far as they are played alike, and so do the highest.
std::vector<ChartRow> total_rows(const Chart& chart, HandKind kind, int least) {
  const auto alike = [&](int one, int other) {
    return std::ranges::all_of(kUpCards, [&](Points up) {
      return cell_text(chart.ranking({kind, one, up})) == cell_text(chart.ranking({kind, other, up}));
    });
  };
  ChartRow low{least, least};
  ChartRow high{kTwentyOne - 1, kTwentyOne - 1};
  while (kind == HandKind::Hard && low.most + 1 < high.least && alike(least, low.most + 1)) ++low.most;
  while (kind == HandKind::Hard && high.least - 1 > low.most && alike(high.most, high.least - 1)) --high.least;
  std::vector<ChartRow> rows{low};
  for (int total = low.most + 1; total < high.least; ++total) rows.push_back({total, total});
  rows.push_back(high);
  return rows;
}

std::vector<ChartBlock> chart_blocks(const Chart& chart, const Rules& rules) {
  if (!rules.casino()) return {{tr("Your total"), HandKind::Hard, total_rows(chart, HandKind::Hard, 2)}};
  std::vector<ChartBlock> blocks{{tr("Hard totals"), HandKind::Hard, total_rows(chart, HandKind::Hard, 4)},
                                 {tr("Soft totals"), HandKind::Soft, total_rows(chart, HandKind::Soft, 12)}};
  if (rules.split_hands == 1) return blocks;
  blocks.push_back({tr("Pairs"), HandKind::Pair, {}});
  for (const Points card : kUpCards) blocks.back().rows.push_back({card, card});
  return blocks;
}

std::string row_label(HandKind kind, ChartRow row) {
  if (kind == HandKind::Pair) return card_label(row.least) + "," + card_label(row.least);
  return std::to_string(row.least) + (row.most > row.least ? "–" + std::to_string(row.most) : "");
}

/// "16: stand 2–6, hit 7–8, surrender 9–A".
Phrase row_in_words(const Chart& chart, HandKind kind, ChartRow row) {
  const auto best = [&](std::size_t column) { return chart.ranking({kind, row.least, kUpCards[column]}).front(); };
  std::vector<Phrase> runs;
  for (std::size_t first = 0, last = 0; first < kUpCards.size(); first = ++last) {
    while (last + 1 < kUpCards.size() && best(last + 1) == best(first)) ++last;
    runs.push_back(action_verb(best(first)) +
                   (" " + card_label(kUpCards[first]) + (last > first ? "–" + card_label(kUpCards[last]) : "")));
  }
  return row_label(kind, row) + ": " + joined(runs, ", ");
}

void draw_chart_cell(Canvas& canvas, Rect cell, Action action, const Phrase& text, float size) {
  canvas.box(cell.inset(1), 4, kChartColours[static_cast<std::size_t>(action)]);
  canvas.text(text, cell,
              type::kLabel.sized(size).in((action == Action::Hit ? colour::kText : colour::kOnAccent).fixed()),
              Align::Centre);
}

void draw_block(Canvas& canvas, Rect rect, float row_height, const Chart& chart, const ChartBlock& block,
                const std::optional<Situation>& marked) {
  const float label_width = std::clamp(rect.w * 0.14F, 40.0F, 60.0F);
  const float size = std::clamp((rect.w - label_width) / 20, 12.0F, 15.0F);
  const TextStyle label = type::kCaption.sized(size);
  const TextStyle lit = type::kLabel.sized(size);
  const bool in_block = marked && marked->kind == block.kind;
  canvas.text(block.title, rect.cut_top(row_height), type::kLabel);
  Rect heading = rect.cut_top(row_height);
  heading.cut_left(label_width);
  const std::vector<Rect> columns = grid(heading, kUpCards.size(), 1, 0);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const Points up = kUpCards[column];
    canvas.text(card_label(up), columns[column], in_block && marked->up == up ? lit : label, Align::Centre);
  }
  std::optional<Rect> mark;
  for (const ChartRow& row : block.rows) {
    const Rect line = rect.cut_top(row_height);
    const bool in_row = in_block && marked->value >= row.least && marked->value <= row.most;
    canvas.text(row_label(block.kind, row), {line.x, line.y, label_width - 4, line.h}, in_row ? lit : label,
                Align::Right);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Rect cell{columns[column].x, line.y, columns[column].w, line.h};
      const std::span<const Action> ranking = chart.ranking({block.kind, row.least, kUpCards[column]});
      draw_chart_cell(canvas, cell, ranking.front(), cell_text(ranking), size);
      if (in_row && marked->up == kUpCards[column]) mark = cell;
    }
  }
  if (!mark) return;
  canvas.outline(mark->inset(-5), 9, 7, colour::kPanel);
  canvas.outline(mark->inset(-3), 7, 3, colour::kText);
}

Widget legend(const Rules& rules) {
  Widgets keys;
  for (const Action action : {Action::Hit, Action::Stand, Action::Double, Action::Split, Action::Surrender}) {
    if (!rules.casino() && action > Action::Stand) break;
    keys.push_back(row(6, square([action](Canvas& canvas, Rect rect) {
                            draw_chart_cell(canvas, rect, action, chart_letter(action), 13);
                          }).wide(24),
                       label(action_label(action), type::kCaption.in(colour::kText))));
  }
  const Phrase note = tr("Where {1} or {2} is not allowed, hit, or do what the small letter says.",
                         chart_letter(Action::Double), chart_letter(Action::Surrender));
  return column(4, row(16, std::move(keys)), label(rules.casino() ? note : "", type::kCaption));
}

}  // namespace

ChartSheet::ChartSheet(Stage& stage, std::optional<Chart>& chart, const Rules& rules, std::optional<Situation> marked)
    : Sheet(stage,
            {"chart", tr("Strategy chart"), rules.casino() ? Vec{1120, 640} : Vec{600, 560}, 't', rules.casino()}),
      chart_(chart),
      rules_(rules),
      marked_(marked) {
  if (!chart) charting_.emplace([rules](const std::stop_token& stop) { return Chart(rules, stop); }, stage.host().wake);
}

void ChartSheet::update() {
  if (!chart_ && charting_->done()) chart_ = charting_->take();
}

Phrase ChartSheet::subtitle() const {
  return tr("{1}. Worked out for a full shoe, against each up card; the coach goes by the cards that are left, and may "
            "differ.",
            felt_lines(rules_)[1])
      .then(marked_ ? tr("Your hand is ringed.") : Phrase());
}

Phrase ChartSheet::contents() const {
  if (!chart_) return tr("Working it out…");
  Phrase words;
  for (const ChartBlock& block : chart_blocks(*chart_, rules_)) {
    std::vector<Phrase> rows;
    for (const ChartRow& row : block.rows) rows.push_back(row_in_words(*chart_, block.kind, row));
    words = words.then(trc("a part of the chart and its rows", "{1}: {2}.", block.title, joined(rows, "; ")));
  }
  return words;
}

Widget ChartSheet::body() {
  if (!chart_) return label(tr("Working it out…"), type::kCaption, Align::Centre);
  const std::vector<ChartBlock> blocks = chart_blocks(*chart_, rules_);
  std::size_t most_rows = 0;
  for (const ChartBlock& block : blocks) most_rows = std::max(most_rows, block.rows.size());
  Widgets cells;
  for (const ChartBlock& block : blocks) {
    cells.push_back(picture([this, block, most_rows](Canvas& canvas, Rect rect) {
      draw_block(canvas, rect, std::min(rect.h / static_cast<float>(most_rows + 2), 36.0F), *chart_, block, marked_);
    }));
  }
  const bool one_row = area().w >= area().h || blocks.size() == 1;
  return column(8, grid_of(one_row ? blocks.size() : 2, {12, 10}, std::move(cells)).grow(), legend(rules_));
}

}  // namespace parlour::blackjack
