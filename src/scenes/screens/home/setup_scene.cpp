#include "scenes/screens/home/setup_scene.hpp"

#include "game/characters.hpp"
#include "library/household.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

SetupScene::SetupScene(House& house, const route::Setup& route)
    : Scene(house.stage),
      house_(house),
      look_(look_of(route.game)),
      choices_(find_game(route.game), house.library.household().last_setup(route.game)),
      most_fields_(Choices(choices_.game(), {}).questions().size() + (choices_.is_duel() ? 1 : kMostSeats)) {
  if (route.like) choices_.follow(*route.like);
  for (std::size_t human = 0; human < kMostSeats; ++human) names_.emplace_back(kLongestName, choices_.name(human));
  ask_for_note();
}

void SetupScene::ask_for_note() {
  const auto note = look_.setup_note;
  if (!note) return;
  note_job_.emplace(
      [note, options = choices_.game_options()](const std::stop_token& stop) { return note(options, stop); },
      stage().host().wake);
}

void SetupScene::update() {
  if (!note_job_ || !note_job_->done()) return;
  note_ = note_job_->take();
  note_job_.reset();
}

void SetupScene::start() {
  for (std::size_t human = 0; human < kMostSeats; ++human) choices_.set_name(human, names_[human].text());
  start_as_chosen(house_, choices_);
}

Widget SetupScene::preview() const {
  Widget rival;
  if (choices_.against_computer()) {
    const Opponent& opponent = opponent_at(choices_.level());
    rival = panel(row(kPadding, icon(opponent.emblem, 72).wide(72),
                      middle(column(0, label(opponent.name, type::kHeading), prose(opponent.style, type::kCaption)))
                          .wide(0)
                          .grow()),
                  {.inset = {12, 12}, .colour = colour::kWell});
  }
  return column(kPadding, square(look_.draw_tile).high({100, 100}).grow(),
                prose(look_.rules(choices_.game_options()).front(), type::kCaption.sized(15), Align::Centre),
                std::move(rival));
}

Widget SetupScene::form(std::size_t columns) {
  const bool compact = is_compact(area());
  Widgets fields;
  for (const Question& question : choices_.questions()) {
    fields.push_back(question_field(question, [this, name = question.name](const std::string& value) {
      focus(name);
      choices_.choose(name, value);
      ask_for_note();
    }));
  }
  for (std::size_t human = 0; human < choices_.humans(); ++human)
    fields.push_back(name_field(stage(), names_[human], human, choices_.humans()));
  while (fields.size() < most_fields_) fields.push_back(space());

  const Control lesson{"lesson", tr("First steps"), Key::F1, [this] { house_.go(route::Lesson{look_.game}); }};
  const Control begin{"start", tr("Start"), Key::Enter, [this] { start(); }, {}, Look::Main};
  Widget note =
      look_.setup_note ? middle(prose(note_, type::kCaption.in(colour::kText))).wide(0).high(0).grow(2) : Widget();
  return column(compact ? 8 : 20, grid_of(columns, {compact ? 12.0F : 24, compact ? 3.0F : 12}, std::move(fields)),
                row(12, std::move(note), button(lesson).grow(), button(begin).grow(1.2F)));
}

Widget SetupScene::view() {
  const auto card = [this](Rect room, const Ruler& ruler) {
    const Rect inside = room.inset(is_compact(area()) ? 16 : 32);
    // As few columns as let the fields be read, and no more than the width has room for.
    std::size_t columns = 1;
    const auto width = [&] { return std::min(inside.w, columns == 1 ? 500.0F : 360.0F * static_cast<float>(columns)); };
    while (columns < (inside.w >= 700 ? 3U : 2U) && form(columns).down(ruler, width()).least > inside.h) ++columns;
    const float spare = std::min(inside.w - width() - 32, 400.0F);
    return form_card(area(), row(32, spare >= 200 ? preview().wide(spare) : Widget(), form(columns).wide(width())));
  };
  return page(stage(), {look_.title(), tr("New game · arrows choose, Esc goes back")}, fitting(card));
}

}  // namespace parlour::scenes
