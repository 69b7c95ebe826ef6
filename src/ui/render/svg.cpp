#include "ui/render/svg.hpp"

#include <librsvg/rsvg.h>

#include <memory>

#include "base/errors.hpp"
#include "system/native.hpp"
#include "ui/render/shaders.hpp"

namespace parlour::ui {
namespace {

template <class Function>
Function* rsvg_function(const char* name) {
  void* const function = native::library_function("librsvg-2.so.2", name);
  if (function == nullptr)
    throw InputError("the art needs librsvg 2.48 or later (librsvg-2.so.2), which is not installed");
  return reinterpret_cast<Function*>(function);
}

struct Rsvg {
  decltype(&rsvg_handle_new_from_data) read =
      rsvg_function<decltype(rsvg_handle_new_from_data)>("rsvg_handle_new_from_data");
  decltype(&rsvg_handle_get_intrinsic_dimensions) measure =
      rsvg_function<decltype(rsvg_handle_get_intrinsic_dimensions)>("rsvg_handle_get_intrinsic_dimensions");
  decltype(&rsvg_handle_set_stylesheet) style =
      rsvg_function<decltype(rsvg_handle_set_stylesheet)>("rsvg_handle_set_stylesheet");
  decltype(&rsvg_handle_render_document) render =
      rsvg_function<decltype(rsvg_handle_render_document)>("rsvg_handle_render_document");
};

}  // namespace

Svg read_svg(const std::filesystem::path& assets, const std::string& name) {
  const std::size_t plus = name.find('+');
  const std::filesystem::path file = assets / (name.substr(0, plus) + ".svg");
  return {text_of(file),
          plus == std::string::npos ? "" : text_of(file.parent_path() / (name.substr(plus + 1) + ".css"))};
}

std::optional<Image> svg_image(const Svg& source, PixelSize size, int margin) {
  const auto bytes = [](const std::string& text) { return reinterpret_cast<const guint8*>(text.data()); };
  if (source.document.empty()) return std::nullopt;
  static const Rsvg rsvg;
  const std::unique_ptr<RsvgHandle, void (*)(gpointer)> svg(
      rsvg.read(bytes(source.document), source.document.size(), nullptr), g_object_unref);
  if (!svg) return std::nullopt;
  if (!source.style_sheet.empty()) rsvg.style(svg.get(), bytes(source.style_sheet), source.style_sheet.size(), nullptr);
  gboolean has_box = FALSE;
  RsvgRectangle box{};
  rsvg.measure(svg.get(), nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  const RsvgRectangle viewport{0, 0, has_box != FALSE ? box.width : size.width,
                               has_box != FALSE ? box.height : size.height};
  return painted({size.width + 2 * margin, size.height + 2 * margin}, [&](cairo_t* cairo) {
    cairo_translate(cairo, margin, margin);
    cairo_scale(cairo, size.width / viewport.width, size.height / viewport.height);
    rsvg.render(svg.get(), cairo, &viewport, nullptr);
  });
}

}  // namespace parlour::ui
