#include "scenes/parts/form.hpp"

#include "base/text.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Widget captioned(const Phrase& caption, Widget field) {
  return column(2, label(caption, type::kCaption), std::move(field).grow(1, 42));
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
  const auto paint = [](Canvas& canvas, Rect rect, ControlState state) {
    canvas.panel(rect, kButtonCorner, colour::kWell);
    if (state.focused) canvas.outline(rect.inset(-1), kButtonCorner + 1, 2, colour::kAccent);
  };
  const Phrase spoken = question.label + ": " + (place < answers.size() ? answers[place].label : question.chosen);
  return captioned(question.label, worked({.id = question.name, .spoken = spoken, .edit = turn},
                                          padded({3, 3}, flow(2, std::move(cells))), paint));
}

Widget name_field(Stage& stage, TextField& name, std::size_t human, std::size_t humans) {
  const Phrase caption = humans == 1 ? tr("Your name") : tr("Player {1}'s name", human + 1);
  const auto edit = [&stage, &name](const KeyPress& key) {
    if (!Shortcut::control('v').matches(key)) return name.edit(key);
    name.append(trimmed(stage.host().paste()));
    return true;
  };
  return captioned(caption, name.view({.id = "name" + std::to_string(human + 1),
                                       .spoken = caption + ": " + trimmed(name.text()),
                                       .edit = edit},
                                      humans == 1 ? tr("You") : tr("Player {1}", human + 1))
                                .high({32, 42}));
}

Widget form_card(Rect window, Widget child) {
  const float inset = is_compact(window) ? 16 : 32;
  return centred(panel(std::move(child), {.inset = {inset, inset}, .corner = kCardCorner, .height = 10}));
}

}  // namespace parlour::scenes
