// The textures that hold every sprite, word, material and rounded corner.
#pragma once

#include <list>
#include <map>

#include "platform/sfml.hpp"
#include "ui/render/picture.hpp"

namespace parlour::ui {

class Atlas {
 public:
  struct Region {
    const sf::Texture* texture;
    Rect pixels;
  };
  using Entry = std::pair<const Picture, Region>;

  /// Null if it is not held.
  [[nodiscard]] const Entry* find(const Picture& picture) const;
  /// The same thing at the nearest size, if there is one that would pass for it.
  [[nodiscard]] const Entry* find_stand_in(const Picture& picture) const;
  /// Unless it is a Cut, the image must have a clear edge.
  const Entry& insert(const Picture& picture, const Image& image);

  /// Keeps the pages that hold any of `wanted`, and as many of the others as fit in `spare_pixels`, newest first.
  void trim(const std::vector<Picture>& wanted, std::size_t spare_pixels);

  [[nodiscard]] std::size_t pixels_held() const;

 private:
  /// A row of images of about one height.
  struct Shelf {
    int top;
    int height;
    int used;
  };
  struct Page {
    sf::Texture texture;
    PixelSize size;
    std::vector<Shelf> shelves;

    /// The corner of the room that it has made for an image, if it has any.
    std::optional<sf::Vector2u> make_room(PixelSize image);
  };

  Page& add_page(PixelSize size);

  std::map<Picture, Region> regions_;
  std::list<Page> pages_;  ///< From the one that was last wanted or added.
};

}  // namespace parlour::ui
