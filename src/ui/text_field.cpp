#include "ui/text_field.hpp"

namespace parlour::ui {

TextField::TextField(std::size_t longest, std::string_view text) : longest_(longest) { append(text); }

void TextField::append(std::string_view text) {
  constexpr std::size_t kMostBytesEach = 16;
  const std::string line = clean_line(text_ + std::string(text.substr(0, longest_ * kMostBytesEach)));
  text_ = to_utf8(to_utf32(line).substr(0, longest_));
}

bool TextField::edit(const KeyPress& press) {
  if (press.key == Key::Character && !press.control) {
    append(to_utf8(press.character));
    return true;
  }
  if (press.key != Key::Backspace) return false;
  if (press.control) clear();
  const std::u32string characters = to_utf32(text_);
  text_ = to_utf8(characters.substr(0, characters.size() - 1));
  return true;
}

void TextField::draw(Canvas& canvas, Rect rect, const Phrase& hint, bool focused) const {
  canvas.box(rect, kButtonCorner, colour::kWell);
  canvas.outline(rect, kButtonCorner, focused ? 2 : 1, focused ? colour::kAccent : colour::kEdge);
  const Rect inside = rect.inset(kPadding - 2, 0);
  // The end is where the typing goes on, so it is the beginning that gives way.
  std::string shown = text_;
  for (std::u32string rest = to_utf32(text_);
       focused && rest.size() > 1 && canvas.width_of(shown, type::kLabel) > inside.w;) {
    shown = "…" + to_utf8(rest.erase(0, 1));
  }
  const float end = canvas.text(shown, inside, type::kLabel).right();
  if (text_.empty()) canvas.fitted(hint, inside.inset(3, 0).moved({3, 0}), type::kCaption);
  if (focused) canvas.box({end + 1, rect.centre().y - 11, 2, 22}, 0, colour::kAccent);
}

Widget TextField::view(Control control, Phrase hint) const {
  control.takes_text = true;
  const auto paint = [this, hint = std::move(hint)](Canvas& canvas, Rect rect, ControlState state) {
    draw(canvas, rect, hint, state.focused);
  };
  return worked(std::move(control), space(), paint).wide({120, 220}).high({36, 42});
}

}  // namespace parlour::ui
