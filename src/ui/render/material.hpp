// Felt, slate, paper, wood and the room itself, worked out pixel by pixel. A shader would have to be compiled first,
// and could not be run while the graphics driver loads.
#pragma once

#include <string>

#include "ui/render/picture.hpp"

namespace parlour::ui {

/// For any thread.
[[nodiscard]] Image bake(const Cut& cut);

/// All that `bake` makes the image from, as text.
[[nodiscard]] std::string origin_of(const Cut& cut);

}  // namespace parlour::ui
