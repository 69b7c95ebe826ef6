#include "scenes/form_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kLongestName = 40;

std::string name_id(std::size_t human) { return "name" + std::to_string(human + 1); }

std::vector<Rect> answer_rects(const Question& question, Rect box) {
  return grid(box.inset(3), question.answers.size(), 1, 2);
}

/// The number of answers if the chosen value, which may come from a flag, is none of them.
std::size_t chosen_place(const Question& question) {
  return static_cast<std::size_t>(std::ranges::find(question.answers, question.chosen, &Question::Answer::value) -
                                  question.answers.begin());
}

}  // namespace

std::vector<FormScene::Field> FormScene::fields_in(Rect area, std::size_t columns, std::size_t rows, float gutter) {
  std::vector<Field> all;
  for (const Rect row : grid(area, 1, rows, 0)) {
    for (Rect cell : grid(row, columns, 1, gutter)) {
      const Rect label = cell.cut_top(row.h > 60 ? 20 : 16, row.h > 70 ? 4 : 1);
      all.push_back({label, cell.cut_top(std::min(42.0F, cell.h - 4))});
    }
  }
  return all;
}

void FormScene::add_name(std::string_view name) { names_.emplace_back(kLongestName, name); }

std::string FormScene::typed_name(std::size_t human) const { return std::string(trimmed(names_[human].text())); }

Phrase FormScene::name_label(std::size_t human) const {
  return humans() == 1 ? tr("Your name") : tr("Player {1}'s name", human + 1);
}

std::vector<ui::Control> FormScene::form_controls(std::vector<ui::Control> buttons) {
  const std::vector<Field> places = fields();
  std::vector<ui::Control> all;
  const auto add = [&](std::string id, Phrase spoken) {
    all.push_back(
        {.id = std::move(id), .rect = places[all.size()].box, .look = Look::Custom, .spoken = std::move(spoken)});
  };
  for (const Question& question : questions()) {
    const std::size_t place = chosen_place(question);
    add(question.name,
        question.label + ": " + (place < question.answers.size() ? question.answers[place].label : question.chosen));
  }
  for (std::size_t human = 0; human < humans(); ++human)
    add(name_id(human), name_label(human) + ": " + typed_name(human));
  std::ranges::move(buttons, std::back_inserter(all));
  all.push_back(back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }));
  return all;
}

bool FormScene::edit_name(const KeyPress& key) {
  for (std::size_t human = 0; human < humans(); ++human) {
    if (!focused(name_id(human))) continue;
    if (!Shortcut::control('v').matches(key)) return names_[human].edit(key);
    names_[human].append(trimmed(stage().host().paste()));
    return true;
  }
  return false;
}

bool FormScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  if (!key && !click) return false;
  const std::vector<Question> asked = questions();
  for (std::size_t i = 0; click && i < asked.size(); ++i) {
    const std::vector<Rect> rects = answer_rects(asked[i], fields()[i].box);
    const auto hit =
        std::ranges::find_if(rects, [&](const Rect& rect) { return rect.inset(-1, -3).contains(click->at); });
    if (hit == rects.end()) continue;
    focus(asked[i].name);
    choose(asked[i].name, asked[i].answers[hit - rects.begin()].value);
    return true;
  }
  if (!key) return false;
  if (edit_name(*key)) return true;

  // Left and Right choose, so Up and Down must reach every column.
  if (key->key == Key::Up || key->key == Key::Down) {
    handle(KeyPress{.key = Key::Tab, .shift = key->key == Key::Up});
    return true;
  }
  const auto question = std::ranges::find_if(asked, [&](const Question& one) { return focused(one.name); });
  const bool onward = key->key == Key::Right || Shortcut(' ').matches(*key);
  if (question == asked.end() || (!onward && key->key != Key::Left)) return false;
  const std::size_t count = question->answers.size();
  choose(question->name, question->answers[(chosen_place(*question) + (onward ? 1 : count - 1)) % count].value);
  return true;
}

void FormScene::paint_question(Canvas& canvas, const Question& question, const Field& field) const {
  canvas.text(question.label, field.label, type::kCaption);
  canvas.panel(field.box, kButtonCorner, colour::kWell);
  if (focused(question.name)) canvas.outline(field.box.inset(-1), kButtonCorner + 1, 2, colour::kAccent);
  const std::vector<Rect> rects = answer_rects(question, field.box);
  for (std::size_t i = 0; i < rects.size(); ++i) {
    const Question::Answer& answer = question.answers[i];
    const bool chosen = answer.value == question.chosen;
    if (chosen || hovering(rects[i]))
      canvas.box(rects[i], kButtonCorner - 3, chosen ? colour::kAccentWash : colour::kRaised);
    Rect words = rects[i].inset(2, 0);
    if (!answer.art.empty()) {
      const float side = std::min(words.h - 4, words.w - 16);
      canvas.add(Sprite{std::string(answer.art), words.cut_left(side + 2).centre(), {side, side}});
    }
    const TextStyle style = chosen ? type::kLabel.in(colour::kAccentHover) : type::kBody.in(colour::kDimText);
    canvas.text(answer.label, words, style.sized(15), Align::Centre);
  }
}

void FormScene::paint_form(Canvas& canvas, const Phrase& title, const Phrase& caption, Rect card) const {
  const Page page = page_layout(area());
  draw_heading(canvas, page, {title, caption, false, hovering(page.back), focused(kBack)});
  canvas.shadow(card, kCardCorner, 10, 0.35F);
  canvas.panel(card, kCardCorner);
  const std::vector<Field> places = fields();
  auto field = places.begin();
  for (const Question& question : questions()) paint_question(canvas, question, *field++);
  for (std::size_t human = 0; human < humans(); ++human, ++field) {
    canvas.text(name_label(human), field->label, type::kCaption);
    names_[human].draw(canvas, field->box, humans() == 1 ? tr("You") : tr("Player {1}", human + 1),
                       focused(name_id(human)));
  }
}

}  // namespace parlour::scenes
