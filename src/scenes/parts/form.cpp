#include "scenes/parts/form.hpp"

#include "base/text.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Widget captioned(const Phrase& caption, Widget field) {
  return column(2, label(caption, type::kCaption), std::move(field).grow(1, 42));
}

void draw_well(Canvas& canvas, Rect rect, ControlState state) {
  canvas.panel(rect, kButtonCorner, colour::kWell);
  if (state.focused && canvas.shows_keys()) canvas.outline(rect.inset(-1), kButtonCorner + 1, 2, colour::kAccent);
}

Widget answer_cell(const Question::Answer& answer, bool chosen, std::function<void()> choose) {
  const auto paint = [chosen](Canvas& canvas, Rect rect, ControlState state) {
    if (chosen || state.hovered) canvas.box(rect, kButtonCorner - 3, chosen ? colour::kAccentWash : colour::kRaised);
  };
  const TextStyle style = chosen ? type::kLabel.in(colour::kAccentHover) : type::kBody.in(colour::kDimText);
  // Measured in the heavier face, so that choosing an answer does not move the others.
  Widget words = layered(reserved_for(label(answer.label, type::kLabel.sized(15))),
                         label(answer.label, style.sized(15), Align::Centre));
  return worked(
      {.act = std::move(choose), .takes_focus = false},
      padded({2, 0}, row(0, icon(answer.art, 30).wide({12, 30}).high(0), std::move(words).grow())).high({26, 36}),
      paint);
}

}  // namespace

Widget question_field(const Question& question, const std::function<void(const std::string&)>& choose) {
  const std::vector<Question::Answer>& answers = question.answers;
  // The number of answers if the chosen value, which may come from a flag, is none of them.
  const auto place =
      static_cast<std::size_t>(std::ranges::find(answers, question.chosen, &Question::Answer::value) - answers.begin());
  Widgets cells;
  for (const Question::Answer& answer : answers)
    cells.push_back(answer_cell(answer, cells.size() == place, [choose, value = answer.value] { choose(value); }));
  const auto turn = [choose, onward = answers[(place + 1) % answers.size()].value,
                     back = answers[(place + answers.size() - 1) % answers.size()].value](const KeyPress& key) {
    const bool right = key.key == Key::Right || Shortcut(' ').matches(key);
    if (right || key.key == Key::Left) choose(right ? onward : back);
    return right || key.key == Key::Left;
  };
  const Phrase spoken = question.label + ": " + (place < answers.size() ? answers[place].label : question.chosen);
  return captioned(question.label, worked({.id = question.name, .spoken = spoken, .edit = turn},
                                          padded({3, 3}, flow(2, std::move(cells))), draw_well));
}

Widget name_field(Stage& stage, TextField& name, std::string id, const Phrase& hint) {
  const auto edit = [&stage, &name](const KeyPress& key) {
    if (!Shortcut::control('v').matches(key)) return name.edit(key);
    name.append(trimmed(stage.host().paste()));
    return true;
  };
  const Phrase spoken = tr("Name") + ": " + (name.text().empty() ? hint : trimmed(name.text()));
  return captioned(tr("Name"), name.view({.id = std::move(id), .spoken = spoken, .edit = edit}, hint));
}

Widget number_field(const Amount& amount, const std::function<void(int)>& set) {
  const auto set_to = [set, most = amount.most](int value) { set(std::clamp(value, 0, most)); };
  const auto edit = [set_to, value = amount.value](const KeyPress& key) {
    const bool digit = key.key == Key::Character && !key.control && key.character >= U'0' && key.character <= U'9';
    if (digit) set_to(10 * value + static_cast<int>(key.character - U'0'));
    if (key.key == Key::Backspace) set_to(value / 10);
    if (key.key == Key::Left || key.key == Key::Right) set_to(value + (key.key == Key::Left ? -1 : 1));
    return digit || key.key == Key::Backspace || key.key == Key::Left || key.key == Key::Right;
  };
  const auto step = [&](int by) {
    return answer_cell({"", by < 0 ? "−" : "+"}, false, [set_to, value = amount.value + by] { set_to(value); })
        .wide(30);
  };
  const auto wheel = [set_to, value = amount.value](int steps) { set_to(value - steps); };
  return worked({.id = amount.id, .spoken = amount.label + ": " + amount.shown, .edit = edit, .scroll = wheel},
                padded({3, 3}, row(0, step(-1),
                                   label(amount.shown, type::kLabel.sized(15), Align::Centre).wide(0).grow(), step(1))),
                draw_well);
}

Widget form_card(Rect window, Widget child) {
  const float inset = is_compact(window) ? 16 : 32;
  return centred(panel(std::move(child), {.inset = {inset, inset}, .corner = kCardCorner, .height = 10}));
}

}  // namespace parlour::scenes
