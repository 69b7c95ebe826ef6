#include "platform/resources.hpp"

#include <malloc.h>

#include "rules/errors.hpp"

namespace parlour::platform {

std::filesystem::path resource_folder() {
  auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/parlour";
  if (!std::filesystem::is_directory(folder / "assets")) {
    throw InputError("the art is missing from " + (folder / "assets").string());
  }
  return folder;
}

void return_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace parlour::platform
