// Makes the image of a picture: from the cache on disk if it is there, and ahead of time where it can.
#pragma once

#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "ui/render/image_cache.hpp"
#include "ui/render/picture.hpp"
#include "ui/render/svg.hpp"
#include "ui/typesetter.hpp"

namespace parlour::ui {

class Studio {
 public:
  Studio(std::filesystem::path assets, std::optional<std::filesystem::path> cache, Typesetter& typesetter)
      : assets_(std::move(assets)), cache_(std::move(cache)), typesetter_(typesetter) {}

  /// Throws InputError for art that is missing or damaged.
  [[nodiscard]] Image take(const Picture& picture);

  /// Starts on art or a material on another thread.
  void order(const Picture& picture);
  /// Does now what is quick, and orders the rest.
  void prepare(const Picture& picture);
  /// Forgets what was ordered or prepared and never taken.
  void clear();

 private:
  [[nodiscard]] std::optional<Image> find_cached(const Picture& picture) const;
  /// Art or a material, on any thread.
  [[nodiscard]] Image make(const Picture& picture);

  std::filesystem::path assets_;
  ImageCache cache_;
  Typesetter& typesetter_;
  std::map<Picture, Image> prepared_;
  /// Each is made by whoever first waits for it: a helper, or `take`.
  std::map<Picture, std::shared_future<Image>> ordered_;
  /// A helper holds one while it works, which leaves a processor to the window and its driver.
  std::vector<std::mutex> benches_ = std::vector<std::mutex>(std::max(2U, std::thread::hardware_concurrency()) - 1);
  std::size_t next_bench_ = 0;
  std::vector<std::future<void>> helpers_;  ///< Last, because they use the rest.
};

}  // namespace parlour::ui
