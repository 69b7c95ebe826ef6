#include "scenes/games/blackjack/history_sheets.hpp"

#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/entries.hpp"
#include "scenes/games/blackjack/chart_sheet.hpp"
#include "scenes/games/blackjack/sitting_viewer.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// The rows of a part of the chart. The first and the last take in all totals beyond them.
std::pair<int, int> rows_of(const Rules& rules, HandKind kind) {
  if (kind == HandKind::Pair) return {kAce, kTen};
  if (kind == HandKind::Soft) return {13, 20};
  return rules.casino() ? std::pair{8, 17} : std::pair{11, 19};
}

CellRecord record_in(const History& history, Situation cell, std::pair<int, int> rows) {
  CellRecord sum;
  for (const auto& [played, record] : history.cells) {
    if (Situation{played.kind, std::clamp(played.value, rows.first, rows.second), played.up} != cell) continue;
    sum = {sum.plays + record.plays, sum.mistakes + record.mistakes};
  }
  return sum;
}

/// A cell that was got wrong says how often, and one that was not is ticked.
void draw_record_cell(Canvas& canvas, Rect rect, CellRecord record) {
  constexpr int kLargestShown = 99;
  const Vec middle = rect.centre();
  if (record.mistakes > 0) {
    const bool mostly = 2 * record.mistakes >= record.plays;
    canvas.box(rect.inset(1), 4, mostly ? colour::kBad.fixed() : rgb(0xf3cf9b));
    canvas.text_at(as_phrase(std::min(record.mistakes, kLargestShown)), middle,
                   type::kLabel.sized(rect.w > 24 ? 14 : 12).in(colour::kOnAccent.fixed()));
    return;
  }
  canvas.box(rect.inset(1), 4, record.plays > 0 ? colour::kGood.faded(0.25F) : colour::kWell);
  if (record.plays > 0)
    canvas.polyline(std::array{middle + Vec{-4, 0}, middle + Vec{-1, 3}, middle + Vec{4, -3}}, 2, colour::kGood);
}

Phrase ranks_of(const Cards& cards) {
  std::vector<std::string> ranks;
  for (const Card card : cards.all()) ranks.push_back(to_text(card.rank));
  return joined(ranks, " ");
}

}  // namespace

MistakesSheet::MistakesSheet(Stage& stage, std::shared_ptr<const History> history)
    : Sheet(stage, {"mistakes", tr("Your mistakes"), {1120, 600}, 't', true}),
      history_(std::move(history)),
      rules_(Setup::from(history_->sittings.back().entry.record.options).rules) {}

Phrase MistakesSheet::subtitle() const {
  return tr("Your hands down the side, and the dealer's card across. A number is how often you went wrong there.");
}

Phrase MistakesSheet::contents() const {
  Phrase all;
  for (const auto& [cell, record] : history_->cells) {
    if (record.mistakes > 0)
      all = all.then(tr("{1}: {2} of {3} wrong.", situation_phrase(cell).capitalised(), record.mistakes, record.plays));
  }
  return all.empty() ? tr("No mistake so far.") : all;
}

void MistakesSheet::draw_part(Canvas& canvas, Rect rect, HandKind kind) const {
  constexpr float kMostRows = 12;
  const float height = std::min(rect.h / kMostRows, 36.0F);
  const TextStyle style = type::kCaption.sized(height < 20 ? 12 : 14);
  const auto [first, last] = rows_of(rules_, kind);
  canvas.text(block_title(rules_, kind), rect.cut_top(height), type::kLabel.sized(height < 20 ? 13 : 16));
  Rect side = rect.cut_left(44, 4);
  side.cut_top(height);
  const std::vector<Rect> columns = grid(rect.cut_top(height), kUpCards.size(), 1, 0);
  for (std::size_t column = 0; column < columns.size(); ++column)
    canvas.text(card_label(kUpCards[column]), columns[column], style, Align::Centre);
  for (int row = first; row <= last; ++row) {
    const int value = kind == HandKind::Pair ? kUpCards[static_cast<std::size_t>(row - first)] : row;
    const Rect line = side.cut_top(height);
    const std::string beyond = kind != HandKind::Hard ? "" : row == first ? "≤" : row == last ? "≥" : "";
    canvas.text(kind == HandKind::Pair ? card_label(value) + "," + card_label(value) : beyond + std::to_string(value),
                line, style, Align::Right);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      draw_record_cell(canvas, {columns[column].x, line.y, columns[column].w, height},
                       record_in(*history_, {kind, value, kUpCards[column]}, {first, last}));
    }
  }
}

Widget MistakesSheet::body() {
  Widgets parts;
  for (const HandKind kind : block_kinds({.set = rules_.set}))
    parts.push_back(picture([this, kind](Canvas& canvas, Rect rect) { draw_part(canvas, rect, kind); }));
  Widgets keys;
  for (const auto& [record, words] :
       {std::pair{CellRecord{1, 0}, tr("Always right")}, std::pair{CellRecord{3, 1}, tr("Sometimes wrong")},
        std::pair{CellRecord{3, 3}, tr("Mostly wrong")}}) {
    keys.push_back(row(
        6, square([sample = record](Canvas& canvas, Rect rect) { draw_record_cell(canvas, rect, sample); }).wide(24),
        label(words, type::kCaption.in(colour::kText))));
  }
  const std::size_t across = area().w >= 760 ? parts.size() : std::min<std::size_t>(parts.size(), 2);
  return column(8, grid_of(across, {16, 6}, std::move(parts)).grow(), row(16, std::move(keys)));
}

HandsSheet::HandsSheet(scenes::House& house, const scenes::GameLook& look, std::shared_ptr<const History> history)
    : Sheet(house.stage, {"hands", tr("Past hands"), {1000, 640}, 'p', true}),
      house_(house),
      look_(look),
      history_(std::move(history)) {
  list(false);
  focus("replay");
}

void HandsSheet::list(bool only_mistakes) {
  only_mistakes_ = only_mistakes;
  listed_.clear();
  for (const PastRound& round : history_->rounds) {
    if (!only_mistakes || !round.fault.empty()) listed_.push_back(&round);
  }
  std::ranges::reverse(listed_);
  choose(0);
}

void HandsSheet::choose(std::size_t row) {
  list_.reveal(chosen_ = row);
  stage().announce("text " + contents());
}

bool HandsSheet::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto row = key ? list_.step(chosen_, listed_.size(), key->key) : std::nullopt;
  if (row && row != chosen_) choose(*row);
  return row.has_value();
}

Phrase HandsSheet::subtitle() const {
  return trn("{1} hand, the newest first.", "{1} hands, the newest first.", listed_.size());
}

Phrase HandsSheet::outcome(const PastRound& round) const {
  if (scenes::has_bets(history_->sittings[round.sitting].entry.record)) return gain_text(round.gain);
  if (round.gain == Chips{}) return trc("label on a blackjack hand, very short", "Push");
  return round.gain > Chips{} ? trc("label on a blackjack hand, very short", "Win")
                              : trc("label on a blackjack hand, very short", "Lose");
}

Phrase HandsSheet::contents() const {
  const PastRound& round = *listed_[chosen_];
  return tr("{1} against {2}: {3}", round.hand.total().value, round.dealer.total().value, tr("{1}.", outcome(round)))
      .then(round.fault);
}

Widget HandsSheet::hand_row(std::size_t place) {
  const PastRound& round = *listed_[place];
  const TextStyle style = type::kCaption.in(colour::kText);
  return list_row(
      row(8,
          label(scenes::spoken_date(shown_date(history_->sittings[round.sitting])), type::kCaption.sized(13))
              .wide(0)
              .grow(1.3F),
          label(tr("{1} against {2}", ranks_of(round.hand), to_text(round.dealer[0].rank)), style).wide(0).grow(2),
          (round.fault.empty() ? space() : label(trc("verdict", "Mistake"), style.in(colour::kBad))).wide(0).grow(),
          label(outcome(round), type::kLabel.sized(14), Align::Right).wide(76)),
      place == chosen_, [this, place] { choose(place); });
}

Widget HandsSheet::body() {
  const PastRound& round = *listed_[chosen_];
  Widget hands = panel(list_.view(listed_.size(), [this](std::size_t place) { return hand_row(place); }),
                       {.inset = {6, 6}, .colour = colour::kWell, .corner = kButtonCorner});
  Widget deal = picture([&round, deck = deck_of(house_.preferences)](Canvas& canvas, Rect rect) {
    draw_deal(canvas, rect, round.hand, round.dealer[0], deck, 1);
  });
  Widget words = prose(contents(), type::kBody.sized(15));
  const bool any_mistake =
      std::ranges::any_of(history_->rounds, [](const PastRound& one) { return !one.fault.empty(); });
  const auto replay = [this, &round] {
    stage().push(std::make_unique<SittingViewer>(house_, look_, history_->sittings[round.sitting], round.dealt_at));
  };
  Widget ways = buttons({{"filter", only_mistakes_ ? tr("All hands") : tr("Only mistakes"), 'm',
                          [this] { list(!only_mistakes_); }, any_mistake ? Phrase() : tr("No mistake so far.")},
                         {"replay", trc("viewer", "Replay"), Key::Enter, replay, {}, Look::Main}});
  if (area().w < 900) {
    return column(10, std::move(hands).grow(2),
                  row(14, std::move(deal).wide(0).grow(), middle(std::move(words)).wide(0).grow()).high(0).grow(1.6F),
                  std::move(ways));
  }
  return row(20, std::move(hands).wide(0).grow(1.7F),
             column(12, std::move(deal).grow(), std::move(words).steady(84), std::move(ways)).wide(0).grow());
}

}  // namespace parlour::blackjack
