#include "scenes/night/night_setup_scene.hpp"

#include "library/library.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/night/scoreboard_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr const char* kNightSection = "setup.night";

}  // namespace

void start_night(House& house, const std::array<std::string, 2>& names) {
  house.library.remember(kNightSection, {{"name1", names[0]}, {"name2", names[1]}});
  start_game(house, open_night(names, house.next_seed()));
}

void open_games_night(House& house) {
  const auto latest = house.library.night_to_continue();
  if (!latest) return house.stage.push(std::make_unique<NightSetupScene>(house));
  const auto resume = [&house, night = *latest] { resume_game(house, night.key, night.game.record); };
  house.stage.push(std::make_unique<ScoreboardScene>(house, latest->game, resume));
}

NightSetupScene::NightSetupScene(House& house) : FormScene(house) {
  const Options remembered = house.library.remembered(kNightSection);
  for (const char* const key : {"name1", "name2"}) add_name(remembered.text(key).value_or(""));
  focus("name1");
}

Phrase NightSetupScene::spoken() const {
  return tr("Two players meet once at every game, and take turns to go first. A win is worth a point, and a draw half "
            "a point.")
      .then(tr("At Blackjack, whoever has more chips after five rounds wins."));
}

NightSetupScene::Layout NightSetupScene::layout() const {
  const Page page = page_layout(area());
  const float inset = page.compact ? 20 : 32;
  const std::size_t games = night_programme().size();
  const float width = std::min(page.body.w - 2 * inset, 840.0F);
  const float picture = std::floor((width + kPadding) / static_cast<float>(games) - kPadding);
  const float words = width < 600 ? 100 : 76;
  Layout result{
      Rect::around(page.body.centre(), {width + 2 * inset, picture + 56 + words + 80 + kButtonHeight + 2 * inset})};
  Rect inside = result.card.inset(inset);
  result.games = grid(inside.cut_top(picture + 36, 20), games, 1, kPadding);
  result.words = inside.cut_top(words);
  result.fields = fields_in(inside.cut_top(80), 2, 1, kPadding);
  result.start = inside.cut_right(result.fields.back().box.w);
  return result;
}

std::vector<ui::Control> NightSetupScene::controls() {
  const auto start = [this] { start_night(house(), {typed_name(0), typed_name(1)}); };
  return form_controls({{"start", layout().start, tr("Start"), Key::Enter, start, Look::Main}});
}

void NightSetupScene::paint(Canvas& canvas) {
  const Layout places = layout();
  paint_form(canvas, tr("Games night"), tr("Two players, one seat"), places.card);
  auto place = places.games.begin();
  for (const GameId& game : night_programme()) {
    Rect rect = *place++;
    scene_entry(game).draw_tile(canvas, rect.cut_top(rect.w, 8));
    canvas.fitted(find_game(game).info->title, rect, type::kHeading.sized(20), Align::Centre);
  }
  canvas.paragraph(spoken(), places.words, type::kBody.in(colour::kDimText), Align::Centre);
}

}  // namespace parlour::scenes
