// Colours, and the three themes. A colour of the interface has a role, for which each theme has a value; the colours
// of felt, wood, cards and pieces have none, and are the same in every theme.
#pragma once

#include <array>
#include <cstdint>

namespace parlour::ui {

enum class Theme : std::uint8_t { Warm, Light, Contrast };

enum class Role : std::uint8_t {
  None,
  RoomLight,
  RoomDark,
  Panel,
  Well,
  Raised,
  RaisedHover,
  Edge,
  Hairline,
  Shadow,
  Text,
  DimText,
  DisabledText,
  Accent,
  AccentHover,
  AccentWash,
  OnAccent,
  Good,
  Bad
};

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;
  Role role = Role::None;

  [[nodiscard]] constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity), role};
  }
  /// Its value in `theme`, which has no role any more.
  [[nodiscard]] constexpr Colour in(Theme theme) const;
  /// The warm theme's value in every theme: for what lies on a material.
  [[nodiscard]] constexpr Colour fixed() const { return in(Theme::Warm); }
  bool operator==(const Colour&) const = default;
};

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

/// A row for each role but None, and a column for each theme.
inline constexpr std::array<std::array<Colour, 3>, 18> kPalettes{{
    {rgb(0x27302c), rgb(0xf6f0e2), rgb(0x000000)},                                        // RoomLight
    {rgb(0x0f1211), rgb(0xe2d8c2), rgb(0x000000)},                                        // RoomDark
    {rgb(0x1d2220), rgb(0xfffcf5), rgb(0x0a0a0a)},                                        // Panel
    {rgb(0x141817), rgb(0xf1ebdc), rgb(0x000000)},                                        // Well
    {rgb(0x2a302d), rgb(0xfaf5e9), rgb(0x1c1c1c)},                                        // Raised
    {rgb(0x39413d), rgb(0xeee3cb), rgb(0x383838)},                                        // RaisedHover
    {rgb(0x4a514c), rgb(0xb9ad94), rgb(0xd0d0d0)},                                        // Edge
    {rgb(0xffffff).faded(0.05F), rgb(0x4a3314).faded(0.2F), rgb(0xffffff).faded(0.75F)},  // Hairline
    {rgb(0x000000), rgb(0x3a2a10).faded(0.45F), rgb(0x000000)},                           // Shadow
    {rgb(0xf2ead9), rgb(0x26221a), rgb(0xffffff)},                                        // Text
    {rgb(0xb3ad9e), rgb(0x575040), rgb(0xe4e4e4)},                                        // DimText
    {rgb(0x969890), rgb(0x676152), rgb(0xa8a8a8)},                                        // DisabledText
    {rgb(0xe0b25c), rgb(0x7d4d08), rgb(0xffd83d)},                                        // Accent
    {rgb(0xeec578), rgb(0x653d04), rgb(0xffe98a)},                                        // AccentHover
    {rgb(0x3e3622), rgb(0xf5dfb0), rgb(0x403400)},                                        // AccentWash
    {rgb(0x231a09), rgb(0xfffaf0), rgb(0x000000)},                                        // OnAccent
    {rgb(0x5db7e8), rgb(0x0e5c8c), rgb(0x7fd4ff)},                                        // Good
    {rgb(0xf08a4b), rgb(0x9e3c08), rgb(0xffa066)},                                        // Bad
}};

constexpr Colour Colour::in(Theme theme) const {
  if (role == Role::None) return *this;
  Colour value = kPalettes[static_cast<std::size_t>(role) - 1][static_cast<std::size_t>(theme)];
  value.alpha = static_cast<std::uint8_t>(value.alpha * alpha / 255);
  return value;
}

/// The colour that plays `role`.
[[nodiscard]] constexpr Colour themed(Role role) {
  const Colour warm = Colour{.role = role}.fixed();
  return {warm.red, warm.green, warm.blue, 255, role};
}

}  // namespace parlour::ui
