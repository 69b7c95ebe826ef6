// What each of Parlour's sounds is made of.
#pragma once

#include "track.hpp"
#include "ui/sound.hpp"

namespace parlour::sounds {

[[nodiscard]] Track synthesise(ui::Sound sound);

}  // namespace parlour::sounds
