#include "scenes/setup/setup_scene.hpp"

#include "game/seats.hpp"
#include "library/library.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/ladder/stars.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

std::string setup_group(const GameId& game) { return "setup." + game.name; }

}  // namespace

Choices remembered_choices(House& house, const GameId& game) {
  return {find_game(game), house.library.remembered(setup_group(game))};
}

void start_as_chosen(House& house, const Choices& choices) {
  const Record record = choices.record();
  house.library.remember(setup_group(record.game), choices.answers());
  start_asking_first(house, fresh_game(record, house.next_seed()));
}

SetupScene::SetupScene(House& house, const GameId& game)
    : FormScene(house),
      choices_(remembered_choices(house, game)),
      most_fields_(Choices(choices_.game(), {}).questions().size() + (choices_.game().has_board() ? 1 : kMostSeats)) {
  for (std::size_t human = 0; human < kMostSeats; ++human) add_name(choices_.name(human));
  ask_for_note();
}

SetupScene::Layout SetupScene::layout() const {
  const Page page = page_layout(area());
  const std::size_t most = most_fields_;
  const float inset = page.compact ? 16 : 32;
  const float footer = kButtonHeight + (page.compact ? 8 : 20);
  const float room = page.body.h - 2 * inset - footer;
  constexpr std::size_t kLongestColumn = 9;
  const std::size_t columns = most <= kLongestColumn && room / static_cast<float>(most) >= 62 ? 1
                              : page.body.w >= 740 && room < 560 && most > kLongestColumn     ? 3
                                                                                              : 2;
  const std::size_t rows = (most + columns - 1) / columns;
  const float row = std::min(80.0F, room / static_cast<float>(rows));
  const float form = std::min(page.body.w - 2 * inset, columns == 1 ? 500.0F : 360.0F * static_cast<float>(columns));
  const float height = std::max(row * static_cast<float>(rows) + footer, 300.0F);
  const float spare = std::min({page.body.w - 3 * inset - form, height, 400.0F});
  const float picture = spare >= 200 ? spare : 0;

  Layout layout{
      Rect::around(page.body.centre(), {form + 2 * inset + (picture > 0 ? picture + inset : 0), height + 2 * inset})};
  Rect inside = layout.card.inset(inset);
  if (picture > 0) layout.picture = inside.cut_left(picture, inset);
  layout.note = inside.cut_bottom(kButtonHeight);
  layout.start = layout.note.cut_right(columns == 1 ? layout.note.w * 0.56F : std::min(220.0F, form / 4), 12);
  layout.lesson = layout.note.cut_right(columns == 1 ? layout.note.w : std::min(170.0F, form / 4), kPadding);
  layout.fields = fields_in(inside.cut_top(row * static_cast<float>(rows)), columns, rows, page.compact ? 12 : 24);
  return layout;
}

std::vector<ui::Control> SetupScene::controls() {
  const Layout places = layout();
  return form_controls({{"lesson", places.lesson, tr("First steps"), Key::F1,
                         [this] { take_first_steps(house(), choices_.game().info->id); }},
                        {"start", places.start, tr("Start"), Key::Enter, [this] { start(); }, Look::Main}});
}

void SetupScene::choose(std::string_view question, std::string_view value) {
  choices_.choose(question, value);
  ask_for_note();
}

void SetupScene::ask_for_note() {
  const auto note = scene_entry(choices_.game().info->id).setup_note;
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
  for (std::size_t human = 0; human < kMostSeats; ++human) choices_.set_name(human, typed_name(human));
  start_as_chosen(house(), choices_);
}

void SetupScene::paint_picture(Canvas& canvas, Rect rect) const {
  const SceneEntry& entry = scene_entry(choices_.game().info->id);
  Rect rival = choices_.game().has_board() ? rect.cut_bottom(96, kGap) : Rect{};
  const float picture = std::floor(std::min(rect.w, rect.h - 112));
  entry.draw_tile(canvas, Rect::around(rect.cut_top(picture, kPadding).centre(), {picture, picture}));
  canvas.paragraph(entry.rules(choices_.game_options()).front(), rect, type::kCaption.sized(15), Align::Centre);
  if (!choices_.against_computer()) return;
  const Opponent& opponent = opponent_at(choices_.level());
  canvas.panel(rival, kPanelCorner, colour::kWell);
  rival = rival.inset(12);
  draw_emblem(canvas, rival.cut_left(rival.h, kPadding).centre(), rival.h, choices_.level());
  canvas.text(opponent.name, rival.moved({0, 4}).cut_top(28), type::kHeading);
  canvas.fitted(opponent.style, rival.cut_bottom(40), type::kCaption);
}

void SetupScene::paint(Canvas& canvas) {
  const Layout places = layout();
  const GameInfo& game = *choices_.game().info;
  paint_form(canvas, game.title, tr("New game · arrows choose, Esc goes back"), places.card);
  if (!places.picture.empty()) paint_picture(canvas, places.picture);
  if (note_.empty()) return;
  const float height = std::min(places.note.h, canvas.height_of(note_, places.note.w, type::kCaption));
  canvas.paragraph(note_, Rect::around(places.note.centre(), {places.note.w, height}),
                   type::kCaption.in(colour::kText));
}

}  // namespace parlour::scenes
