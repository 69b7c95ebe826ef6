// Something to choose, with all of its answers in view.
#pragma once

#include <string>
#include <vector>

#include "base/phrase.hpp"

namespace parlour::scenes {

struct Question {
  struct Answer {
    std::string value;
    Phrase label;
    std::string_view art{};  ///< A small picture before the label.
  };

  std::string name;
  Phrase label;
  std::vector<Answer> answers;
  std::string chosen;
};

}  // namespace parlour::scenes
