// The inspector's walk through Blackjack's school.
#pragma once

#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/strategies.hpp"
#include "scenes/tour.hpp"

namespace parlour::test {

inline void tour_the_school(Tour tour) {
  using blackjack::Step;
  using ui::Key;
  using namespace std::chrono_literals;
  Rig& rig = tour.rig;
  const Player pupil{kFortyLetters};
  rig.library.household().play_as(pupil);
  const auto quietly = [&](std::string_view keys) {
    for (const char key : keys) {
      rig.type(std::string(1, key));
      rig.settle();
    }
  };
  for (const auto& [name, step] : blackjack::kSteps) {
    rig.library.drills().add_attempt(
        blackjack::RuleSet::Casino, pupil,
        {step, {}, 13, 15, step < Step::Surrender, step == Step::Countdown ? std::optional(31'500ms) : std::nullopt});
  }
  rig.house.go(scenes::route::School{pupil});
  tour.look("school");
  // The fullest page of each kind, and then a question of each kind.
  for (const char* keys : {"1\n\n\n\n\n\n", "2\n\n", "5\n\n", "6\n", "7\n", "8", "9", "0\n", "i", "t\n"}) {
    quietly(keys);
    tour.look("lesson");
    tour.back();
  }
  for (const char* keys : {"1l", "5lsv", "7l", "8la", "0l", "il"}) {
    quietly(keys);
    tour.look("drill");
    tour.back();
  }
  quietly("3l");
  while (rig.scene() == "drill") quietly("s\n");
  tour.look("mark");
  tour.back();
  quietly("tl1");
  rig.until([&] { return std::ranges::count(rig.stage.top()->controls(), "answer0", &ui::Control::id) > 0; });
  tour.look("exam");
  rig.frame(blackjack::kDecisionTime);
  tour.look("exam");
  tour.to_title();
  rig.house.go(scenes::route::Progress{GameId{"blackjack"}});
  tour.look("progress");

  rig.library.household().keep({pupil, {}, false});
  rig.house.go(scenes::route::School{pupil});
  tour.look("school");
  quietly("1\n\n\n\n");
  tour.look("lesson");
}

}  // namespace parlour::test
