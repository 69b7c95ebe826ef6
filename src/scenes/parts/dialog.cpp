#include "scenes/parts/dialog.hpp"

namespace parlour::scenes {

using namespace ui;

Widget Dialog::view() {
  Widget choices = grid_of(1, {kGap, 8}, choice_buttons(stage(), content_.choices));
  const float width = std::clamp(choices.across(stage().ruler()).wanted, 392.0F, 720.0F);
  Widget words = column(12, label(content_.title, type::kTitle), prose(content_.text, type::kBody.in(colour::kDimText)),
                        std::move(choices));
  std::vector<Control> keys;
  for (const Control& key : content_.keys) keys.push_back(closing(stage(), key));
  return with_keys(padded({12, 8}, centred(overlay_card(24, std::move(words).wide(width)))), std::move(keys));
}

Control closing(Stage& stage, Control control) {
  control.act = [&stage, act = std::move(control.act)] {
    stage.pop();
    if (act) act();
  };
  return control;
}

Widgets choice_buttons(Stage& stage, std::vector<Control> choices) {
  Widgets all;
  for (Control& each : choices) {
    each.look = all.empty() ? Look::Main : Look::Button;
    all.push_back(button(closing(stage, std::move(each))));
  }
  return all;
}

void confirm(Stage& stage, Phrase title, Phrase text, Phrase yes, std::function<void()> act) {
  ask(stage, Dialog::Content{"confirm",
                             std::move(title),
                             std::move(text),
                             {choice(std::move(yes), Key::Enter, std::move(act)), choice(tr("Cancel"), Key::Escape)}});
}

void confirm_giving_up(Stage& stage, bool for_a_new_game, std::function<void()> act) {
  confirm(stage, for_a_new_game ? tr("Start a new game?") : tr("Put the game in progress aside?"),
          for_a_new_game ? tr("The game in progress stays among your games, and Ctrl+Z brings it back.")
                         : tr("It stays among your games, where you can take it up again."),
          for_a_new_game ? tr("New game") : tr("Put it aside"), std::move(act));
}

Widget overlay_card(float inset, Widget child) {
  const auto paint = [](Canvas& canvas, Rect card) {
    canvas.shadow(card, kCardCorner, 16, 0.6F);
    canvas.box(card, kCardCorner, colour::kPanel);
    canvas.outline(card, kCardCorner, 1, colour::kEdge);
  };
  return backed(paint, padded({inset, inset}, std::move(child)));
}

}  // namespace parlour::scenes
