#include "scenes/screens/medals/medals_scene.hpp"

#include <algorithm>
#include <utility>

#include "game/games.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Phrase standing_of(MedalShelf::Place place) { return place.earned ? tr("Earned.") : tr("Not earned yet."); }

Widget medal_picture(MedalShelf::Place place) {
  return picture([place](Canvas& canvas, Rect rect) { draw_medal(canvas, rect, *place.medal, place.earned); });
}

Widget medal_name(MedalShelf::Place place) {
  return label(place.medal->name, type::kHeading.sized(20).in(place.earned ? colour::kAccent : colour::kText),
               Align::Centre);
}

}  // namespace

MedalsScene::MedalsScene(House& house, const route::Medals& route)
    : Scene(house.stage),
      member_(route.member),
      portrait_(face_of(house.library, route.member)),
      shelf_(house, route.member) {
  show(route.game);
}

void MedalsScene::show(const GameId& game) {
  game_ = game;
  if (const auto all = shelf_.places(game); !all.empty()) focus(std::string(all.front().medal->code));
}

Phrase MedalsScene::spoken() const { return tr("{1}.", find_game(game_).info->title + ": " + shelf_.count(game_)); }

Widget MedalsScene::tabs() {
  const auto turn_to = [this](const GameId& id) {
    show(id);
    stage().announce("text " + spoken());
  };
  return row(8, game_tabs(game_, turn_to), space().grow(0.01F), label(shelf_.count(game_), type::kLabel, Align::Right))
      .high(40);
}

Widget MedalsScene::card(MedalShelf::Place place, bool small) {
  const std::string id(place.medal->code);
  const auto behind = [place, small](Canvas& canvas, Rect rect, ControlState state) {
    canvas.panel(rect, kPanelCorner, place.earned ? colour::kRaised : colour::kPanel);
    if (state.focused && (small || canvas.shows_keys())) canvas.outline(rect, kPanelCorner, 2, colour::kAccent);
  };
  Widget words =
      small ? Widget()
            : column(0, medal_name(place).high(28), prose(place.medal->how, type::kCaption, Align::Centre).high(42));
  return worked(
      {.id = id,
       .spoken = tr("{1}.", place.medal->name).then(place.medal->how).then(standing_of(place)),
       .hover = [this, id] { focus(id); }},
      padded({small ? 6.0F : 12, small ? 6.0F : 10}, column(2, medal_picture(place).grow(), std::move(words))), behind);
}

Widget MedalsScene::view() {
  const bool small = is_compact(area());
  const bool tall = area().h > area().w;
  const float gap = small ? 8 : 14;
  const std::vector<MedalShelf::Place> all = shelf_.places(game_);
  Widgets cards;
  Widget words;
  for (const MedalShelf::Place& place : all) {
    cards.push_back(card(place, small));
    if (!small || (words && !focused(place.medal->code))) continue;
    words = panel(middle(column(0, medal_name(place), label(place.medal->how, type::kBody, Align::Centre),
                                label(standing_of(place), type::kCaption, Align::Centre))))
                .high(96);
  }
  const std::size_t columns = tall || all.size() <= 8 ? 4 : 5;
  const std::size_t rows = (all.size() + columns - 1) / columns;
  return page(stage(),
              {.title = tr("Medals"), .caption = shown_name(member_), .extra = picture(portrait_).wide(40).high(40)},
              column(gap, tabs(),
                     grid_of(columns, {gap, gap}, std::move(cards)).high(0).grow(1, 260 * static_cast<float>(rows)),
                     std::move(words)));
}

}  // namespace parlour::scenes
