#include "scenes/overlays/result_overlay.hpp"

namespace parlour::scenes {

using namespace ui;

ResultOverlay::Layout ResultOverlay::layout() const {
  const Rect card = place_();
  const bool wide = card.w > 1.8F * card.h;
  Rect words = card.inset(wide || card.w < 320 ? 14 : 20);
  const std::size_t rows = (content_.choices.size() + 1) / 2;
  const float height = std::min(words.h, static_cast<float>(rows) * (kButtonHeight + 8) - 8);
  const Rect choices = wide
                           ? Rect::around(words.cut_right(words.w * 0.56F, kPadding).centre(), {card.w * 0.53F, height})
                           : words.cut_bottom(height, 8);
  Layout result{words.cut_top(42, 4), words, grid(choices, 2, rows, 8)};
  if (content_.choices.size() % 2 == 1) {
    result.choices[1] = result.choices[0].joined(result.choices[1]);
    result.choices.erase(result.choices.begin());
  }
  return result;
}

std::vector<ui::Control> ResultOverlay::controls() {
  return choice_controls(stage(), content_.choices, layout().choices);
}

void ResultOverlay::paint(Canvas& canvas) {
  const Layout places = layout();
  draw_overlay_card(canvas, place_());
  Rect title = places.title;
  if (!content_.art.empty()) canvas.add(Sprite{std::string(content_.art), title.cut_right(38, 6).centre(), {38, 38}});
  canvas.fitted(content_.title, title, type::kTitle.sized(32).in(colour::kAccent));
  canvas.paragraph(content_.text, places.text, type::kBody.in(colour::kDimText));
}

bool ResultOverlay::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto is_ours = [&](const Dialog::Choice& choice) { return choice.shortcut && choice.shortcut->matches(*key); };
  const bool command = key && (key->control || key->key == Key::F1 || key->key == Key::F2);
  if (command && std::ranges::any_of(content_.choices, is_ours)) return false;
  if (command || (!key && !(click && place_().contains(click->at)))) {
    // These change the game under the card, which then has nothing left to say.
    if (key && (Shortcut::control('z').matches(*key) || Shortcut::control('n').matches(*key))) stage().pop();
    table_.handle(input);
    return true;
  }
  return !seen_;  // It was meant for the last move, not for a card that nobody has seen yet.
}

}  // namespace parlour::scenes
