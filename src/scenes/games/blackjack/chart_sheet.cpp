#include "scenes/games/blackjack/chart_sheet.hpp"

#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/household.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr std::array kChartColours{rgb(0x3a423e), rgb(0xe0b25c), rgb(0x5db7e8), rgb(0xc7a6e8), rgb(0xf08a4b)};

/// They bring most of what all the indices gain.
constexpr std::size_t kIndicesToLearn = 20;

/// The values from `least` to `most`, which are all played alike.
struct ChartRow {
  int least;
  int most;
};

struct ChartBlock {
  HandKind kind;
  std::vector<ChartRow> rows;
};

/// What the blocks are drawn from.
struct ChartPage {
  const Rules& rules;
  const Chart& chart;
  std::span<const Index> indices;
  std::optional<Situation> marked;

  [[nodiscard]] Indices indices_in(Situation cell) const {
    Indices found;
    std::ranges::copy_if(indices, std::back_inserter(found), [&](const Index& each) { return each.situation == cell; });
    return found;
  }
};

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
std::vector<ChartRow> total_rows(const ChartPage& page, HandKind kind, int least) {
  const auto alike = [&](int one, int other) {
    return std::ranges::all_of(kUpCards, [&](Points up) {
      return cell_text(page.chart.ranking({kind, one, up})) == cell_text(page.chart.ranking({kind, other, up})) &&
             page.indices_in({kind, one, up}).empty() && page.indices_in({kind, other, up}).empty();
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

ChartBlock chart_block(const ChartPage& page, HandKind kind) {
  if (kind == HandKind::Soft) return {kind, total_rows(page, kind, 12)};
  if (kind == HandKind::Hard) return {kind, total_rows(page, kind, page.rules.casino() ? 4 : 2)};
  ChartBlock pairs{kind, {}};
  for (const Points card : kUpCards) pairs.rows.push_back({card, card});
  return pairs;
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

Colour ink_on(Action action) { return (action == Action::Hit ? colour::kText : colour::kOnAccent).fixed(); }

void draw_lettered(Canvas& canvas, Rect cell, Action action, const Phrase& text, float size) {
  canvas.box(cell.inset(1), 4, kChartColours[static_cast<std::size_t>(action)]);
  canvas.text(text, cell, type::kLabel.sized(size).in(ink_on(action)), Align::Centre);
}

/// The play that the chart does not make, and the counts at which it is made: "S≥2", "H<−1".
std::pair<Action, Phrase> index_tag(const Index& index, std::span<const Action> ranking) {
  const bool below = std::ranges::find(ranking, index.play) < std::ranges::find(ranking, index.otherwise);
  const Action action = below ? index.otherwise : index.play;
  const Phrase count = index.index < 0 ? signed_text(index.index, 0) : as_phrase(index.index);
  return {action, chart_letter(action) + (below ? "<" : "≥") + count};
}

/// The chart's play at the left, and beside it as many of the cell's indices as there is room for. Those of `page`
/// that are worth most stand out in the colour of their play.
void draw_indexed_cell(Canvas& canvas, Rect cell, const ChartPage& page, const Indices& indices) {
  const std::span<const Action> ranking = page.chart.ranking(indices.front().situation.value());
  const std::span<const Index> worth_most = page.indices.first(std::min(page.indices.size(), kIndicesToLearn));
  canvas.box(cell.inset(1), 4, kChartColours[static_cast<std::size_t>(ranking.front())]);
  const bool roomy = cell.w >= 64;
  Rect rest = cell.inset(2);
  canvas.text(roomy ? cell_text(ranking) : chart_letter(ranking.front()), rest.cut_left(roomy ? 24 : 11),
              type::kLabel.sized(roomy ? 15 : 11).in(ink_on(ranking.front())), Align::Centre);
  const std::size_t shown = std::min<std::size_t>(indices.size(), cell.h >= 28 ? 2 : 1);
  const float size = roomy && shown == 1 ? 12.5F : kSmallestType;
  const std::vector<Rect> tags = grid(rest, 1, shown, 0);
  for (std::size_t tag = 0; tag < shown; ++tag) {
    const auto [action, text] = index_tag(indices[tag], ranking);
    if (std::ranges::count(worth_most, indices[tag]) == 0) {
      canvas.text(text, tags[tag], type::kBody.sized(size).in(ink_on(ranking.front())), Align::Centre);
      continue;
    }
    const Rect face = Rect::around(tags[tag].centre(), {tags[tag].w, std::min(tags[tag].h, 24.0F)});
    canvas.box(face, 5, kChartColours[static_cast<std::size_t>(action)]);
    canvas.text(text, face, type::kLabel.sized(size).in(ink_on(action)), Align::Centre);
  }
}

Phrase index_sentences(std::span<const Index> indices) {
  Phrase words;
  for (const Index& index : indices) words = words.then(index_sentence(index));
  return words;
}

/// Returns the cell under `pointer`, and where it lies.
std::optional<std::pair<Situation, Rect>> draw_block(Canvas& canvas, Rect rect, float row_height, const ChartPage& page,
                                                     const ChartBlock& block, std::optional<Vec> pointer = {}) {
  const std::optional<Situation>& marked = page.marked;
  const float label_width = std::clamp(rect.w * (page.indices.empty() ? 0.14F : 0.07F), 40.0F, 60.0F);
  const float size = std::clamp((rect.w - label_width) / 20, 12.0F, 15.0F);
  const TextStyle label = type::kCaption.sized(size);
  const TextStyle lit = type::kLabel.sized(size);
  const bool in_block = marked && marked->kind == block.kind;
  if (page.indices.empty()) canvas.text(block_title(page.rules, block.kind), rect.cut_top(row_height), type::kLabel);
  Rect heading = rect.cut_top(row_height);
  heading.cut_left(label_width);
  const std::vector<Rect> columns = grid(heading, kUpCards.size(), 1, 0);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const Points up = kUpCards[column];
    canvas.text(card_label(up), columns[column], in_block && marked->up == up ? lit : label, Align::Centre);
  }
  std::optional<Rect> mark;
  std::optional<std::pair<Situation, Rect>> pointed;
  for (const ChartRow& row : block.rows) {
    const Rect line = rect.cut_top(row_height);
    const bool in_row = in_block && marked->value >= row.least && marked->value <= row.most;
    canvas.text(row_label(block.kind, row), {line.x, line.y, label_width - 4, line.h}, in_row ? lit : label,
                Align::Right);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Rect cell{columns[column].x, line.y, columns[column].w, line.h};
      const Situation situation{block.kind, row.least, kUpCards[column]};
      if (const Indices indices = page.indices_in(situation); indices.empty()) {
        draw_chart_cell(canvas, cell, page.chart.ranking(situation), size);
      } else {
        draw_indexed_cell(canvas, cell, page, indices);
      }
      if (in_row && marked->up == situation.up) mark = cell;
      if (pointer && cell.contains(*pointer)) pointed = {situation, cell};
    }
  }
  if (mark) {
    canvas.outline(mark->inset(-5), 9, 7, colour::kPanel);
    canvas.outline(mark->inset(-3), 7, 3, colour::kText);
  }
  return pointed;
}

/// "16 v 10", "Stand", "0".
Widget index_row(const Index& index) {
  const TextStyle style = type::kCaption.in(colour::kText);
  Phrase hand = tr("Insurance");
  if (const auto& cell = index.situation) {
    const Phrase held = cell->kind == HandKind::Soft ? total_phrase({cell->value, true})
                                                     : Phrase(row_label(cell->kind, {cell->value, cell->value}));
    hand = trc("a hand and the dealer's card, short", "{1} v {2}", held, card_label(cell->up));
  }
  return row(6, label(hand, style).wide(0).grow(), label(action_label(index.play), type::kCaption).wide(0).grow(),
             label("≥ " + signed_text(index.index, 0), type::kLabel.sized(14), Align::Right).wide(46));
}

Widget best_indices(const Indices& indices) {
  const auto rows = [&indices](Rect room, const Ruler& /*ruler*/) {
    constexpr float kRowHeight = 22;
    Widgets all;
    for (const Index& index : std::span(indices).first(
             std::min({indices.size(), kIndicesToLearn, static_cast<std::size_t>(room.h / kRowHeight)})))
      all.push_back(index_row(index).high(kRowHeight));
    return column(0, std::move(all));
  };
  return panel(column(4, label(tr("Learn these first"), type::kLabel).high(26), fitting(rows).grow()),
               {.inset = {12, 8}, .colour = colour::kWell, .corner = kButtonCorner});
}

Widget legend(const Rules& rules, bool indexed) {
  Widgets keys;
  for (const Action action : {Action::Hit, Action::Stand, Action::Double, Action::Split, Action::Surrender}) {
    if (!rules.casino() && action > Action::Stand) break;
    keys.push_back(row(6, square([action](Canvas& canvas, Rect rect) {
                            draw_lettered(canvas, rect, action, chart_letter(action), 13);
                          }).wide(24),
                       label(action_label(action), type::kCaption.in(colour::kText))));
  }
  const Phrase note =
      indexed ? tr("{1} means stand at a true count of 2 or more. A surrender comes first, where it is allowed.",
                   chart_letter(Action::Stand) + "≥2")
              : tr("Where {1} or {2} is not allowed, hit, or do what the small letter says.",
                   chart_letter(Action::Double), chart_letter(Action::Surrender));
  return column(4, row(16, std::move(keys)), label(rules.casino() ? note : "", type::kCaption));
}

}  // namespace

Phrase block_title(const Rules& rules, HandKind kind) {
  constexpr std::array kTitles{msg("Hard totals"), msg("Soft totals"), msg("Pairs")};
  return rules.casino() ? kTitles[static_cast<std::size_t>(kind)] : msg("Your total");
}

std::vector<HandKind> block_kinds(const Rules& rules) {
  if (!rules.casino()) return {HandKind::Hard};
  if (rules.split_hands == 1) return {HandKind::Hard, HandKind::Soft};
  return {HandKind::Hard, HandKind::Soft, HandKind::Pair};
}

Phrase chart_letter(Action action) {
  constexpr std::array kLetters{msg("chart letter and key for hit", "H"), msg("chart letter and key for stand", "S"),
                                msg("chart letter and key for double", "D"), msg("chart letter and key for split", "P"),
                                msg("chart letter and key for surrender", "R")};
  return kLetters.at(static_cast<std::size_t>(action));
}

void draw_chart_cell(Canvas& canvas, Rect cell, std::span<const Action> ranking, float type_size) {
  draw_lettered(canvas, cell, ranking.front(), cell_text(ranking), type_size);
}

ChartSheet::ChartSheet(scenes::House& house, const Rules& rules, Standard standard, std::optional<Situation> marked)
    : Sheet(house.stage,
            {"chart", tr("Strategy chart"), rules.casino() ? Vec{1120, 720} : Vec{600, 560}, 't', rules.casino()}),
      library_(house.library),
      rules_(rules),
      chart_(rules),
      marked_(marked),
      offers_indices_(rules.casino() && library_.household().may_bet(std::array{library_.household().playing()})) {
  const auto work_out = [chart = chart_](const std::stop_token& stop) {
    for (Points up = kAce; up <= kTen && !stop.stop_requested(); ++up) static_cast<void>(chart.ranking({.up = up}));
    return std::monostate{};
  };
  charting_.emplace(work_out, stage().host().wake);
  if (offers_indices_ && standard == Standard::Count) turn_to(marked ? marked->kind : HandKind::Hard);
  focus("close");
}

void ChartSheet::turn_to(std::optional<HandKind> part) {
  part_ = part;
  if (part && !counted_) counted_.emplace(library_, rules_, Standard::Count, stage().host().wake);
  update();
}

void ChartSheet::update() {
  if (charting_ && charting_->done()) charting_.reset();
  if (const Strategy* const strategy = counted_ && !indices_ ? counted_->get() : nullptr)
    indices_ = strategy->indices();
}

Phrase ChartSheet::subtitle() const {
  const Phrase table = felt_lines(rules_)[1];
  if (part_) {
    return tr("{1}. Hi-Lo indices worked out for this table.", table)
        .then(indices_ ? index_sentence(indices_->front()) : Phrase());
  }
  return tr("{1}. Worked out for a full shoe, against each up card.", table)
      .then(marked_ ? tr("Your hand is ringed.") : Phrase());
}

Phrase ChartSheet::contents() const {
  if (!ready()) return tr("Working it out…");
  if (part_) {
    Indices shown = *indices_;
    std::erase_if(shown, [&](const Index& index) { return !index.situation || index.situation->kind != part_; });
    return index_sentences(shown);
  }
  Phrase words;
  for (const HandKind kind : block_kinds(rules_)) {
    std::vector<Phrase> rows;
    for (const ChartRow& row : chart_block({rules_, chart_, {}, {}}, kind).rows)
      rows.push_back(row_in_words(chart_, kind, row));
    words =
        words.then(trc("a part of the chart and its rows", "{1}: {2}.", block_title(rules_, kind), joined(rows, "; ")));
  }
  return words;
}

Widget ChartSheet::tabs() {
  if (!offers_indices_) return {};
  char key = '1';
  const auto tab = [&](const Phrase& words, std::optional<HandKind> part) {
    const char own = key++;
    return button({.id = std::string("part") + own,
                   .label = words,
                   .shortcut = own,
                   .act = [this, part] { turn_to(part); },
                   .look = part == part_ ? Look::Chosen : Look::Choice,
                   .spoken = part ? tr("Indices: {1}", words) : words})
        .grow(1, 170);
  };
  Widgets all;
  all.push_back(tab(trc("small button: the strategy chart", "Chart"), std::nullopt));
  all.push_back(padded({6, 0}, label(tr("With the count:"), type::kCaption, Align::Right)));
  for (const HandKind kind : block_kinds(rules_)) all.push_back(tab(block_title(rules_, kind), kind));
  return row(4, std::move(all), space().grow(0.001F)).high(34);
}

Widget ChartSheet::whole_chart() const {
  const ChartPage page{rules_, chart_, {}, marked_};
  std::vector<ChartBlock> blocks;
  std::size_t most_rows = 0;
  for (const HandKind kind : block_kinds(rules_)) {
    blocks.push_back(chart_block(page, kind));
    most_rows = std::max(most_rows, blocks.back().rows.size());
  }
  Widgets cells;
  for (const ChartBlock& block : blocks) {
    cells.push_back(picture([page, block, most_rows](Canvas& canvas, Rect rect) {
      draw_block(canvas, rect, std::min(rect.h / static_cast<float>(most_rows + 2), 36.0F), page, block);
    }));
  }
  const bool one_row = area().w >= area().h || blocks.size() == 1;
  return grid_of(one_row ? blocks.size() : 2, {12, 10}, std::move(cells));
}

Widget ChartSheet::indexed_part() const {
  const ChartPage page{rules_, chart_, *indices_, marked_};
  Widget cells = picture([this, page, block = chart_block(page, *part_)](Canvas& canvas, Rect rect) {
    const float height = std::min(rect.h / static_cast<float>(block.rows.size() + 1), 50.0F);
    const auto pointed = draw_block(canvas, rect, height, page, block, pointer());
    const Phrase tip = pointed ? index_sentences(page.indices_in(pointed->first)) : Phrase();
    if (!tip.empty()) draw_tip(canvas, tip, pointed->second, area());
  });
  // The list comes first in the order of drawing, so that a tip lies over it.
  return row(14, area().w >= 1040 ? best_indices(*indices_).wide(262) : Widget(), std::move(cells).grow());
}

Widget ChartSheet::body() {
  if (!ready()) return column(8, tabs(), middle(label(tr("Working it out…"), type::kCaption, Align::Centre)).grow());
  return column(8, tabs(), (part_ ? indexed_part() : whole_chart()).high(0).grow(), legend(rules_, part_.has_value()));
}

}  // namespace parlour::blackjack
