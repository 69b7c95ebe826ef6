#include "scenes/screens/board/sparkle.hpp"

namespace parlour::scenes {

using namespace ui;

Sparkle::Sparkle(Timeline& timeline, Flourish flourish)
    : flourish_(std::move(flourish)), tween_(timeline.after(timeline.remaining() * 0.6, motion::kWin * 0.6)) {
  constexpr std::array kSounds{Sound::Corner, Sound::LongFlip, Sound::GreatFlip, Sound::Four};
  timeline.cue(kSounds[static_cast<std::size_t>(flourish_.kind)], tween_);
}

void Sparkle::draw(Canvas& canvas, const Timeline& timeline, const BoardGeometry& board) const {
  if (!timeline.begun(tween_) || timeline.ended(tween_)) return;
  const bool grand = flourish_.kind == Flourish::Kind::Corner || flourish_.kind == Flourish::Kind::GreatFlip;
  const int sparks = flourish_.cells.size() == 1 ? 10 : grand ? 4 : 0;
  const float pitch = board.pitch();
  for (float turn = 0; const Cell cell : flourish_.cells) {
    const float start = 0.3F * turn++ / static_cast<float>(flourish_.cells.size());
    const float age = part(timeline.progress(tween_), start, start + 0.7F);
    if (age <= 0 || age >= 1) continue;
    const Colour gold = colour::kAccentHover.fixed().faded(1 - ease_in(age));
    const Vec centre = board.centre(cell);
    canvas.ring(centre, pitch * mix(0.42F, grand ? 0.7F : 0.58F, ease_out(age)), std::max(2.0F, pitch * 0.05F), gold);
    for (int spark = 0; spark < sparks; ++spark) {
      const Vec ray = rotated({pitch, 0}, 45 + 360 * static_cast<float>(spark) / static_cast<float>(sparks));
      canvas.line(centre + ray * mix(0.5F, 0.95F, age), centre + ray * mix(0.55F, 0.95F, ease_out(age)), 3, gold);
    }
  }
}

}  // namespace parlour::scenes
