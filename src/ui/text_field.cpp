#include "ui/text_field.hpp"

#include "ui/typesetter.hpp"

namespace parlour::ui {
namespace {

bool begins_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

}  // namespace

TextField::TextField(std::size_t longest, std::string_view text) : longest_(longest) { append(text); }

void TextField::append(std::string_view text) {
  constexpr std::size_t kMostBytesEach = 16;
  text_ = clean_line(text_ + std::string(text.substr(0, longest_ * kMostBytesEach)));
  std::size_t characters = 0;
  const auto too_far = [&](char byte) { return begins_a_character(byte) && ++characters > longest_; };
  text_.erase(std::ranges::find_if(text_, too_far), text_.end());
}

bool TextField::edit(const KeyPress& press) {
  if (press.key == Key::Character && !press.control) {
    append(to_utf8(press.character));
    return true;
  }
  if (press.key != Key::Backspace) return false;
  if (press.control) clear();
  while (!text_.empty() && !begins_a_character(text_.back())) text_.pop_back();
  if (!text_.empty()) text_.pop_back();
  return true;
}

void TextField::draw(Canvas& canvas, Rect rect, const Phrase& hint, bool focused) const {
  canvas.box(rect, kButtonCorner, colour::kWell);
  canvas.outline(rect, kButtonCorner, focused ? 2 : 1, focused ? colour::kAccent : colour::kEdge);
  const Rect inside = rect.inset(kPadding - 2, 0);
  // The end is where the typing goes on, so it is the beginning that gives way.
  std::string shown = text_;
  for (std::size_t skip = 1; focused && skip < text_.size() && canvas.width_of(shown, type::kLabel) > inside.w;
       ++skip) {
    if (begins_a_character(text_[skip])) shown = "…" + text_.substr(skip);
  }
  const float end = canvas.text(shown, inside, type::kLabel).right();
  if (text_.empty()) canvas.text(hint, inside.inset(3, 0).moved({3, 0}), type::kCaption);
  if (focused) canvas.box({end + 1, rect.centre().y - 11, 2, 22}, 0, colour::kAccent);
}

}  // namespace parlour::ui
