#include "scenes/screens/home/night_setup_scene.hpp"

#include "base/text.hpp"
#include "game/night.hpp"
#include "library/settings.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::array kNameKeys{"name1", "name2"};

}  // namespace

NightSetupScene::NightSetupScene(House& house) : Scene(house.stage), house_(house) {
  const Options stored = house.library.settings().of(Section::NightSetup);
  for (const char* const key : kNameKeys) names_.emplace_back(kLongestName, stored.text(key).value_or(""));
  focus("name1");
}

Phrase NightSetupScene::spoken() const {
  return tr("Two players meet once at every game, and take turns to go first. A win is worth a point, and a draw half "
            "a point.")
      .then(tr("At Blackjack, whoever has more chips after five rounds wins."));
}

void NightSetupScene::start() {
  std::vector<Player> players(2);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat].name = trimmed(names_[seat].text());
    house_.library.settings().set(Section::NightSetup, kNameKeys[seat], players[seat].name);
    if (players[seat].name.empty()) players[seat].role = Guest{static_cast<int>(seat) + 1};
  }
  house_.go(route::Table{
      new_start(house_.library, NightStanding(Night{players, usual_programme()}).next_game(house_.next_seed()))});
}

Widget NightSetupScene::view() {
  Widgets tiles;
  for (const auto& [game, options] : usual_programme())
    tiles.push_back(column(8, square(look_of(game).draw_tile),
                           label(look_of(game).title(), type::kHeading.sized(20), Align::Centre)));
  const std::size_t count = tiles.size();
  Widget fields = grid_of(2, {kPadding, 0},
                          gathered(name_field(stage(), names_[0], "name1", tr("Player {1}", 1)),
                                   name_field(stage(), names_[1], "name2", tr("Player {1}", 2))));
  Widget begin =
      grid_of(2, {kPadding, 0},
              gathered(space(), button({"start", tr("Start"), Key::Enter, [this] { start(); }, {}, Look::Main})));
  return page(stage(), {tr("Games night"), tr("Two players, one seat")},
              form_card(area(), column(20, grid_of(count, {kPadding, 0}, std::move(tiles)),
                                       prose(spoken(), type::kBody.in(colour::kDimText), Align::Centre),
                                       std::move(fields), std::move(begin))
                                    .wide(840)));
}

}  // namespace parlour::scenes
