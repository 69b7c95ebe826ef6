// A scene's clock for motion. A tween is only a stretch of that clock, so the picture is a pure function of the time,
// and finishing every animation at once is a jump to the end.
#pragma once

#include <algorithm>
#include <vector>

#include "ui/sound.hpp"
#include "ui/tokens.hpp"

namespace parlour::ui {

/// One made by default has already ended.
struct Tween {
  Time start{};
  Time length{};
};

class Timeline {
 public:
  /// A tween that begins `delay` from now.
  Tween after(Time delay, Time length) {
    const Tween tween{now_ + delay, length};
    end_ = std::max(end_, tween.start + length);
    return tween;
  }

  /// A tween that begins when all those before it have ended.
  Tween then(Time length) { return after(remaining(), length); }

  /// Has `sound` played as `tween` begins; by default, at once.
  void cue(Sound sound, Tween tween = {}) { cues_.push_back({sound, tween.start}); }
  /// The sounds whose time has come, each kind once however many of it a jump has passed.
  [[nodiscard]] std::vector<Sound> take_sounds() {
    std::vector<Sound> due;
    std::erase_if(cues_, [&](const Cue& cue) {
      if (cue.moment <= now_ && std::ranges::find(due, cue.sound) == due.end()) due.push_back(cue.sound);
      return cue.moment <= now_;
    });
    return due;
  }
  /// Finishes without a sound, as for a game that is taken up where it stood.
  void skip() {
    finish();
    cues_.clear();
  }

  /// From 0, until it begins, to 1.
  [[nodiscard]] float progress(Tween tween) const {
    if (ended(tween)) return 1;
    return now_ <= tween.start ? 0 : static_cast<float>((now_ - tween.start) / tween.length);
  }
  [[nodiscard]] bool begun(Tween tween) const { return now_ >= tween.start; }
  [[nodiscard]] bool ended(Tween tween) const { return now_ >= tween.start + tween.length; }

  [[nodiscard]] Time remaining() const { return std::max(Time{}, end_ - now_); }
  [[nodiscard]] bool busy() const { return now_ < end_; }
  void advance(Time elapsed) { now_ += elapsed; }
  void finish() { now_ = std::max(now_, end_); }

 private:
  struct Cue {
    Sound sound;
    Time moment;
  };

  std::vector<Cue> cues_;
  Time now_{};
  Time end_{};
};

[[nodiscard]] constexpr float ease_in(float t) { return t * t; }
[[nodiscard]] constexpr float ease_out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
[[nodiscard]] constexpr float ease_in_out(float t) { return t * t * (3 - 2 * t); }

/// The progress through the part of a tween between `from` and `to`.
[[nodiscard]] constexpr float part(float t, float from, float to) {
  return std::clamp((t - from) / (to - from), 0.0F, 1.0F);
}

}  // namespace parlour::ui
