#include "ui/render/image_cache.hpp"

#include <fstream>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::ui {
namespace {

Image filled(std::uint8_t value) { return {{10, 25}, std::vector<std::uint8_t>(1000, value)}; }

}  // namespace

TEST_CASE("an image is found again by its origin and size alone, also by a later launch", "[cache]") {
  const test::Scratch scratch;
  ImageCache(scratch / "new").keep("ace", filled(7));
  const ImageCache cache(scratch / "new");
  CHECK(cache.find("ace", {10, 25}).value().pixels == filled(7).pixels);
  CHECK_FALSE(cache.find("ace, redrawn", {10, 25}));
  CHECK_FALSE(cache.find("ace", {10, 26}));
  CHECK_FALSE(ImageCache(std::nullopt).find("ace", {10, 25}));
}

TEST_CASE("one wrong byte anywhere makes a cached image a miss", "[cache]") {
  const test::Scratch scratch;
  ImageCache cache(scratch.path());
  for (const int place : {0, 8, 500, 1007}) {
    cache.keep("ace", filled(7));
    REQUIRE(cache.find("ace", {10, 25}));
    std::fstream file(std::filesystem::directory_iterator(scratch.path())->path());
    const auto wrong = static_cast<char>(file.seekg(place).get() ^ 1);
    file.seekp(place).put(wrong).flush();
    CHECK_FALSE(cache.find("ace", {10, 25}));
  }
}

TEST_CASE("the cache stays near its limit, and removes no file of another kind", "[cache]") {
  const test::Scratch scratch;
  std::ofstream(scratch / "notes.txt") << "mine";
  ImageCache cache(scratch.path(), 20'000);
  for (int each = 0; each < 100; ++each) cache.keep(std::to_string(each), filled(1));
  std::uintmax_t total = 0;
  for (const auto& file : std::filesystem::directory_iterator(scratch.path())) total += file.file_size();
  CHECK((total > 15'000 && total < 25'000));
  CHECK(cache.find("99", {10, 25}));
  CHECK(std::filesystem::exists(scratch / "notes.txt"));
}

}  // namespace parlour::ui
