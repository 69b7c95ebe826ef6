#include "ui/render/atlas.hpp"

#include "rules/errors.hpp"

namespace parlour::ui {

Atlas::Shelf& Atlas::shelf_for(PixelSize size) {
  for (Shelf& shelf : shelves_) {
    const bool snug = size.height <= shelf.height && size.height * 3 >= shelf.height * 2;
    if (snug && shelf.used + size.width <= static_cast<int>(shelf.page->getSize().x)) return shelf;
  }
  if (!shelves_.empty()) {
    const Shelf& last = shelves_.back();
    const sf::Vector2i page(last.page->getSize());
    if (last.top + last.height + size.height <= page.y && size.width <= page.x) {
      return shelves_.emplace_back(Shelf{last.page, last.top + last.height, size.height, 0});
    }
  }
  constexpr PixelSize kPage{1024, 512};
  sf::Texture& page = pages_.emplace_back();
  if (!platform::allocate(page, {std::max(kPage.width, size.width), std::max(kPage.height, size.height)})) {
    throw InputError("the graphics driver has no room for a texture: try a smaller window");
  }
  page.setSmooth(true);
  return shelves_.emplace_back(Shelf{&page, 0, size.height, 0});
}

Atlas::Region Atlas::insert(const Image& image) {
  Shelf& shelf = shelf_for(image.size);
  const sf::Vector2i corner(shelf.used, shelf.top);
  platform::upload(*shelf.page, image.pixels.data(), image.size, sf::Vector2u(corner));
  shelf.used += image.size.width;
  return {shelf.page,
          {static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(image.size.width),
           static_cast<float>(image.size.height)}};
}

std::size_t Atlas::pixels_held() const {
  std::size_t pixels = 0;
  for (const sf::Texture& page : pages_) pixels += std::size_t{page.getSize().x} * page.getSize().y;
  return pixels;
}

void Atlas::clear() {
  regions_.clear();
  shelves_.clear();
  pages_.clear();
}

}  // namespace parlour::ui
