// Makes a Sound heard, a little differently each time, as things on a real table are.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "base/random.hpp"
#include "platform/audio.hpp"
#include "ui/sound.hpp"

namespace parlour::ui {

struct Recording {
  Sound sound;
  std::string_view file;  ///< In assets/sounds, where tools/sounds makes it.
  double spread;          ///< How far its pitch may stray, in semitones either way. A tune must stay near its key.
};

inline constexpr std::array<Recording, 11> kRecordings{{{Sound::CardSlide, "card-slide.wav", 1.5},
                                                        {Sound::CardTurn, "card-turn.wav", 1.5},
                                                        {Sound::Chips, "chips.wav", 1},
                                                        {Sound::Stone, "stone.wav", 1},
                                                        {Sound::Flip, "flip.wav", 2},
                                                        {Sound::Pen, "pen.wav", 1.5},
                                                        {Sound::Refusal, "refusal.wav", 0.4},
                                                        {Sound::Win, "win.wav", 0.2},
                                                        {Sound::Loss, "loss.wav", 0.2},
                                                        {Sound::Draw, "draw.wav", 0.2},
                                                        {Sound::Fanfare, "fanfare.wav", 0.2}}};

class Speaker {
 public:
  using Output = std::function<void(const platform::Playback&)>;

  /// Plays on the system's audio device, which is left alone until the first sound.
  explicit Speaker(Seed seed);
  Speaker(Seed seed, Output output);

  /// Returns at once. The amplitude follows the square of `volume`, so that its steps sound even.
  void play(Sound sound, Volume volume);

 private:
  Random random_;
  Output output_;
};

}  // namespace parlour::ui
