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

inline constexpr std::array<Recording, 20> kRecordings{{{Sound::CardSlide, "card-slide.wav", 1.5},
                                                        {Sound::CardTurn, "card-turn.wav", 1.5},
                                                        {Sound::Chips, "chips.wav", 1},
                                                        {Sound::Stone, "stone.wav", 1},
                                                        {Sound::Flip, "flip.wav", 2},
                                                        {Sound::Pen, "pen.wav", 1.5},
                                                        {Sound::Refusal, "refusal.wav", 0.4},
                                                        {Sound::Greeting, "greeting.wav", 0.5},
                                                        {Sound::Corner, "corner.wav", 0.2},
                                                        {Sound::LongFlip, "long-flip.wav", 0.2},
                                                        {Sound::GreatFlip, "great-flip.wav", 0.2},
                                                        {Sound::Four, "four.wav", 0.2},
                                                        {Sound::Natural, "natural.wav", 0.2},
                                                        {Sound::Tick, "tick.wav", 1},
                                                        {Sound::Star, "star.wav", 0.2},
                                                        {Sound::Medal, "medal.wav", 0.2},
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
