// The textures that hold every sprite, word and rounded corner, each rasterised when it is first needed.
#pragma once

#include <deque>
#include <map>
#include <variant>

#include "platform/sfml.hpp"
#include "ui/drawing.hpp"
#include "ui/image.hpp"

namespace parlour::ui {

class Atlas {
 public:
  struct Art {
    std::string name;
    int width;
    int height;

    auto operator<=>(const Art&) const = default;
  };
  using Key = std::variant<Art, Passage, Roundel>;

  struct Region {
    const sf::Texture* texture;
    Rect pixels;
  };

  /// The region for `key`, filled with `make()` the first time. Its image must have a clear edge.
  template <class Make>
  Region find(const Key& key, const Make& make) {
    const auto known = regions_.find(key);
    return known != regions_.end() ? known->second : regions_[key] = insert(make());
  }

  [[nodiscard]] std::size_t pixels_held() const;
  void clear();

 private:
  /// A row of images of about one height.
  struct Shelf {
    sf::Texture* page;
    int top;
    int height;
    int used;
  };

  Region insert(const Image& image);
  Shelf& shelf_for(PixelSize size);

  std::map<Key, Region> regions_;
  std::deque<sf::Texture> pages_;
  std::vector<Shelf> shelves_;
};

}  // namespace parlour::ui
