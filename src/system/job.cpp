#include "system/job.hpp"

#include <unistd.h>

#include <tuple>

namespace parlour {

void give_way_to_window() {
  constexpr int kSteps = 4;
  std::ignore = nice(kSteps);  // On Linux this is the calling thread's alone.
}

}  // namespace parlour
