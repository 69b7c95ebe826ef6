// Tells one coach from another, so that a stored review is made again when its maker has changed.
#pragma once

#include <string_view>

namespace parlour {

/// A digest, made by the build, of the board games' engines, weights and tutors.
[[nodiscard]] std::string_view coach_edition();

}  // namespace parlour
