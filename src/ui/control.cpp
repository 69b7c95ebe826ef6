#include "ui/control.hpp"

#include <array>

#include "base/text.hpp"

namespace parlour::ui {

bool Shortcut::matches(const KeyPress& press) const {
  if (press.key != key_ || press.control != control_) return false;
  return key_ != Key::Character || (press.character < 0x80 && lower(static_cast<char>(press.character)) == character_);
}

std::string Shortcut::label() const {
  constexpr std::array<std::string_view, 17> kNames{"",  "Enter", "Esc", "Tab",  "Backspace", "Del", "←",  "→",  "↑",
                                                    "↓", "Home",  "End", "PgUp", "PgDn",      "F1",  "F2", "F11"};
  if (key_ != Key::Character) return std::string(kNames[static_cast<std::size_t>(key_)]);
  return (control_ ? "Ctrl+" : "") + (character_ == ' ' ? "Space" : capitalised({&character_, 1}));
}

bool activates(const KeyPress& press) {
  return !press.repeat && (press.key == Key::Enter || Shortcut(' ').matches(press));
}

std::optional<Vec> arrow_direction(const KeyPress& press) {
  switch (press.key) {
    case Key::Left: return Vec{-1, 0};
    case Key::Right: return Vec{1, 0};
    case Key::Up: return Vec{0, -1};
    case Key::Down: return Vec{0, 1};
    default: return std::nullopt;
  }
}

void draw_focus(Canvas& canvas, Rect rect, float corner) {
  if (canvas.shows_keys()) canvas.outline(rect.inset(-4), corner + 4, 2, colour::kAccent);
}

void draw_button(Canvas& canvas, const Control& control, ControlState state) {
  const auto [hovered, focused] = state;
  if (control.look == Look::Choice || control.look == Look::Chosen) {
    const bool chosen = control.look == Look::Chosen;
    canvas.panel(control.rect, kButtonCorner,
                 chosen    ? colour::kAccentWash
                 : hovered ? colour::kRaisedHover
                           : colour::kPanel);
    if (chosen) canvas.outline(control.rect, kButtonCorner, 1, colour::kAccent);
    if (focused) draw_focus(canvas, control.rect.inset(1));
    canvas.text(control.label, control.rect.inset(6, 0), (chosen ? type::kLabel : type::kCaption).sized(15),
                Align::Centre);
    return;
  }
  const bool enabled = control.why_not.empty();
  const bool main = control.look == Look::Main && enabled;
  const bool lit = hovered && enabled;
  if (main) {
    canvas.box(control.rect, kButtonCorner, lit ? colour::kAccentHover : colour::kAccent);
  } else if (control.look != Look::Quiet || lit) {
    canvas.panel(control.rect, kButtonCorner, (lit ? colour::kRaisedHover : colour::kRaised).faded(enabled ? 1 : 0.6F));
  }
  if (focused) draw_focus(canvas, control.rect);

  const Colour ink = main ? colour::kOnAccent : enabled ? colour::kText : colour::kDisabledText;
  const TextStyle label = (control.look == Look::Quiet ? type::kCaption : type::kLabel).in(ink);
  if (!control.shortcut || !canvas.shows_keys() || control.shortcut->label() == control.label.english()) {
    canvas.text(control.label, control.rect.inset(6, 0), label, Align::Centre);
    return;
  }
  const TextStyle key = type::kKey.in(enabled && !main ? colour::kDimText : ink);
  const std::string key_name = control.shortcut->label();
  const float key_width = canvas.width_of(key_name, key);
  const float spare = control.rect.w - key_width - canvas.width_of(control.label, label);
  if ((spare < 18 || control.rect.w < 100) &&
      control.rect.h >= kLowestButton - 6) {  // Too narrow for the two side by side.
    const Rect inside = Rect::around(control.rect.centre(), {control.rect.w - 8, 34});
    canvas.text(control.label, {inside.x, inside.y, inside.w, 19}, label.sized(15), Align::Centre);
    canvas.text(key_name, {inside.x, inside.y + 20, inside.w, 14}, key.sized(12), Align::Centre);
    return;
  }
  // With no face to hold them together, a quiet button's label and key stay side by side.
  const float most_inset = control.look == Look::Quiet ? std::max(6.0F, (spare - 14) / 2) : kPadding;
  Rect inside = control.rect.inset(std::clamp((spare - 6) / 2, 6.0F, most_inset), 0);
  canvas.text(key_name, inside.cut_right(key_width + 1, 4), key, Align::Right);
  canvas.text(control.label, inside, label);
}

void draw_key_tip(Canvas& canvas, const Control& control) {
  const std::string name = control.shortcut->label();
  const float width = canvas.width_of(name, type::kKey) + 14;
  const Rect tag{control.rect.right() - width - 6, std::max(0.0F, control.rect.y - 12), width, 20};
  canvas.box(tag, 6, colour::kWell);
  canvas.outline(tag, 6, 1, colour::kEdge);
  canvas.text(name, tag, type::kKey.in(colour::kText), Align::Centre);
}

void draw_tip(Canvas& canvas, const Phrase& text, Rect target, Rect window, Rect avoided) {
  const TextStyle style = type::kCaption.in(colour::kText).sized(15);
  const Rect room = window.inset(8);
  const float width = std::min({canvas.width_of(text, style) + 1, room.w - 2 * kPadding, 640.0F});
  const Vec size{width + 2 * kPadding, canvas.height_of(text, width, style) + 20};
  Rect bubble{std::max(room.x, std::min(target.centre().x - size.x / 2, room.right() - size.x)), target.y - size.y - 8,
              size.x, size.y};
  if (bubble.overlaps(avoided)) bubble.y = avoided.y - size.y;
  if (bubble.y < room.y) bubble.y = target.bottom() + 8;
  canvas.shadow(bubble, kButtonCorner, 8);
  canvas.box(bubble, kButtonCorner, colour::kWell);
  canvas.outline(bubble, kButtonCorner, 1, colour::kEdge);
  canvas.paragraph(text, {bubble.x + kPadding, bubble.y + 10, width, size.y}, style, Align::Centre);
}

}  // namespace parlour::ui
