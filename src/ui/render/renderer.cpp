#include "ui/render/renderer.hpp"

#include <cairo.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <utility>

#include "base/errors.hpp"
#include "platform/graphics.hpp"
#include "platform/resources.hpp"
#include "ui/damage.hpp"
#include "ui/render/painter.hpp"

namespace parlour::ui {
namespace {

Art icon_art() { return {"icon", {64, 64}}; }

bool is_foreseen(const Item& item) {
  const auto* const sprite = std::get_if<Sprite>(&item);
  return sprite != nullptr && sprite->tint.alpha == 0;
}

/// The whole pixels that hold `changed`, in parts that do not overlap.
std::vector<Rect> parts_covering(const std::vector<Rect>& changed, float scale, Rect whole) {
  std::vector<Rect> parts;
  for (const Rect rect : changed) {
    const Vec from{std::floor(rect.x * scale), std::floor(rect.y * scale)};
    const Rect pixels = common(
        whole, {from.x, from.y, std::ceil(rect.right() * scale) - from.x, std::ceil(rect.bottom() * scale) - from.y});
    if (pixels.empty()) continue;
    for (const Rect piece : uncovered(pixels, parts)) parts.push_back(piece);
  }
  return parts;
}

void write_png(const sf::Image& image, PixelSize size, const std::filesystem::path& file) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width) * size.height);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const std::uint8_t* const rgba = image.getPixelsPtr() + 4 * i;
    pixels[i] = rgba[0] << 16U | rgba[1] << 8U | rgba[2];
  }
  cairo_surface_t* const surface = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24, size.width, size.height, 4 * size.width);
  const bool written = cairo_surface_write_to_png(surface, file.string().c_str()) == CAIRO_STATUS_SUCCESS;
  const std::string cause = std::strerror(errno);
  cairo_surface_destroy(surface);
  if (!written) throw InputError("cannot write the screenshot " + file.string() + ": " + cause);
}

}  // namespace

struct Renderer::State {
  Painter::Stock stock;
  Drawing shown{};
  PixelSize size{};
  float scale = 0;
  bool lost = true;
  bool drafted = false;  ///< Some of what is shown is a stand-in.
  bool warmed_up = false;
  bool cached = false;  ///< Slow images can be had again from the disk.
  std::chrono::steady_clock::time_point painted_at{};
  std::size_t trimmed_pixels = 0;  ///< What the atlas held when it was last trimmed.

  /// How much is kept of what is not on the screen.
  [[nodiscard]] std::size_t spare_pixels() const {
    return std::max(std::size_t{1280} * 800, static_cast<std::size_t>(size.width) * size.height) / 8;
  }

  /// A driver compiles its routines when it first draws with them.
  void draw_nothing(platform::Window& window, sf::Shader* shader) {
    const Roundel dot{1};
    Batch batch;
    batch.use(stock.atlas.insert(dot, dot.image()).second.texture, shader);
    batch.quad({0, 0, 1, 1}, {}, colour::kWhite.faded(0));
    batch.draw_on(window.target());
  }

  void trim() {
    stock.atlas.trim(pictures_of(shown, scale), spare_pixels());
    trimmed_pixels = stock.atlas.pixels_held();
  }
};

Renderer::Renderer(const std::filesystem::path& resources, const std::optional<std::filesystem::path>& cache,
                   Typesetter& typesetter)
    : state_(new State{.stock = {resources, cache, typesetter}, .cached = cache.has_value()}) {}

Renderer::~Renderer() = default;

void Renderer::prepare(const Drawing& drawing, float scale) {
  state_->stock.studio.prepare(icon_art());
  for (const Picture& picture : pictures_of(drawing, scale)) state_->stock.studio.prepare(picture);
}

void Renderer::forget_shown() { state_->lost = true; }

std::size_t Renderer::show(Drawing drawing, float scale, Finish finish, platform::Window& window) {
  State& state = *state_;
  for (const Item& item : drawing) {
    if (!is_foreseen(item) || finish == Finish::Draft) continue;
    if (const Art art = art_of(std::get<Sprite>(item), scale); !state.stock.atlas.find(art))
      state.stock.studio.order(art);
  }
  std::erase_if(drawing, is_foreseen);
  if (finish == Finish::Draft && state.stock.atlas.pixels_held() == 0) {  // A draft stretches what was shown.
    for (const Picture& picture : pictures_of(state.shown, state.scale)) {
      if (!state.stock.atlas.find(picture)) state.stock.atlas.insert(picture, state.stock.studio.take(picture));
    }
  }

  const Rect whole = rect_of(window.size());
  const bool afresh = std::exchange(state.lost, false) || window.size() != state.size || scale != state.scale ||
                      (state.drafted && finish == Finish::Sharp);
  std::vector<Rect> parts = afresh ? std::vector{whole} : parts_covering(damage(state.shown, drawing), scale, whole);
  state.shown = std::move(drawing);
  state.size = window.size();
  state.scale = scale;
  if (parts.empty()) return 0;
  if (!window.keeps_picture()) parts = {whole};

  Painter painter(state.stock, scale, finish);
  painter.paint(state.shown, parts, window.target());
  state.painted_at = std::chrono::steady_clock::now();
  state.drafted = painter.used_stand_ins() || (state.drafted && !afresh);
  Rect painted;
  std::size_t pixels = 0;
  for (const Rect part : parts) {
    painted = painted.joined(part);
    pixels += static_cast<std::size_t>(part.w * part.h);
  }
  window.show(to_pixels(painted));  // Showing costs little by the pixel, and much by the call.
  // Two computers at play, or a long drag of the window's edge, may never come to rest.
  constexpr std::size_t kMostGrowth = 24;
  if (state.stock.atlas.pixels_held() > state.trimmed_pixels + kMostGrowth * state.spare_pixels()) state.trim();
  return pixels;
}

void Renderer::rest(platform::Window& window) {
  State& state = *state_;
  // A software driver holds textures in our own memory, and needs none of them for a picture that stands.
  constexpr std::chrono::seconds kLongRest{2};
  const bool long_rest =
      state.cached && window.keeps_picture() && std::chrono::steady_clock::now() - state.painted_at > kLongRest;
  if (!std::exchange(state.warmed_up, true)) {
    // Or the first turning piece would stumble.
    state.draw_nothing(window, state.stock.shaders.find(Effect::Tilt));
  } else if (state.stock.atlas.pixels_held() == (long_rest ? 0 : state.trimmed_pixels)) {
    return;
  }
  state.stock.studio.clear();
  if (long_rest) {
    state.draw_nothing(window, nullptr);  // The driver holds on to the textures of its last drawing.
    state.stock.atlas.trim({}, 0);
  }
  state.trim();
  platform::settle_driver();
  platform::return_free_memory();
}

void Renderer::move_into(platform::Window& window) {
  state_->draw_nothing(window, nullptr);  // While the art is still being made.
  try {
    const Image image = state_->stock.studio.take(icon_art());
    window.set_icon(image.straight(), image.size);
  } catch (const InputError&) {
    return;  // The desktop has an icon of its own for a window without one.
  }
}

void Renderer::save(Drawing drawing, PixelSize size, float scale, const std::filesystem::path& file) {
  const sf::Context context;  // Without one, each texture would make its own.
  sf::RenderTexture frame;
  if (!platform::allocate(frame, size)) throw InputError("the graphics driver cannot draw a picture of this size");
  std::erase_if(drawing, is_foreseen);
  Painter(state_->stock, scale, Finish::Sharp).paint(drawing, {rect_of(size)}, frame);
  frame.display();
  write_png(frame.getTexture().copyToImage(), size, file);
}

std::size_t Renderer::texture_bytes() const { return 4 * state_->stock.atlas.pixels_held(); }

}  // namespace parlour::ui
