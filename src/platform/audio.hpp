// The way out for sound. A program of its own, parlour-sound, does the playing and is started by the first sound. So
// the window never loads the audio libraries or waits for a device, and their complaints reach no terminal.
#pragma once

#include <chrono>
#include <memory>
#include <string_view>

namespace parlour {
class ChildProcess;
}

namespace parlour::platform {

struct Playback {
  std::string_view file;  ///< A name in assets/sounds.
  float gain = 1;         ///< Of the amplitude, up to 1.
  float pitch = 1;        ///< Of the frequency.
};

class Audio {
 public:
  Audio();
  ~Audio();

  /// Never waits and never fails: what cannot be played now is dropped.
  void play(const Playback& playback);

 private:
  void start();

  std::unique_ptr<ChildProcess> player_;
  std::chrono::steady_clock::time_point next_start_;
};

}  // namespace parlour::platform
