#include "scenes/setup/setup_scene.hpp"

#include "play/archive.hpp"
#include "play/seats.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kLongestName = 40;

std::string setup_group(const GameId& game) { return "setup." + game.name; }
std::string name_id(std::size_t human) { return "name" + std::to_string(human + 1); }

std::vector<Rect> answer_rects(const Question& question, Rect box) {
  return grid(box.inset(3), question.answers.size(), 1, 2);
}

}  // namespace

Choices remembered_choices(House& house, const GameId& game) {
  return {play::find_game(game), house.archive.remembered(setup_group(game))};
}

SetupScene::SetupScene(House& house, const GameId& game)
    : Scene(house.stage), house_(house), choices_(remembered_choices(house, game)) {
  for (std::size_t human = 0; human < kMostSeats; ++human) names_.emplace_back(kLongestName, choices_.name(human));
  ask_for_note();
}

SetupScene::Layout SetupScene::layout() const {
  const Page page = page_layout(area());
  // The card keeps the size that the game's fullest setup needs, so nothing moves from under the pointer.
  const std::size_t most =
      Choices(choices_.game(), {}).questions().size() + (choices_.game().has_board() ? 1 : kMostSeats);
  const float inset = page.compact ? 16 : 32;
  const float footer = kButtonHeight + (page.compact ? 8 : 20);
  const float room = page.body.h - 2 * inset - footer;
  constexpr std::size_t kLongestColumn = 9;
  const std::size_t columns = most <= kLongestColumn && room / static_cast<float>(most) >= 62 ? 1
                              : page.body.w >= 740 && room < 560                              ? 3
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
  const float gutter = page.compact ? 12 : 24;
  for (const Rect column : grid(inside, columns, 1, gutter)) {
    for (std::size_t i = 0; i < rows; ++i)
      layout.fields.push_back({Rect(column).cut_top(row).moved({0, row * static_cast<float>(i)})});
  }
  std::ranges::stable_sort(layout.fields, {}, [](const Field& field) { return field.label.y; });
  for (Field& field : layout.fields) {
    Rect cell = field.label;
    field.label = cell.cut_top(row > 60 ? 20 : 16, row > 70 ? 4 : 1);
    field.box = cell.cut_top(std::min(42.0F, cell.h - 4));
  }
  return layout;
}

std::vector<ui::Control> SetupScene::controls() {
  const Layout places = layout();
  std::vector<ui::Control> all;
  auto field = places.fields.begin();
  for (const Question& question : choices_.questions())
    all.push_back({.id = question.name, .rect = field++->box, .look = Look::Custom});
  for (std::size_t human = 0; human < choices_.humans(); ++human)
    all.push_back({.id = name_id(human), .rect = field++->box, .look = Look::Custom});
  all.push_back({"lesson", places.lesson, "First steps", Key::F1,
                 [this] { take_first_steps(house_, choices_.game().info->id); }});
  all.push_back({"start", places.start, "Start", Key::Enter, [this] { start(); }, Look::Main});
  all.push_back(back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }));
  return all;
}

bool SetupScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  const std::vector<Question> questions = choices_.questions();
  for (std::size_t i = 0; click && i < questions.size(); ++i) {
    const std::vector<Rect> rects = answer_rects(questions[i], layout().fields[i].box);
    const auto hit =
        std::ranges::find_if(rects, [&](const Rect& rect) { return rect.inset(-1, -3).contains(click->at); });
    if (hit == rects.end()) continue;
    focus(questions[i].name);
    choose(questions[i].name, questions[i].answers[hit - rects.begin()].value);
    return true;
  }
  if (!key) return false;
  for (std::size_t human = 0; human < choices_.humans(); ++human) {
    if (!focused(name_id(human))) continue;
    const bool pasted = Shortcut::control('v').matches(*key);
    if (pasted) names_[human].append(trimmed(stage().host().paste()));
    if (!pasted && !names_[human].edit(*key)) return false;
    choices_.set_name(human, names_[human].text());
    return true;
  }
  const auto question = std::ranges::find_if(questions, [&](const Question& one) { return focused(one.name); });
  const bool onward = key->key == Key::Right || Shortcut(' ').matches(*key);
  if (question == questions.end() || (!onward && key->key != Key::Left)) return false;
  const auto& answers = question->answers;
  const auto now = static_cast<std::size_t>(std::ranges::find(answers, question->chosen, &Question::Answer::value) -
                                            answers.begin());
  choose(question->name, answers[(now + (onward ? 1 : answers.size() - 1)) % answers.size()].value);
  return true;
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
  const Record record = choices_.record();
  house_.archive.remember(setup_group(record.game), choices_.answers());
  start_asking_first(house_, play::fresh_game(record, house_.next_seed()));
}

void SetupScene::paint_question(Canvas& canvas, const Question& question, const Field& field) const {
  canvas.text(question.label, field.label, type::kCaption);
  canvas.box(field.box, kButtonCorner, colour::kWell);
  if (focused(question.name)) canvas.outline(field.box.inset(-1), kButtonCorner + 1, 2, colour::kAccent);
  const std::vector<Rect> rects = answer_rects(question, field.box);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    const bool chosen = question.answers[i].value == question.chosen;
    if (chosen || hovering(rects[i]))
      canvas.box(rects[i], kButtonCorner - 3, chosen ? colour::kAccentWash : colour::kRaised);
    const TextStyle style = chosen ? type::kLabel.in(colour::kAccentHover) : type::kBody.in(colour::kDimText);
    canvas.text(question.answers[i].label, rects[i].inset(2, 0), style.sized(15), Align::Centre);
  }
}

void SetupScene::paint(Canvas& canvas) {
  const Page page = page_layout(area());
  const Layout places = layout();
  const GameInfo& game = *choices_.game().info;
  draw_heading(canvas, page,
               {game.title, "New game · arrows choose, Esc goes back", false, hovering(page.back), focused(kBack)});
  canvas.shadow(places.card, kCardCorner, 10, 0.35F);
  canvas.panel(places.card, kCardCorner);
  if (!places.picture.empty()) {
    const SceneEntry& entry = scene_entry(game.id);
    Rect side = places.picture;
    const float picture = std::min(side.w, side.h - 96);
    entry.draw_tile(canvas, Rect::around(side.cut_top(picture, kPadding).centre(), {picture, picture}));
    canvas.paragraph(entry.rules(choices_.game_options()).front(), side, type::kCaption.sized(15), Align::Centre);
  }
  auto field = places.fields.begin();
  for (const Question& question : choices_.questions()) paint_question(canvas, question, *field++);
  for (std::size_t human = 0; human < choices_.humans(); ++human, ++field) {
    const std::string who = choices_.humans() == 1 ? "You" : "Player " + std::to_string(human + 1);
    canvas.text(choices_.humans() == 1 ? "Your name" : who + "'s name", field->label, type::kCaption);
    names_[human].draw(canvas, field->box, who, focused(name_id(human)));
  }
  if (note_.empty()) return;
  const float height = std::min(places.note.h, canvas.height_of(note_, places.note.w, type::kCaption));
  canvas.paragraph(note_, Rect::around(places.note.centre(), {places.note.w, height}),
                   type::kCaption.in(colour::kText));
}

}  // namespace parlour::scenes
