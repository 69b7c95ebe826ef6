#include "scenes/screens/library/statistics_scene.hpp"

#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Those with fewer games are found by typing their name.
constexpr std::size_t kMostStandings = 500;

Phrase standing_in_words(const Standing& standing) {
  const auto& tally = standing.tally;
  return tr("{1}: {2} won, {3} drawn, {4} lost.", shown_name(standing.player), tally.won, tally.drawn, tally.lost);
}

Widget standing_row(const Standing& standing, float figure_width) {
  const auto& tally = standing.tally;
  const std::array figures{tally.played(), tally.won, tally.drawn, tally.lost};
  const auto bar = [figures](Canvas& canvas, Rect line) {
    const float width = line.w;
    const std::array inks{colour::kGood, colour::kDimText, colour::kBad};
    for (std::size_t i = 0; i < inks.size(); ++i) {
      const Rect share =
          line.cut_left(width * static_cast<float>(figures[i + 1]) / static_cast<float>(std::max(1, figures[0])));
      if (share.w > 0) canvas.box({share.x, share.y, std::max(1.0F, share.w - 2), share.h}, 2, inks[i]);
    }
  };
  Widgets cells = gathered(
      column(0, label(shown_name(standing.player), type::kLabel).high(33), picture(bar).high(4)).wide(0).grow(),
      strut(8));
  for (const int figure : figures)
    cells.push_back(
        label(std::to_string(figure), type::kBody.in(figure == 0 ? colour::kDimText : colour::kText), Align::Right)
            .wide(figure_width));
  return row(0, std::move(cells));
}

Widget headings(const Phrase& first, float figure_width) {
  // TRANSLATORS: The headings of narrow columns, which count games.
  constexpr std::array kNames{msg("column", "Games"), msg("column", "Won"), msg("column", "Drawn"),
                              msg("column", "Lost")};
  const std::array inks{colour::kDimText, colour::kGood, colour::kDimText, colour::kBad};
  Widgets cells = gathered(label(first, type::kKey).grow());
  for (std::size_t i = 0; i < kNames.size(); ++i)
    cells.push_back(label(kNames[i], type::kKey.in(inks[i]), Align::Right).wide(figure_width));
  return padded({kGap, 2}, row(0, std::move(cells)));
}

}  // namespace

StatisticsScene::StatisticsScene(House& house, const route::Statistics& route)
    : Scene(house.stage),
      house_(house),
      search_(*route.search),
      bar_(house.stage, search_, tr("Type a player's name")) {
  focus("players");
}

void StatisticsScene::select(std::size_t row) {
  selected_ = row;
  players_.list.reveal(row);
  rivals_.list.reveal(0);
  rivals_.rows.clear();
  if (row < players_.rows.size())
    rivals_.rows = house_.library.head_to_head(bar_.filter().game, players_.rows[row].player, {0, kMostStandings});
}

bool StatisticsScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  return key && bar_.type(*key);
}

Widget StatisticsScene::table_view(Table& table, Control control, const Phrase& title, float figure_width) {
  const bool of_players = &table == &players_;
  Widget body = label(!of_players              ? tr("No opponent to compare with")
                      : search_.player.empty() ? tr("Finished board games are counted here")
                                               : tr("No player has such a name"),
                      type::kCaption, Align::Centre);
  if (!table.rows.empty()) {
    const auto make_row = [this, &table, of_players, figure_width](std::size_t place) {
      const auto choose = [this, place] {
        select(place);
        focus("players");
      };
      return list_row(standing_row(table.rows[place], figure_width), of_players && place == selected_,
                      of_players ? choose : std::function<void()>());
    };
    body = column(0, headings(of_players ? trc("column", "Player") : trc("column", "Against"), figure_width),
                  table.list.view(table.rows.size(), make_row).grow());
  }
  const bool lit = focused(control.id);
  return worked(std::move(control),
                panel(column(2, padded({kGap, 0}, label(title, type::kHeading)), std::move(body).grow()),
                      {.inset = {kGap, 8}, .lit = lit}));
}

Widget StatisticsScene::view() {
  if (std::exchange(read_with_, bar_.filter()) != bar_.filter()) {
    players_.rows = house_.library.standings(*read_with_, {0, kMostStandings});
    select(0);
  }
  const bool nobody = players_.rows.empty();
  const auto choose_by_key = [this](const KeyPress& key) {
    const auto next = players_.list.step(selected_, players_.rows.size(), key.key);
    if (!next || next == selected_) return false;
    select(*next);
    return true;
  };
  const auto scroll_by_key = [this](const KeyPress& key) {
    const std::size_t top = rivals_.list.begin();
    const auto next = rivals_.list.step(
        top, rivals_.rows.size() + 1 - std::min(rivals_.rows.size(), rivals_.list.capacity()), key.key);
    rivals_.list.scroll(static_cast<int>(next.value_or(top)) - static_cast<int>(top));
    return next.value_or(top) != top;
  };
  Phrase rivals = tr("{1}.", tr("Head to head"));
  for (std::size_t i = rivals_.list.begin();
       i < std::min(rivals_.rows.size(), rivals_.list.begin() + rivals_.list.capacity()); ++i)
    rivals = rivals.then(standing_in_words(rivals_.rows[i]));
  const auto show_games = [this] {
    search_.player = stage().say(shown_name(players_.rows[selected_].player));
    stage().pop();
  };

  const bool side_by_side = area().w >= 900 && area().w > area().h;
  const float figure_width = area().w / (side_by_side ? 2.0F : 1) < 520 ? 50 : 66;
  Widgets tables = gathered(
      table_view(players_,
                 {.id = "players",
                  .spoken = nobody ? tr("There is no player to show.") : standing_in_words(players_.rows[selected_]),
                  .edit = choose_by_key},
                 tr("Players"), figure_width),
      table_view(rivals_, {.id = "rivals", .spoken = rivals, .edit = scroll_by_key},
                 nobody ? tr("Head to head") : tr("Head to head: {1}", shown_name(players_.rows[selected_].player)),
                 figure_width));
  return page(stage(), {tr("Statistics"), tr("Finished games")},
              column(14, bar_.view(), grid_of(side_by_side ? 2 : 1, {12, 12}, std::move(tables)).grow(),
                     centred(button({"show", tr("Show this player's games"), Key::Enter, show_games,
                                     nobody ? tr("There is no player to show.") : ""}))));
}

}  // namespace parlour::scenes
