#include "platform/graphics.hpp"

#include <string_view>

#include "platform/sfml.hpp"

namespace parlour::platform {
namespace {

#ifdef _WIN32
constexpr auto kLoading = std::launch::deferred;  // SFML's context needs a window, which would end with its thread.
#else
constexpr auto kLoading = std::launch::async;
#endif

template <class Signature>
Signature* gl_function(const char* name) {
  return reinterpret_cast<Signature*>(sf::Context::getFunction(name));
}

bool mentions(const char* text, std::string_view word) {
  return text != nullptr && std::string_view(text).find(word) != std::string_view::npos;
}

}  // namespace

Driver::Driver() : loaded_(std::async(kLoading, [] { return std::make_unique<sf::Texture>(); })) {}
Driver::~Driver() = default;

void clip(sf::RenderTarget& target, std::optional<PixelRect> part) {
  const sf::Vector2i size(target.getSize());
#if SFML_VERSION_MAJOR >= 3
  const PixelRect rect = part.value_or(PixelRect{0, 0, size.x, size.y});
  const auto share = [&](int x, int y) {
    return sf::Vector2f(sf::Vector2i(x, y)).componentWiseDiv(sf::Vector2f(size));
  };
  sf::View view = target.getView();
  view.setScissor({share(rect.x, rect.y), share(rect.width, rect.height)});
  target.setView(view);
#else
  constexpr unsigned kScissorTest = 0x0C11;
  if (!target.setActive(true)) return;
  gl_function<void(unsigned)>(part ? "glEnable" : "glDisable")(kScissorTest);
  if (!part) return;
  gl_function<void(int, int, int, int)>("glScissor")(part->x, size.y - part->y - part->height, part->width,
                                                     part->height);
#endif
}

void* current_display() {
  auto* const ask = gl_function<void*()>("glXGetCurrentDisplay");
  return ask != nullptr ? ask() : nullptr;
}

bool shows_parts_in_software() {
  constexpr unsigned kRenderer = 0x1F01;
  void* const display = current_display();
  if (display == nullptr) return false;
  const char* const renderer = gl_function<const char*(unsigned)>("glGetString")(kRenderer);
  const char* const extensions = gl_function<const char*(void*, int)>("glXQueryExtensionsString")(display, 0);
  const bool software =
      !mentions(renderer, "zink") && (mentions(renderer, "llvmpipe") || mentions(renderer, "softpipe"));
  return software && mentions(extensions, "GLX_MESA_copy_sub_buffer");
}

void show_part(PixelRect part, PixelSize window) {
  using Drawable = unsigned long;
  static auto* const drawable = gl_function<Drawable()>("glXGetCurrentDrawable");
  static auto* const copy = gl_function<void(void*, Drawable, int, int, int, int)>("glXCopySubBufferMESA");
  copy(current_display(), drawable(), part.x, window.height - part.y - part.height, part.width, part.height);
}

void settle_driver() {
  gl_function<void()>("glFinish")();
  if (sf::Context::isExtensionAvailable("GL_ARB_ES2_compatibility")) gl_function<void()>("glReleaseShaderCompiler")();
}

}  // namespace parlour::platform
