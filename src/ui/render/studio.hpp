// Makes the image of a picture: from the cache on disk if it is there, and ahead of time where it can.
#pragma once

#include <future>
#include <map>

#include "ui/render/image_cache.hpp"
#include "ui/render/shaders.hpp"
#include "ui/render/svg.hpp"
#include "ui/typesetter.hpp"

namespace parlour::ui {

class Studio {
 public:
  Studio(std::filesystem::path assets, std::optional<std::filesystem::path> cache, Typesetter& typesetter,
         Shaders& shaders)
      : assets_(std::move(assets)), cache_(std::move(cache)), typesetter_(typesetter), shaders_(shaders) {}

  /// None for a material that cannot be baked. Throws InputError for art that is missing or damaged.
  [[nodiscard]] std::optional<Image> take(const Picture& picture);

  /// Starts on it on another thread.
  void order(const Art& art);
  /// Does now whatever `take` can do without a display, but for slow art, which it orders.
  void prepare(const Picture& picture);
  /// Forgets what was ordered or prepared and never taken.
  void clear();

 private:
  [[nodiscard]] std::optional<Image> find_cached(const Art& art, const Svg& source) const;
  [[nodiscard]] Image rasterise(const Art& art);
  [[nodiscard]] std::optional<Image> find_cached(const Cut& cut);

  std::filesystem::path assets_;
  ImageCache cache_;
  Typesetter& typesetter_;
  Shaders& shaders_;
  std::map<Picture, Image> prepared_;
  std::map<Art, std::future<Image>> ordered_;  ///< Last, because its threads use the rest.
};

}  // namespace parlour::ui
