#include "ui/typesetter.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/errors.hpp"
#include "system/unicode.hpp"

namespace parlour::ui {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(gpointer)>;

/// Unhinted text has the same shape at every size, so all of it is laid out at this one, and scaled. Each further size
/// would be another search of the system's fonts.
constexpr float kLayoutSize = 64;

float units_each(const Passage& passage) { return std::max(passage.size, 1.0F) / kLayoutSize / PANGO_SCALE; }
int to_pango(float length, const Passage& passage) {
  return static_cast<int>(std::lround(length / units_each(passage)));
}
float from_pango(int length, const Passage& passage) { return static_cast<float>(length) * units_each(passage); }

/// Whether it has a character from U+3000 on, where kana, kanji and their punctuation begin.
bool has_japanese(std::string_view text) {
  return std::ranges::any_of(to_utf32(text), [](char32_t code) { return code >= 0x3000 && code <= 0xFFFF; });
}

bool may_have_emoji(std::string_view text) {
  return std::ranges::any_of(to_utf32(text), [](char32_t code) { return code > 0xFFFF; });
}

void set_font(PangoLayout* layout, const Passage& passage) {
  PangoFontDescription* const font = pango_font_description_new();
  pango_font_description_set_family_static(font, passage.face == Face::Title ? "Vollkorn,serif" : "Inter,sans-serif");
  pango_font_description_set_weight(font, passage.face == Face::Body ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_SEMIBOLD);
  pango_font_description_set_absolute_size(font, kLayoutSize * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);

  PangoAttrList* const attributes = pango_attr_list_new();
  // Figures stand on the line, and Inter's l gets its tail, so that the cell l12 is not read as 112.
  pango_attr_list_insert(attributes, pango_attr_font_features_new(passage.face == Face::Title ? "lnum" : "cv05"));
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  // Chinese and Japanese draw many characters differently, and it is the language that picks the font.
  if (has_japanese(passage.text))
    pango_attr_list_insert(attributes, pango_attr_language_new(pango_language_from_string("ja")));
  if (passage.tracking != 0)
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(to_pango(passage.tracking, passage)));
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
}

/// Pango lines Japanese up with other fonts by an ideographic baseline, which it has to guess for ours, and guesses
/// badly.
void share_one_baseline(PangoLayout* layout) {
  for (const GSList* line = pango_layout_get_lines(layout); line != nullptr; line = line->next) {
    for (const GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run != nullptr; run = run->next) {
      static_cast<PangoLayoutRun*>(run->data)->y_offset = 0;
    }
  }
}

}  // namespace

struct Typesetter::Fonts {
  Owned<PangoFontMap> map{pango_cairo_font_map_new(), g_object_unref};
  Owned<PangoContext> context{pango_font_map_create_context(map.get()), g_object_unref};
  std::map<Passage, Extent> measured;

  [[nodiscard]] Owned<PangoLayout> lay_out(const Passage& passage) const {
    constexpr std::array kAlignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
    Owned<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    set_font(layout.get(), passage);
    pango_layout_set_text(layout.get(), valid_utf8(passage.text).c_str(), -1);
    pango_layout_set_single_paragraph_mode(layout.get(), passage.lines == 1 ? TRUE : FALSE);
    if (passage.width > 0) {
      pango_layout_set_width(layout.get(), to_pango(passage.width, passage));
      pango_layout_set_height(layout.get(), -passage.lines);
      pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
      pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
      pango_layout_set_alignment(layout.get(), kAlignments[static_cast<std::size_t>(passage.align)]);
      pango_layout_set_spacing(layout.get(), to_pango(passage.size * 0.2F, passage));
    }
    share_one_baseline(layout.get());
    return layout;
  }
};

Typesetter::Typesetter() {
  const FcFontSet* const installed = FcConfigGetFonts(nullptr, FcSetSystem);
  if (installed == nullptr || installed->nfont == 0) {
    throw InputError("no font is installed: Parlour is best with Inter and Vollkorn, but any will do");
  }
  fonts_ = std::make_unique<Fonts>();
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(fonts_->context.get(), options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(fonts_->context.get(), FALSE);
  pango_context_set_language(fonts_->context.get(), pango_language_from_string("en"));  // Whatever the locale.
}

Typesetter::~Typesetter() = default;

Extent Typesetter::measure(const Passage& passage) {
  constexpr std::size_t kMostRemembered = 4000;
  if (const auto known = fonts_->measured.find(passage); known != fonts_->measured.end()) return known->second;
  if (fonts_->measured.size() >= kMostRemembered) fonts_->measured.clear();
  const auto layout = fonts_->lay_out(passage);
  PangoRectangle box{};
  pango_layout_get_extents(layout.get(), nullptr, &box);
  // Text that fills its width must not come out wider by a rounding.
  const float width =
      box.width == pango_layout_get_width(layout.get()) ? passage.width : from_pango(box.width, passage);
  return fonts_->measured[passage] = {{width, from_pango(box.height, passage)},
                                      from_pango(pango_layout_get_baseline(layout.get()), passage),
                                      pango_layout_is_ellipsized(layout.get()) != FALSE,
                                      pango_layout_get_unknown_glyphs_count(layout.get())};
}

Image Typesetter::image(const Passage& passage, float scale, int margin) {
  const auto layout = fonts_->lay_out(passage);
  PangoRectangle box{};
  pango_layout_get_extents(layout.get(), nullptr, &box);
  const float baseline = from_pango(pango_layout_get_baseline(layout.get()), passage) * scale;
  const auto pixels = [&](int units) {
    return static_cast<int>(std::ceil(from_pango(units, passage) * scale)) + 2 * margin;
  };
  return painted({pixels(box.width), pixels(box.height)}, [&](cairo_t* cairo) {
    cairo_translate(cairo, margin, static_cast<float>(margin) + std::round(baseline) - baseline);
    const double zoom = scale * units_each(passage) * PANGO_SCALE;
    cairo_scale(cairo, zoom, zoom);
    cairo_move_to(cairo, -pango_units_to_double(box.x), 0);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    // Cairo before 1.18 moves each glyph to a whole pixel, which spoils the spacing; outlines fall where they belong.
    // Emoji may have none.
    if (may_have_emoji(passage.text)) return pango_cairo_show_layout(cairo, layout.get());
    pango_cairo_layout_path(cairo, layout.get());
    cairo_fill(cairo);
  });
}

}  // namespace parlour::ui
