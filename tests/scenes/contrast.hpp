// The contrast of text against what is drawn under it, by the formula of WCAG 2.
#pragma once

#include <optional>
#include <span>

#include "ui/drawing.hpp"

namespace parlour::test {

/// Against the lightest and the darkest that a material can be. None where the text lies on a sprite.
[[nodiscard]] std::optional<double> least_contrast(const ui::Text& text, std::span<const ui::Item> under);

}  // namespace parlour::test
