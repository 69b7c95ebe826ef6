#include "platform/resources.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/stat.h>

#include <cstdlib>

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
  // The XDG specification says to ignore a relative path.
  const auto named_by = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<std::filesystem::path>(value) : std::nullopt;
  };
  auto cache = named_by("XDG_CACHE_HOME");
  if (const auto home = named_by("HOME"); home && !cache) cache = *home / ".cache";
  if (!cache) return std::nullopt;
  for (const auto& folder : {*cache, *cache / "parlour"}) mkdir(folder.c_str(), S_IRWXU);
  return *cache / "parlour";
}

void* library_function(const char* library, const char* name) {
  void* const loaded = dlopen(library, RTLD_LAZY | RTLD_NODELETE);
  return loaded != nullptr ? dlsym(loaded, name) : nullptr;
}

void keep_memory_lean() {
#ifdef __GLIBC__
  // Images and textures then go back to the system as they are freed. Left alone, the threshold rises past them.
  constexpr int kOwnMapping = 96 << 10;
  constexpr int kHeapStep = 128 << 10;
  mallopt(M_MMAP_THRESHOLD, kOwnMapping);
  mallopt(M_TOP_PAD, kHeapStep);
#endif
}

void return_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace parlour::platform
