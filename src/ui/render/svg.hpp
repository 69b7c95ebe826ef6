// Rasterises SVG with librsvg. The library is large and a launch seldom needs it, so it is loaded at first use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "ui/image.hpp"

namespace parlour::ui {

struct Svg {
  std::string document;     ///< On Windows, the PNG that was made of it and its style sheet.
  std::string style_sheet;  ///< It may be empty.
};

/// A name is a file's, without ".svg", and perhaps "+" and a style sheet's beside it. What is missing comes out empty.
[[nodiscard]] Svg read_svg(const std::filesystem::path& assets, const std::string& name);

/// The document stretched to `size`, inside a clear `margin`; none if it is no SVG. For any thread.
/// Throws InputError if librsvg is not installed.
[[nodiscard]] std::optional<Image> svg_image(const Svg& source, PixelSize size, int margin);

}  // namespace parlour::ui
