#include "scenes/screens/night/podium.hpp"

#include <deque>

#include "scenes/parts/faces.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

struct PodiumStep {
  Paint face;
  Phrase name;
  Phrase points;
  int place;
};

void draw_step(Canvas& canvas, Rect block, const PodiumStep& step) {
  constexpr std::array kMetals{rgb(0xe8b757), rgb(0xc9cfd6), rgb(0xc98b55)};
  canvas.shadow(block, 8, 8);
  canvas.box(block, 8, colour::kWalnutDark);
  canvas.box(block.inset(3), 6, colour::kWalnutLight);
  canvas.box({block.x, block.y, block.w, 10}, 5, step.place <= 3 ? kMetals[step.place - 1] : colour::kWoodDark);
  Rect inside = block.inset(6, 0);
  inside.cut_top(12);
  const Rect foot = inside.cut_bottom(26);
  canvas.text(as_phrase(step.place), inside,
              type::kDisplay.sized(std::min(inside.h * 0.6F, 64.0F)).in(colour::kOnWalnut), Align::Centre);
  canvas.text(step.points, foot.moved({0, -4}), type::kLabel.sized(15).in(colour::kOnWalnut), Align::Centre);
}

void draw_cup(Canvas& canvas, Rect face, float progress) {
  const float swell = ease_out(part(progress, 0.3F, 0.42F)) + 0.2F * std::sin(kPi * part(progress, 0.36F, 0.5F));
  if (swell <= 0) return;
  canvas.add(Sprite{.art = "emblems/trophy",
                    .centre = face.at(0.5F, -0.38F),
                    .size = face.size() * 0.85F,
                    .stretch = {swell, swell}});
}

void draw_podium(Canvas& canvas, Rect room, const std::deque<PodiumStep>& steps, float progress) {
  constexpr float kNameRoom = 34;
  constexpr float kLowestStep = 72;
  const float width = std::min(room.w / static_cast<float>(steps.size()), 210.0F);
  const float side = std::round(std::min(width * 0.72F, room.h * 0.25F));
  const float highest = std::clamp(room.h - kNameRoom - 1.85F * side, kLowestStep, 280.0F);
  const float floor = room.centre().y + (highest + kNameRoom + 1.85F * side) / 2;
  Rect strip = Rect::around(room.centre(), {width * static_cast<float>(steps.size()), room.h});
  for (const PodiumStep& step : steps) {
    const Rect column = strip.cut_left(width).inset(3, 0);
    const auto below = static_cast<float>(std::min(step.place, 4) - 1);
    const float height = std::round(mix(highest, kLowestStep, below / 3));
    const Rect name{column.x, floor - height - kNameRoom, column.w, kNameRoom};
    const float own = step.place == 1 ? side : std::round(side * 0.8F);
    const Rect face = Rect::around({column.centre().x, name.y - own / 2}, {own, own});
    const float risen = ease_out(part(progress, (3 - below) * 0.06F, (3 - below) * 0.06F + 0.14F));
    canvas.group(risen, {0, 24 * (1 - risen)}, [&] {
      if (step.place == 1)
        canvas.add(Sprite{.art = "emblems/rays",
                          .centre = face.at(0.5F, 0.1F),
                          .size = face.size() * 2.1F,
                          .degrees = 30 * ease_out(progress)});
      draw_step(canvas, {column.x, floor - height, column.w, height}, step);
      step.face(canvas, face);
      canvas.fitted(step.name, name, type::kHeading.sized(width < 120 ? 16 : 22), Align::Centre);
    });
    if (step.place == 1) draw_cup(canvas, face, progress);
  }
}

}  // namespace

Widget podium(Library& library, const NightStanding& night, float progress) {
  std::deque<PodiumStep> steps;
  for (const std::size_t each : night.order()) {
    const Player& player = night.night().players[each];
    const Phrase points = night.half_points(each) == 1 || night.half_points(each) == 2
                              ? tr("{1} point", night.points(each))
                              : tr("{1} points", night.points(each));
    steps.insert(steps.size() % 2 == 1 ? steps.begin() : steps.end(),
                 {face_of(library, player), brief_entrant_name(player), points, night.place(each)});
  }
  return picture([steps, progress](Canvas& canvas, Rect rect) { draw_podium(canvas, rect, steps, progress); });
}

}  // namespace parlour::scenes
