// The colours, type, sizes and durations of the whole product, in one place.
#pragma once

#include <chrono>
#include <cstdint>
#include "ui/theme.hpp"

namespace parlour::ui {

namespace colour {
inline constexpr Colour kWhite = rgb(0xffffff);

inline constexpr Colour kRoomDark = rgb(0x0f1211);  ///< A dark ground for marks on a material, in every theme.
inline constexpr Colour kPanel = themed(Role::Panel);
inline constexpr Colour kWell = themed(Role::Well);
inline constexpr Colour kRaised = themed(Role::Raised);
inline constexpr Colour kRaisedHover = themed(Role::RaisedHover);
inline constexpr Colour kEdge = themed(Role::Edge);
inline constexpr Colour kHairline = themed(Role::Hairline);
inline constexpr Colour kShadow = themed(Role::Shadow);
inline constexpr Colour kText = themed(Role::Text);
inline constexpr Colour kDimText = themed(Role::DimText);
inline constexpr Colour kDisabledText = themed(Role::DisabledText);
inline constexpr Colour kAccent = themed(Role::Accent);
inline constexpr Colour kAccentHover = themed(Role::AccentHover);
inline constexpr Colour kAccentWash = themed(Role::AccentWash);
inline constexpr Colour kOnAccent = themed(Role::OnAccent);
inline constexpr Colour kGood = themed(Role::Good);
inline constexpr Colour kBad = themed(Role::Bad);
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
inline constexpr float kLowestButton = 40;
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
inline constexpr Time kCelebration{4200};
inline constexpr Time kSceneChange{180};
inline constexpr Time kComputerPause{350};
inline constexpr Time kThinkingBeat{350};
inline constexpr Time kDoubleClick{500};
inline constexpr Time kNotice{4500};
inline constexpr Time kFrame{1000.0 / 60};
}  // namespace motion

}  // namespace parlour::ui
