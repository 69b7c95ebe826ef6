// Short ways to the screens, for tests that drive them.
#pragma once

#include "scenes/router/router.hpp"

namespace parlour::test {

inline void start_game(scenes::House& house, const Record& record) {
  house.go(scenes::route::Table{new_start(house.library, checked(record))});
}

inline void show_title(scenes::House& house, const std::optional<GameId>& focus = {}) {
  house.go(scenes::route::Title{focus});
}

inline void review_game(scenes::House& house, const Record& record) {
  house.go(scenes::route::Review{{house.library.new_key(), checked(record)}});
}

inline void take_first_steps(scenes::House& house, const GameId& game) { house.go(scenes::route::Lesson{game}); }

}  // namespace parlour::test
