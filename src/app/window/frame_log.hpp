// For the benchmark and the tests: a line for each frame drawn, in the file that PARLOUR_FRAME_LOG names.
#pragma once

#include <chrono>
#include <cstdlib>
#include <fstream>

namespace parlour::app {

class FrameLog {
 public:
  using Clock = std::chrono::steady_clock;

  FrameLog() {
    if (const char* const file = std::getenv("PARLOUR_FRAME_LOG")) file_.open(file, std::ios::app);
  }

  /// The line holds when its turn of the loop began and when it was on screen, both in microseconds of the system's
  /// monotonic clock, then the pixels painted and the bytes of all textures.
  void add(Clock::time_point began, std::size_t pixels, std::size_t texture_bytes) {
    if (!file_.is_open()) return;
    const auto stamp = [](Clock::time_point moment) {
      return moment.time_since_epoch() / std::chrono::microseconds(1);
    };
    file_ << stamp(began) << ' ' << stamp(Clock::now()) << ' ' << pixels << ' ' << texture_bytes << std::endl;
  }

 private:
  std::ofstream file_;
};

}  // namespace parlour::app
