// What stands above the study's tree: where the line is, and what the engines say of it.
#pragma once

#include "scenes/parts/board.hpp"
#include "scenes/screens/study/live_analysis.hpp"
#include "scenes/screens/study/second_opinion.hpp"

namespace parlour::scenes {

struct Headline {
  const Advice* advice = nullptr;
  int depth = 0;
  bool deepening = false;
  Phrase no_values{};  ///< Why there is no advice.
  const SecondOpinion* opinion = nullptr;
  bool marking = false;
  Phrase complaint{};
};

[[nodiscard]] ui::Widget head_panel(const StudySession& study, const Board& board, const Headline& news, bool narrow);

/// The players, the rules and the date, for the page's heading.
[[nodiscard]] Phrase study_caption(const StudySession& study, bool compact);

}  // namespace parlour::scenes
