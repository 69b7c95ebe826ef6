#include "ui/render/atlas.hpp"

#include <bit>
#include <set>

#include "base/errors.hpp"

namespace parlour::ui {
namespace {

/// Small images share pages of this size. Any other has a page to itself, so that little memory lies unused.
constexpr PixelSize kSharedPage{500, 250};
constexpr int kTallestShared = 90;

std::size_t pixels_in(PixelSize size) { return static_cast<std::size_t>(size.width) * size.height; }

/// A software driver compiles its routines anew for a texture with a side that is a power of two.
int awkward(int side) { return std::has_single_bit(static_cast<unsigned>(side)) ? std::max(side + 1, 3) : side; }

}  // namespace

std::optional<sf::Vector2u> Atlas::Page::make_room(PixelSize image) {
  auto shelf = std::ranges::find_if(shelves, [&](const Shelf& each) {
    return image.height <= each.height && image.height * 3 >= each.height * 2 && each.used + image.width <= size.width;
  });
  if (shelf == shelves.end()) {
    const int top = shelves.empty() ? 0 : shelves.back().top + shelves.back().height;
    if (top + image.height > size.height || image.width > size.width) return std::nullopt;
    shelf = shelves.insert(shelves.end(), {top, image.height, 0});
  }
  shelf->used += image.width;
  return sf::Vector2u(sf::Vector2i(shelf->used - image.width, shelf->top));
}

Atlas::Page& Atlas::add_page(PixelSize size) {
  Page& page = pages_.emplace_front();
  page.size = size;
  if (!platform::allocate(page.texture, {awkward(size.width), awkward(size.height)})) {
    throw InputError("the graphics driver has no room for a texture: try a smaller window");
  }
  page.texture.setSmooth(true);
  return page;
}

const Atlas::Entry* Atlas::find(const Picture& picture) const {
  const auto known = regions_.find(picture);
  return known != regions_.end() ? &*known : nullptr;
}

const Atlas::Entry* Atlas::find_stand_in(const Picture& picture) const {
  constexpr float kMostStretch = 1.6F;
  const Entry* nearest = nullptr;
  float least = kMostStretch;
  for (const Entry& entry : regions_) {
    if (const auto stretch = mismatch(picture, entry.first); stretch && *stretch < least) {
      least = *stretch;
      nearest = &entry;
    }
  }
  return nearest;
}

const Atlas::Entry& Atlas::insert(const Picture& picture, const Image& image) {
  const bool shares = !std::holds_alternative<Cut>(picture) && image.size.width <= kSharedPage.width &&
                      image.size.height <= kTallestShared;
  auto page = pages_.begin();
  std::optional<sf::Vector2u> corner;
  while (shares && page != pages_.end() && !(corner = page->make_room(image.size))) ++page;
  if (!corner) {
    corner = add_page(shares ? kSharedPage : image.size).make_room(image.size);
    page = pages_.begin();
  }
  platform::upload(page->texture, image.pixels.data(), image.size, *corner);
  const sf::Vector2f at(*corner);
  return *regions_.insert_or_assign(picture, Region{&page->texture, rect_of(image.size).moved({at.x, at.y})}).first;
}

void Atlas::trim(const std::vector<Picture>& wanted, std::size_t spare_pixels) {
  std::set<const sf::Texture*> kept;
  for (const Picture& picture : wanted) {
    if (const Entry* const entry = find(picture)) kept.insert(entry->second.texture);
  }
  pages_.sort([&](const Page& a, const Page& b) { return kept.contains(&a.texture) && !kept.contains(&b.texture); });
  for (const Page& page : pages_) {
    if (pixels_in(page.size) <= spare_pixels && kept.insert(&page.texture).second) spare_pixels -= pixels_in(page.size);
  }
  std::erase_if(regions_, [&](const Entry& entry) { return !kept.contains(entry.second.texture); });
  pages_.remove_if([&](const Page& page) { return !kept.contains(&page.texture); });
}

std::size_t Atlas::pixels_held() const {
  std::size_t pixels = 0;
  for (const Page& page : pages_) pixels += pixels_in(page.size);
  return pixels;
}

}  // namespace parlour::ui
