#include "ui/speaker.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

namespace parlour::ui {

Speaker::Speaker(Seed seed)
    : Speaker(seed, [audio = std::make_shared<platform::Audio>()](const platform::Playback& playback) {
        audio->play(playback);
      }) {}

Speaker::Speaker(Seed seed, Output output) : random_(seed), output_(std::move(output)) {}

void Speaker::play(Sound sound, Volume volume) {
  constexpr double kSoftestDecibels = -3;
  const auto* recording = std::ranges::find(kRecordings, sound, &Recording::sound);
  if (volume.percent <= 0 || recording == kRecordings.end()) return;
  const double semitones = recording->spread * (2 * random_.fraction() - 1);
  const double softening = std::pow(10, kSoftestDecibels * random_.fraction() / 20);
  output_({.file = recording->file,
           .gain = static_cast<float>(std::pow(volume.percent / 100.0, 2) * softening),
           .pitch = static_cast<float>(std::exp2(semitones / 12))});
}

}  // namespace parlour::ui
