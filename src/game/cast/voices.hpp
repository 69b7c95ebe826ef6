// All that each character can say, and what must have happened for it to be said.
#pragma once

#include <span>

#include "base/phrase.hpp"
#include "engine/level.hpp"

namespace parlour {

/// As the character sees it: "my" is its own, and "your" is its opponent's.
enum class Occasion : std::uint8_t {
  Greeting,
  Return,  ///< To a game that had begun.
  Undo,
  Musing,  ///< It claims nothing about the board.
  MyWin,
  YourWin,
  Draw,
  Resigned,
  MyCorner,
  YourCorner,
  MyEdge,
  YourEdge,
  MyLongFlip,
  YourLongFlip,
  MyPass,
  YourPass,
  MyLead,  ///< In discs.
  YourLead,
  NearlyFull,
  MyFour,
  YourFour,
  MyBlock,
  YourBlock,
  YourThree,  ///< It never speaks of its own, which would be a hint.
  MyCut,      ///< Of a three.
  YourCut,
  Beside,  ///< Your piece touches the one that I had just placed.
  MyCentre,
  YourCentre,
};

struct SpokenLine {
  Occasion occasion;
  Message words;
};

[[nodiscard]] std::span<const SpokenLine> lines_of(Level level);

}  // namespace parlour
