#include "system/native.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <cstdio>

namespace parlour::native {

std::filesystem::path program_file() {
  constexpr DWORD kLongestPath = 32768;
  std::wstring path(kLongestPath, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
  return path;
}

int open_file(const std::filesystem::path& file, int flags) {
  const int descriptor = _wopen(file.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  if (std::error_code ignored; descriptor < 0 && errno == EACCES) errno = is_directory(file, ignored) ? EISDIR : EACCES;
  return descriptor;
}

bool sync_file(int descriptor) { return _commit(descriptor) == 0; }

bool out_of_room(std::error_code error) {
  constexpr int kQuotaExceeded = 1295;  // MinGW's headers lack it.
  return error == std::errc::no_space_on_device || error.value() == kQuotaExceeded;
}

bool reader_gone(int error) { return error == EPIPE || error == EINVAL; }

void alert_if_unheard(const std::string& line) {
  if (_fileno(stderr) < 0) MessageBoxA(nullptr, line.c_str(), "Parlour", MB_ICONERROR);
}

void* library_function(const char* library, const char* name) {
  auto* const loaded = LoadLibraryA(library);
  return loaded != nullptr ? reinterpret_cast<void*>(GetProcAddress(loaded, name)) : nullptr;
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

const char* widest_chinese_charset() { return "CP936"; }  // Wine lacks GB18030.

}  // namespace parlour::native
