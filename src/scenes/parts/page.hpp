// What every full screen but the title has: a heading with a way back, a caption, and margins.
#pragma once

#include "rules/game_info.hpp"
#include "ui/stage.hpp"

namespace parlour::scenes {

/// Whether the window is small, and wants tighter sizes.
[[nodiscard]] constexpr bool is_compact(ui::Rect window) { return window.h < 700 || window.w < 900; }
[[nodiscard]] constexpr float gap_in(ui::Rect window) { return is_compact(window) ? 8 : ui::kGap; }

struct Heading {
  Phrase title;
  Phrase caption{};
  std::optional<Phrase> warning{};  ///< Takes the caption's place.
  std::optional<ui::Shortcut> back_key = ui::Key::Escape;
  std::function<void()> back{};  ///< By default it closes the screen.
  ui::Widget extra{};            ///< At the right.
};

[[nodiscard]] ui::Widget page(ui::Stage& stage, Heading heading, ui::Widget body);

/// A control with a key and no place.
[[nodiscard]] inline ui::Control on_key(std::optional<ui::Shortcut> shortcut, std::function<void()> act) {
  return {.shortcut = shortcut, .act = std::move(act)};
}

/// A button for each of `ids`, on the keys from 1 up.
[[nodiscard]] ui::Widgets game_tabs(std::span<const GameId> ids, const GameId& chosen,
                                    const std::function<void(const GameId&)>& choose);
/// The same for all the games.
[[nodiscard]] ui::Widgets game_tabs(const GameId& chosen, const std::function<void(const GameId&)>& choose);

/// One step back or on through something, by an arrow key that may be held.
[[nodiscard]] ui::Control step_control(std::string id, ui::Key key, std::function<void()> act, Phrase why_not);

}  // namespace parlour::scenes
