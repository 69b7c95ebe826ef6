#include "platform/resources.hpp"

#include <malloc.h>

#include "base/errors.hpp"
#include "system/files.hpp"

namespace parlour::platform {

std::filesystem::path resource_folder() {
  auto folder = install_prefix() / "share/parlour";
  if (!std::filesystem::is_directory(folder / "assets")) {
    throw InputError("the art is missing from " + (folder / "assets").string());
  }
  return folder;
}

std::optional<std::filesystem::path> cache_folder() {
  auto cache = folder_named_by("XDG_CACHE_HOME");
  if (const auto home = folder_named_by("HOME"); home && !cache) cache = *home / ".cache";
  if (!cache) return std::nullopt;
  std::error_code ignored;
  for (const auto& folder : {*cache, *cache / "parlour"}) {
    if (create_directory(folder, ignored)) permissions(folder, std::filesystem::perms::owner_all, ignored);
  }
  return *cache / "parlour";
}

void return_free_memory() {
#ifdef __GLIBC__
  // Images and textures then go back to the system as they are freed. Left alone, the threshold rises past them.
  // Set any sooner, it would slow the launch by an eighth.
  constexpr int kOwnMapping = 96 << 10;
  constexpr int kHeapStep = 128 << 10;
  mallopt(M_MMAP_THRESHOLD, kOwnMapping);
  mallopt(M_TOP_PAD, kHeapStep);
  malloc_trim(0);
#endif
}

}  // namespace parlour::platform
