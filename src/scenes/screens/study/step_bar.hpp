// The slider and the five buttons that lead along a study's line.
#pragma once

#include "scenes/screens/study/tools.hpp"

namespace parlour::scenes {

struct Steps {
  long ply;
  long last;
  bool replaying;
  std::function<void(long)> go;
  std::function<void()> toggle_replay;
};

[[nodiscard]] ui::Widget step_bar(Tools& tools, const Steps& line, bool compact);

}  // namespace parlour::scenes
