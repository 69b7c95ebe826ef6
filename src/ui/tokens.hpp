// The colours, type, sizes and durations of the whole product, in one place.
#pragma once

#include <chrono>
#include <cstdint>

namespace parlour::ui {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] constexpr Colour faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }
  bool operator==(const Colour&) const = default;
};

[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

namespace colour {
inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kBlack = rgb(0x000000);
inline constexpr Colour kRoomLight = rgb(0x27302c);
inline constexpr Colour kRoomDark = rgb(0x0f1211);
inline constexpr Colour kPanel = rgb(0x1d2220);
inline constexpr Colour kWell = rgb(0x141817);
inline constexpr Colour kRaised = rgb(0x2a302d);
inline constexpr Colour kRaisedHover = rgb(0x39413d);
inline constexpr Colour kEdge = rgb(0x4a514c);
inline constexpr Colour kText = rgb(0xf2ead9);
inline constexpr Colour kDimText = rgb(0xa9a394);
inline constexpr Colour kDisabledText = rgb(0x6f716a);
inline constexpr Colour kAccent = rgb(0xe0b25c);
inline constexpr Colour kAccentHover = rgb(0xeec578);
inline constexpr Colour kAccentWash = rgb(0x443c27);
inline constexpr Colour kOnAccent = rgb(0x231a09);
inline constexpr Colour kGood = rgb(0x5db7e8);
inline constexpr Colour kBad = rgb(0xf08a4b);
inline constexpr Colour kFeltLight = rgb(0x23815a);
inline constexpr Colour kFeltDark = rgb(0x11503a);
inline constexpr Colour kFeltLine = rgb(0x0a3324);
inline constexpr Colour kOnFelt = rgb(0xcfeadb);
inline constexpr Colour kWoodLight = rgb(0xebc583);
inline constexpr Colour kWoodDark = rgb(0xd2a05a);
inline constexpr Colour kOnWood = rgb(0x4a3314);
inline constexpr Colour kCursorOnWood = rgb(0x14486b);
inline constexpr Colour kWalnutLight = rgb(0x69432a);
inline constexpr Colour kWalnutDark = rgb(0x3a2212);
inline constexpr Colour kOnWalnut = rgb(0xe9d2a8);
inline constexpr Colour kSlateLight = rgb(0x384154);
inline constexpr Colour kSlateDark = rgb(0x222835);
inline constexpr Colour kChalk = rgb(0x8f9bad);
inline constexpr Colour kPaperLight = rgb(0xfbf8f0);
inline constexpr Colour kPaperDark = rgb(0xe9e2cf);
inline constexpr Colour kPaperLine = rgb(0x9db7d0);
inline constexpr Colour kBlueInk = rgb(0x1f4b99);
inline constexpr Colour kCardRed = rgb(0xc0342c);
}  // namespace colour

enum class Face : std::uint8_t { Body, Strong, Title };

struct TextStyle {
  Face face = Face::Body;
  float size = 16;
  Colour colour = colour::kText;
  float tracking = 0;  ///< Extra units between letters.

  [[nodiscard]] constexpr TextStyle in(Colour other) const { return {face, size, other, tracking}; }
  [[nodiscard]] constexpr TextStyle sized(float other) const { return {face, other, colour, tracking}; }
  bool operator==(const TextStyle&) const = default;
};

namespace type {
inline constexpr TextStyle kDisplay{Face::Title, 80};
inline constexpr TextStyle kTitle{Face::Title, 28};
inline constexpr TextStyle kHeading{Face::Title, 22};
inline constexpr TextStyle kFigure{Face::Strong, 30};
inline constexpr TextStyle kLabel{Face::Strong, 16};
inline constexpr TextStyle kBody{Face::Body, 16};
inline constexpr TextStyle kCaption{Face::Body, 14, colour::kDimText};
inline constexpr TextStyle kKey{Face::Strong, 12.5F, colour::kDimText};
}  // namespace type

inline constexpr float kGap = 10;
inline constexpr float kPadding = 16;
inline constexpr float kButtonHeight = 46;
inline constexpr float kButtonCorner = 10;
inline constexpr float kPanelCorner = 14;
inline constexpr float kCardCorner = 18;

/// A length of time, or a moment counted from the program's start.
using Time = std::chrono::duration<double, std::milli>;

namespace motion {
inline constexpr Time kDeal{320};
inline constexpr Time kDealStep{140};
inline constexpr Time kHoleCard{260};
inline constexpr Time kChips{350};
inline constexpr Time kDrop{160};
inline constexpr Time kFlip{240};
inline constexpr Time kWaveStep{45};
inline constexpr Time kPenStroke{200};
inline constexpr Time kShake{200};
inline constexpr Time kWin{900};
inline constexpr Time kSceneChange{180};
inline constexpr Time kComputerPause{350};
inline constexpr Time kThinkingBeat{350};
inline constexpr Time kNotice{4500};
inline constexpr Time kFrame{1000.0 / 60};
}  // namespace motion

}  // namespace parlour::ui
