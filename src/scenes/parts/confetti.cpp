#include "scenes/parts/confetti.hpp"

#include "base/random.hpp"
#include "ui/timeline.hpp"

namespace parlour::scenes {

using namespace ui;

void draw_confetti(Canvas& canvas, Rect area, float progress) {
  constexpr int kPieces = 140;
  constexpr std::array kPapers{colour::kAccent.fixed(), colour::kGood.fixed(), colour::kBad.fixed(), colour::kFeltLight,
                               colour::kCardRed};
  Random random(Seed{1});
  const auto draw = [&](float from, float to) { return mix(from, to, static_cast<float>(random.fraction())); };
  for (int i = 0; i < kPieces; ++i) {
    const float start = draw(0, 0.4F);
    const float fallen = part(progress, start, start + draw(0.4F, 0.6F));
    const float across = draw(0, 1);
    const float turn = draw(0, 2 * kPi) + fallen * draw(6, 14);
    if (fallen <= 0 || fallen >= 1) continue;
    const Vec centre = area.at(across, mix(-0.03F, 1.03F, fallen)) + Vec{22 * std::sin(turn), 0};
    const Vec half = rotated({6 * std::cos(1.7F * turn), 0}, turn * 180 / kPi);
    canvas.line(centre - half, centre + half, 5, kPapers[i % kPapers.size()]);
  }
}

}  // namespace parlour::scenes
