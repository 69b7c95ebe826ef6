// What a puzzle is about.
#pragma once

#include "base/phrase.hpp"

namespace parlour {

enum class PuzzleTheme : std::uint8_t {
  ThreeInARow,
  Five,
  Block,
  Fork,
  StopThree,
  OpenFour,
  FourThree,
  DoubleThree,
  Fours,
  Threats,
  Forbidden,
  MostDiscs,
  Corner,
  CornerWaits,
  Sacrifice,
  Pass,
  LastMove,
  Squeeze,
  Edge,
  Count,
  LookAhead
};

struct ThemeInfo {
  std::string_view code;  ///< As the files have it.
  Message title;
  Message tip;  ///< One sentence that points the way.
};

[[nodiscard]] const ThemeInfo& about(PuzzleTheme theme);
[[nodiscard]] std::optional<PuzzleTheme> find_theme(std::string_view code);

}  // namespace parlour
