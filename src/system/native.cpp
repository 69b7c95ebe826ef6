#include "system/native.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

namespace parlour::native {

std::filesystem::path program_file() { return std::filesystem::read_symlink("/proc/self/exe"); }

int open_file(const std::filesystem::path& file, int flags) { return open(file.c_str(), flags | O_CLOEXEC, 0666); }

bool sync_file(int descriptor) { return fsync(descriptor) == 0; }

bool out_of_room(std::error_code error) {
  return error.value() == ENOSPC || error.value() == EDQUOT || error.value() == EFBIG;
}

bool reader_gone(int error) { return error == EPIPE; }

void alert_if_unheard(const std::string& /*line*/) {}  // A desktop keeps its programs' errors in its log.

void* library_function(const char* library, const char* name) {
  void* const loaded = dlopen(library, RTLD_LAZY | RTLD_NODELETE);
  return loaded != nullptr ? dlsym(loaded, name) : nullptr;
}

void lower_thread_priority() {
  constexpr int kSteps = 4;
  std::ignore = nice(kSteps);  // On Linux this is the calling thread's alone.
}

const char* widest_chinese_charset() { return "GB18030"; }

}  // namespace parlour::native
