#include "game/glyphs.hpp"

#include <algorithm>

namespace parlour {

std::string_view glyph_of(const Notes& notes) {
  for (const auto& [name, values] : notes.foreign) {
    const bool doubled = !values.empty() && values.front() == "2";
    for (const Glyph& glyph : kGlyphs) {
      if (glyph.property == name && (glyph.value.empty() || (glyph.value == "2") == doubled)) return glyph.sign;
    }
  }
  return "";
}

Notes with_glyph(Notes notes, std::string_view sign) {
  std::erase_if(notes.foreign,
                [](const ForeignProperty& one) { return std::ranges::count(kGlyphs, one.name, &Glyph::property) > 0; });
  if (const auto* const glyph = std::ranges::find(kGlyphs, sign, &Glyph::sign); glyph != kGlyphs.end())
    notes.foreign.push_back({std::string(glyph->property), {std::string(glyph->value)}});
  return notes;
}

}  // namespace parlour
