// Images that are slow to make, kept on disk between launches. Nothing depends on it: whatever is missing, damaged or
// cannot be written is made again.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string_view>

#include "ui/image.hpp"

namespace parlour::ui {

/// An image is filed under its `origin`: all that it is made from, the text of its source included, so that it is never
/// stale. For any number of threads and programs at once.
class ImageCache {
 public:
  /// The oldest files go once the folder holds more than `most_bytes`. Without a folder it keeps nothing.
  explicit ImageCache(std::optional<std::filesystem::path> folder, std::uintmax_t most_bytes = 96 << 20)
      : folder_(std::move(folder)), most_bytes_(most_bytes), unchecked_bytes_(most_bytes) {}

  [[nodiscard]] std::optional<Image> find(std::string_view origin, PixelSize size) const;
  void keep(std::string_view origin, const Image& image);

 private:
  [[nodiscard]] std::filesystem::path file_for(std::string_view origin) const;
  void prune() const;

  std::optional<std::filesystem::path> folder_;
  std::uintmax_t most_bytes_;
  std::atomic<std::uintmax_t> unchecked_bytes_;  ///< Written since the folder was last measured.
};

}  // namespace parlour::ui
