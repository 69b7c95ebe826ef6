#include "ui/render/renderer.hpp"

#include <cairo.h>

#include <cerrno>
#include <cstring>

#include "rules/errors.hpp"
#include "ui/render/painter.hpp"

namespace parlour::ui {
namespace {

/// A view that draws into `part` of the target alone, pixel for pixel.
sf::View view_of(Rect part, Rect whole) {
  sf::View view(sf::FloatRect({part.x, part.y}, {part.w, part.h}));
  view.setViewport(sf::FloatRect({part.x / whole.w, part.y / whole.h}, {part.w / whole.w, part.h / whole.h}));
  return view;
}

Rect pixels_covering(Rect rect, float scale, Rect whole) {
  const float left = std::max(0.0F, std::floor(rect.x * scale));
  const float top = std::max(0.0F, std::floor(rect.y * scale));
  return {left, top, std::min(whole.w, std::ceil(rect.right() * scale)) - left,
          std::min(whole.h, std::ceil(rect.bottom() * scale)) - top};
}

}  // namespace

struct Renderer::State {
  Painter::Stock stock;
  std::optional<sf::RenderTexture> frame{};
  PixelSize size{};
  Drawing shown{};

  /// Old words and other scenes' materials pile up; starting afresh now and then keeps the memory flat.
  void trim() {
    const std::size_t window = std::max(std::size_t{1280} * 800, static_cast<std::size_t>(size.width) * size.height);
    if (stock.atlas.pixels_held() > 6 * window) stock.atlas.clear();
    if (stock.shaders.pixels_held() > 4 * window) stock.shaders.drop_baked();
  }
};

Renderer::Renderer(const std::filesystem::path& resources, Typesetter& typesetter)
    : state_(new State{{resources / "assets", typesetter, Shaders(resources / "shaders")}}) {}

Renderer::~Renderer() = default;

void Renderer::prepare(const Drawing& drawing, float scale) { state_->stock.prepare(drawing, scale); }

bool Renderer::render(Drawing drawing, PixelSize size, float scale) {
  State& state = *state_;
  const Rect whole = rect_of(size);
  const bool resized = size != state.size;
  if (resized) {
    state.stock.atlas.clear();
    state.stock.shaders.drop_baked();
    if (!platform::allocate(state.frame.emplace(), size)) {
      throw InputError("the graphics driver cannot draw a window of this size");
    }
    state.size = size;
  }
  const Rect changed = resized ? Rect{0, 0, whole.w / scale, whole.h / scale} : damage(state.shown, drawing);
  state.shown = std::move(drawing);
  const Rect part = pixels_covering(changed, scale, whole);
  if (changed.empty() || part.empty()) return false;

  state.trim();
  state.frame->setView(view_of(part, whole));
  Batch batch(*state.frame);
  Painter painter(state.stock, batch, scale);
  for (const Item& item : state.shown) {
    if (bounds(item).overlaps(changed.inset(-2))) std::visit(painter, item);
  }
  batch.flush();
  state.stock.prepared.clear();
  state.frame->display();
  return true;
}

void Renderer::show_in(platform::Window& window) const {
  const Rect whole = rect_of(state_->size);
  window.target().setView(view_of(whole, whole));
  Batch batch(window.target());
  batch.use(&state_->frame->getTexture(), nullptr, sf::BlendNone);
  batch.quad(whole, whole, colour::kWhite);
  batch.flush();
  window.display();
}

void Renderer::save(const std::filesystem::path& file) const {
  const sf::Image image = state_->frame->getTexture().copyToImage();
  const PixelSize size = state_->size;
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width) * size.height);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const std::uint8_t* const rgba = image.getPixelsPtr() + 4 * i;
    pixels[i] = rgba[0] << 16U | rgba[1] << 8U | rgba[2];
  }
  cairo_surface_t* const surface = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24, size.width, size.height, 4 * size.width);
  const bool written = cairo_surface_write_to_png(surface, file.c_str()) == CAIRO_STATUS_SUCCESS;
  const std::string cause = std::strerror(errno);
  cairo_surface_destroy(surface);
  if (!written) throw InputError("cannot write the screenshot " + file.string() + ": " + cause);
}

}  // namespace parlour::ui
