// The faces at the table. Each is a medallion in the largest square that its rectangle holds.
#pragma once

#include "game/avatar.hpp"
#include "game/characters.hpp"
#include "ui/canvas.hpp"

namespace parlour::scenes {

/// `change` runs from 0 to 1 as a new face comes on, with a small nod.
void draw_character(ui::Canvas& canvas, ui::Rect rect, Level level, Mood mood = Mood::AtEase, float change = 1);
/// Has all six faces got ready off the main thread, so that a change of mood at this size drops no frame.
void prepare_faces(ui::Canvas& canvas, ui::Rect rect, Level level);
/// The same two for a character who is not on the ladder, by its picture.
void draw_character(ui::Canvas& canvas, ui::Rect rect, std::string_view emblem, Mood mood, float change = 1);
void prepare_faces(ui::Canvas& canvas, ui::Rect rect, std::string_view emblem);

void draw_avatar(ui::Canvas& canvas, ui::Rect rect, Avatar avatar);
void draw_guest(ui::Canvas& canvas, ui::Rect rect);
void draw_engine(ui::Canvas& canvas, ui::Rect rect);

/// The colour of the avatar's disc.
[[nodiscard]] ui::Colour colour_of(Avatar avatar);

}  // namespace parlour::scenes
