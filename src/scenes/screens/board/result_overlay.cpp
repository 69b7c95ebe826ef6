#include "scenes/screens/board/result_overlay.hpp"

#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

ResultOverlay::ResultOverlay(Stage& stage, Dialog::Content content, const Place& place, Scene& table)
    : Scene(stage), content_(std::move(content)), place_(place), table_(table) {
  for (Control& each : content_.choices) each.decides = true;
  ask_anew();
}

Widget ResultOverlay::card(Stage& stage, const Dialog::Content& content, bool wide) {
  Widgets choices = choice_buttons(stage, content.choices);
  Widget first;
  if (choices.size() % 2 == 1) {
    first = std::move(choices.front());
    choices.erase(choices.begin());
  }
  Widget actions = column(8, std::move(first), grid_of(2, {8, 8}, std::move(choices)));
  Widget words = column(
      4,
      row(6, label(content.title, type::kTitle.sized(32).in(colour::kAccent)).grow(), icon(content.art, 38).high(38)),
      prose(content.text, type::kBody.in(colour::kDimText)));
  const float inset = wide || is_compact(stage.area()) ? 14 : 20;
  return overlay_card(
      inset, wide ? row(kPadding, std::move(words).wide(0).grow(44), middle(std::move(actions)).wide(0).grow(56))
                  : column(kPadding, std::move(words).steady(112).grow(), std::move(actions)));
}

Widget ResultOverlay::view() { return placed_at(place_.room, card(stage(), content_, place_.wide)); }

bool ResultOverlay::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto is_ours = [&](const Control& each) { return each.shortcut && each.shortcut->matches(*key); };
  const bool command = key && (key->control || key->key == Key::F1 || key->key == Key::F2);
  if (command ? std::ranges::any_of(content_.choices, is_ours) : key || (click && place_.room.contains(click->at)))
    return false;
  // These change the game under the card, which then has nothing left to say.
  if (key && (Shortcut::control('z').matches(*key) || Shortcut::control('n').matches(*key))) stage().pop();
  table_.handle(input);
  return true;
}

}  // namespace parlour::scenes
