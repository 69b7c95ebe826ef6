// Rasterises SVG with librsvg. The library is large and a launch seldom needs it, so it is loaded at first use.
#pragma once

#include <optional>
#include <string>

#include "ui/image.hpp"

namespace parlour::ui {

struct Svg {
  std::string document;
  std::string style_sheet;  ///< It may be empty.
};

/// The document stretched to `size`, inside a clear `margin`; none if it is no SVG. For any thread.
/// Throws InputError if librsvg is not installed.
[[nodiscard]] std::optional<Image> svg_image(const Svg& source, PixelSize size, int margin);

}  // namespace parlour::ui
