// Shapes text with Pango, which kerns, wraps and falls back to other fonts. It needs no display.
#pragma once

#include <memory>

#include "ui/drawing.hpp"
#include "ui/image.hpp"

namespace parlour::ui {

struct Extent {
  Vec size;
  float baseline = 0;      ///< Of the first line, from the top.
  bool cut_short = false;  ///< It ends in an ellipsis.
  int missing_glyphs = 0;  ///< Characters that no installed font has.
};

class Typesetter {
 public:
  /// Throws InputError on a system without fonts.
  Typesetter();
  ~Typesetter();

  /// In layout units, the same at every scale.
  [[nodiscard]] Extent measure(const Passage& passage);

  /// In white, inside a clear `margin` of pixels, with the first baseline on a whole pixel.
  [[nodiscard]] Image image(const Passage& passage, float scale, int margin);

 private:
  struct Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace parlour::ui
