#include "scenes/library/statistics_scene.hpp"

#include "library/library.hpp"
#include "scenes/library/listed_name.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::string_view kPlayers = "players";
constexpr float kStandingHeight = 44;
constexpr float kTableTitle = 48;
constexpr float kTableHeadings = 24;
/// Those with fewer games are found by typing their name.
constexpr store::Page kMostListed{0, 500};

Rect rows_room(Rect panel) {
  panel.cut_top(kTableTitle + kTableHeadings);
  panel.cut_bottom(8);
  return panel.inset(kGap, 0);
}

/// Cuts the four columns of figures off the right of `line`.
std::array<Rect, 4> figure_columns(Rect& line) {
  const float width = line.w < 440 ? 50 : 66;
  std::array<Rect, 4> columns;
  for (std::size_t i = columns.size(); i-- > 0;) columns[i] = line.cut_right(width);
  line.cut_right(8);
  return columns;
}

Phrase standing_in_words(const store::Standing& standing) {
  const store::Tally& tally = standing.tally;
  return tr("{1}: {2} won, {3} drawn, {4} lost.", shown_name(standing.player), tally.won, tally.drawn, tally.lost);
}

void draw_standing(Canvas& canvas, Rect line, const store::Standing& standing) {
  const store::Tally& tally = standing.tally;
  const std::array figures{tally.played(), tally.won, tally.drawn, tally.lost};
  const std::array<Rect, 4> columns = figure_columns(line);
  for (std::size_t i = 0; i < figures.size(); ++i) {
    canvas.text(std::to_string(figures[i]), columns[i],
                type::kBody.in(figures[i] == 0 ? colour::kDimText : colour::kText), Align::Right);
  }
  canvas.fitted(shown_name(standing.player), {line.x, line.y + 5, line.w, 22}, type::kLabel);
  Rect bar{line.x, line.y + 31, line.w, 4};
  const std::array inks{colour::kGood, colour::kDimText, colour::kBad};
  for (std::size_t i = 0; i < inks.size(); ++i) {
    const Rect share =
        bar.cut_left(line.w * static_cast<float>(figures[i + 1]) / static_cast<float>(std::max(1, figures[0])));
    if (share.w > 0) canvas.box({share.x, share.y, std::max(1.0F, share.w - 2), share.h}, 2, inks[i]);
  }
}

}  // namespace

StatisticsScene::StatisticsScene(House& house, FilterBar& bar)
    : Scene(house.stage), house_(house), bar_(bar), players_{{}, Scroller(kStandingHeight)}, rivals_(players_) {
  focus(std::string(kPlayers));
}

StatisticsScene::Layout StatisticsScene::layout() const {
  Layout places{page_layout(area())};
  Rect body = places.page.body;
  places.filter = FilterBar::cut_from(body);
  const Rect footer = body.cut_bottom(kButtonHeight, 14);
  places.button = Rect::around(footer.centre(), {300, footer.h});
  const bool side_by_side = body.w > 720 && body.w > body.h;
  const std::vector<Rect> halves = grid(body, side_by_side ? 2 : 1, side_by_side ? 1 : 2, 12);
  places.players = halves[0];
  places.rivals = halves[1];
  return places;
}

void StatisticsScene::keep_current() {
  if (read_with_ != bar_.filter()) {
    read_with_ = bar_.filter();
    players_.rows = house_.library.standings(*read_with_, kMostListed);
    select(0);
  }
  const Layout places = layout();
  players_.scroller.fit(rows_room(places.players), players_.rows.size());
  rivals_.scroller.fit(rows_room(places.rivals), rivals_.rows.size());
}

void StatisticsScene::select(std::size_t row) {
  selected_ = row;
  players_.scroller.reveal(row);
  rivals_.scroller.reveal(0);
  rivals_.rows.clear();
  if (row < players_.rows.size())
    rivals_.rows = house_.library.head_to_head(bar_.filter().game, players_.rows[row].player, kMostListed);
}

std::vector<ui::Control> StatisticsScene::controls() {
  keep_current();
  const Layout places = layout();
  std::vector<ui::Control> all = bar_.controls(places.filter);
  const Phrase chosen =
      players_.rows.empty() ? tr("There is no player to show.") : standing_in_words(players_.rows[selected_]);
  Phrase rivals = tr("{1}.", tr("Head to head"));
  for (std::size_t row = rivals_.scroller.begin(); row < rivals_.scroller.end(); ++row)
    rivals = rivals.then(standing_in_words(rivals_.rows[row]));
  all.push_back({.id = std::string(kPlayers), .rect = places.players, .look = Look::Custom, .spoken = chosen});
  all.push_back({.id = "rivals", .rect = places.rivals, .look = Look::Custom, .spoken = rivals});
  const auto show_games = [this] {
    bar_.set_player(players_.rows[selected_].player);
    stage().pop();
  };
  all.push_back({"show", places.button, tr("Show this player's games"), Key::Enter, show_games, Look::Button,
                 players_.rows.empty() ? tr("There is no player to show.") : ""});
  all.push_back(back_control(places.page, Key::Escape, [this] { stage().pop(); }));
  return all;
}

bool StatisticsScene::intercept(const Input& input) {
  keep_current();
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    (layout().rivals.contains(wheel->at) ? rivals_ : players_).scroller.scroll(wheel->steps);
  }
  if (const auto* click = std::get_if<PointerPressed>(&input)) {
    if (const auto row = players_.scroller.row_at(click->at)) select(*row);
  }
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key) return false;
  if (const auto row = players_.scroller.step(selected_, key->key); focused(kPlayers) && row && row != selected_) {
    select(*row);
    return true;
  }
  const std::size_t top = rivals_.scroller.begin();
  if (const auto row = rivals_.scroller.step(top, key->key); focused("rivals") && row) {
    rivals_.scroller.scroll(static_cast<int>(*row) - static_cast<int>(top));
    if (rivals_.scroller.begin() != top) return true;
  }
  return bar_.type(*key);
}

void StatisticsScene::paint_table(Canvas& canvas, Rect rect, const Phrase& title, const Table& table) const {
  const bool of_players = &table == &players_;
  canvas.panel(rect);
  if (focused(of_players ? kPlayers : "rivals")) canvas.outline(rect, kPanelCorner, 2, colour::kAccent);
  Rect inside = rect.inset(2 * kGap, 0);
  canvas.fitted(title, inside.cut_top(kTableTitle).inset(0, 3).moved({0, 2}), type::kHeading);
  if (table.rows.empty()) {
    const bool typed = !bar_.filter().player.empty();
    const Phrase why = !of_players ? tr("No opponent to compare with")
                       : typed     ? tr("No player has such a name")
                                   : tr("Finished board games are counted here");
    canvas.text(why, inside, type::kCaption, Align::Centre);
    return;
  }
  Rect headings = inside.cut_top(kTableHeadings);
  const std::array<Rect, 4> columns = figure_columns(headings);
  // TRANSLATORS: The headings of narrow columns, which count games.
  constexpr std::array kNames{msg("column", "Games"), msg("column", "Won"), msg("column", "Drawn"),
                              msg("column", "Lost")};
  const std::array inks{colour::kDimText, colour::kGood, colour::kDimText, colour::kBad};
  for (std::size_t i = 0; i < kNames.size(); ++i)
    canvas.text(kNames[i], columns[i], type::kKey.in(inks[i]), Align::Right);
  canvas.text(of_players ? trc("column", "Player") : trc("column", "Against"), headings, type::kKey);
  for (std::size_t row = table.scroller.begin(); row < table.scroller.end(); ++row) {
    const Rect line = table.scroller.rect(row);
    if (of_players && (row == selected_ || hovering(line))) {
      canvas.box(line.inset(0, 1), 8, row == selected_ ? colour::kAccentWash : colour::kRaised);
    }
    draw_standing(canvas, line.inset(kGap, 0), table.rows[row]);
  }
  table.scroller.draw_bar(canvas);
}

void StatisticsScene::paint(Canvas& canvas) {
  const Layout places = layout();
  draw_heading(canvas, places.page,
               {tr("Statistics"), tr("Finished games"), false, hovering(places.page.back), focused(kBack)});
  bar_.draw(canvas, places.filter, pointer(), [this](std::string_view id) { return focused(id); });
  paint_table(canvas, places.players, tr("Players"), players_);
  paint_table(
      canvas, places.rivals,
      players_.rows.empty() ? tr("Head to head") : tr("Head to head: {1}", shown_name(players_.rows[selected_].player)),
      rivals_);
}

}  // namespace parlour::scenes
