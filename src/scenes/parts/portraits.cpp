#include "scenes/parts/portraits.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace parlour::scenes {
namespace {

/// By Mood: the style sheet that shows the face.
constexpr std::array<std::string_view, 6> kFaceSheets{"",         "+thinking", "+pleased",
                                                      "+worried", "+beaten",   "+triumphant"};
constexpr ui::Colour kNobodysDisc = ui::rgb(0x56626b);

ui::Sprite medallion(std::string art, ui::Rect rect) {
  const float side = std::min(rect.w, rect.h);
  return {std::move(art), rect.centre(), {side, side}};
}

ui::Sprite face_sprite(ui::Rect rect, std::string_view emblem, std::string_view sheet) {
  return medallion(std::string(emblem).append(sheet), rect);
}

void draw_on_disc(ui::Canvas& canvas, ui::Rect rect, std::string_view art, ui::Colour disc) {
  canvas.circle(rect.centre(), std::min(rect.w, rect.h) * 0.465F, disc);  // Its edge lies under the ring.
  canvas.add(medallion(std::string(art), rect));
  canvas.add(medallion("avatars/ring", rect));
}

}  // namespace

void draw_character(ui::Canvas& canvas, ui::Rect rect, Level level, Mood mood, float change) {
  draw_character(canvas, rect, opponent_at(level).emblem, mood, change);
}

void draw_character(ui::Canvas& canvas, ui::Rect rect, std::string_view emblem, Mood mood, float change) {
  ui::Sprite face = face_sprite(rect, emblem, kFaceSheets.at(static_cast<std::size_t>(mood)));
  const float swing = std::sin(change * 2 * std::numbers::pi_v<float>) * (1 - change);
  face.stretch = {1 + 0.05F * swing, 1 + 0.07F * swing};
  face.degrees = -5 * swing;
  canvas.add(std::move(face));
}

void prepare_faces(ui::Canvas& canvas, ui::Rect rect, Level level) {
  prepare_faces(canvas, rect, opponent_at(level).emblem);
}

void prepare_faces(ui::Canvas& canvas, ui::Rect rect, std::string_view emblem) {
  for (const std::string_view sheet : kFaceSheets) {
    ui::Sprite face = face_sprite(rect, emblem, sheet);
    face.tint = face.tint.faded(0);
    canvas.add(std::move(face));
  }
}

void draw_avatar(ui::Canvas& canvas, ui::Rect rect, Avatar avatar) {
  draw_on_disc(canvas, rect, picture_of(avatar).art, colour_of(avatar));
}

void draw_guest(ui::Canvas& canvas, ui::Rect rect) { draw_on_disc(canvas, rect, "avatars/guest", kNobodysDisc); }

void draw_engine(ui::Canvas& canvas, ui::Rect rect) { draw_on_disc(canvas, rect, "avatars/engine", kNobodysDisc); }

ui::Colour colour_of(Avatar avatar) { return ui::rgb(ground_of(avatar).rgb); }

}  // namespace parlour::scenes
