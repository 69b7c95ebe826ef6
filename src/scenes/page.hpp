// What every full scene but the title has: a heading with a way back, a caption, and margins.
#pragma once

#include "ui/control.hpp"

namespace parlour::scenes {

struct Page {
  ui::Rect back;
  ui::Rect heading;
  ui::Rect body;
  bool compact;  ///< The window is small: use tighter sizes.
};

[[nodiscard]] Page page_layout(ui::Rect window);

/// The chevron beside the title.
[[nodiscard]] ui::Control back_control(const Page& page, std::optional<ui::Shortcut> shortcut,
                                       std::function<void()> act);

/// The id of that control.
inline constexpr std::string_view kBack = "back";

struct Heading {
  Phrase title;
  Phrase caption{};
  bool warns = false;  ///< The caption is a warning.
  bool hovered = false;
  bool focused = false;
};
void draw_heading(ui::Canvas& canvas, const Page& page, const Heading& heading);

}  // namespace parlour::scenes
