// What the school says: each step's name, and its lesson.
#pragma once

#include "coach/blackjack/questions.hpp"

namespace parlour::blackjack {

/// A few words, with examples; or with none, beside a table at which `move` is then made.
struct Page {
  Phrase words;
  std::vector<Exhibit> examples{};
  std::optional<Move> move{};
};

/// They lie on top of the shoe of the first step's table.
inline constexpr std::string_view kLessonCards = "10h 7s 3c Kd 7d  6c 6d 5h 10s 9c Qh  As 9d Kh 8c";

[[nodiscard]] Phrase step_title(Step step, RuleSet rules);
/// The examples' plays and indices are the strategy's.
[[nodiscard]] std::vector<Page> lesson_of(Step step, const Rules& rules, const Strategy& strategy);
/// "9 of 10 right", or a deck's time.
[[nodiscard]] Phrase score_words(const Attempt& attempt);
[[nodiscard]] Phrase seconds_words(std::chrono::milliseconds time);

}  // namespace parlour::blackjack
