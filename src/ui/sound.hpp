// Every sound that a scene can ask for.
#pragma once

#include <cstdint>

namespace parlour::ui {

enum class Sound : std::uint8_t {
  CardSlide,
  CardTurn,
  Chips,
  Stone,
  Flip,
  Pen,
  Refusal,
  Greeting,
  Corner,
  LongFlip,
  GreatFlip,
  Four,
  Natural,
  Tick,
  Star,
  Medal,
  Win,
  Loss,
  Draw,
  Fanfare
};

/// From 0, which is silence, to 100.
struct Volume {
  int percent = 0;
  bool operator==(const Volume&) const = default;
};

}  // namespace parlour::ui
