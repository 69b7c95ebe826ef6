#include "ui/render/image_cache.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace parlour::ui {
namespace {

namespace fs = std::filesystem;

/// A file is a seal and then the pixels. Change the ending whenever the same origin would give other pixels.
constexpr std::string_view kCacheEnding = ".rgba1";

std::size_t seal_of(std::string_view origin, const Image& image) {
  const std::hash<std::string_view> hash;
  return hash(origin) ^ hash({reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size()});
}

}  // namespace

fs::path ImageCache::file_for(std::string_view origin) const {
  return *folder_ / (std::to_string(std::hash<std::string_view>()(origin)) + std::string(kCacheEnding));
}

std::optional<Image> ImageCache::find(std::string_view origin, PixelSize size) const {
  if (!folder_) return std::nullopt;
  const fs::path file = file_for(origin);
  const std::size_t bytes = std::size_t{4} * size.width * size.height;
  std::size_t seal = 0;
  if (std::error_code error; fs::file_size(file, error) != sizeof seal + bytes) return std::nullopt;
  Image image{size, std::vector<std::uint8_t>(bytes)};
  std::ifstream stream(file, std::ios::binary);
  stream.read(reinterpret_cast<char*>(&seal), sizeof seal);
  stream.read(reinterpret_cast<char*>(image.pixels.data()), static_cast<std::streamsize>(bytes));
  if (!stream || seal != seal_of(origin, image)) return std::nullopt;
  return image;
}

void ImageCache::keep(std::string_view origin, const Image& image) {
  if (!folder_) return;
  if ((unchecked_bytes_ += image.pixels.size()) > most_bytes_ / 8) {
    unchecked_bytes_ = 0;
    prune();
  }
  std::error_code ignored;
  fs::create_directories(*folder_, ignored);
  // Whoever reads it half written finds the wrong length or seal.
  const std::size_t seal = seal_of(origin, image);
  std::ofstream stream(file_for(origin), std::ios::binary);
  stream.write(reinterpret_cast<const char*>(&seal), sizeof seal);
  stream.write(reinterpret_cast<const char*>(image.pixels.data()), static_cast<std::streamsize>(image.pixels.size()));
}

void ImageCache::prune() const {
  struct File {
    fs::file_time_type written;
    std::uintmax_t bytes;
    fs::path path;
  };
  std::vector<File> files;
  std::error_code error;
  for (fs::directory_iterator each(*folder_, error), end; each != end; each.increment(error)) {
    const std::uintmax_t bytes = each->file_size(error);
    if (!error && each->path().extension().string().starts_with(".rgba"))
      files.push_back({each->last_write_time(error), bytes, each->path()});
  }
  std::ranges::sort(files, std::greater(), &File::written);
  std::uintmax_t total = 0;
  for (const File& file : files) {
    if ((total += file.bytes) > most_bytes_) fs::remove(file.path, error);
  }
}

}  // namespace parlour::ui
