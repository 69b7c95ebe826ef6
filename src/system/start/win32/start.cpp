// Linked into every program on Windows. Before main it makes the process look as the rest of Parlour expects: files
// and streams hold plain bytes, and the environment names the user's folders and language as it does on Linux.
// The manifest has already made arguments, variables and paths UTF-8.
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace {

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

void set_unless_given(const char* name, const std::string& value) {
  if (variable(name).empty()) _putenv_s(name, value.c_str());
}

void describe_the_user() {
  set_unless_given("HOME", variable("USERPROFILE"));
  if (const std::string own = variable("LOCALAPPDATA"); !own.empty()) {
    set_unless_given("XDG_DATA_HOME", own);
    set_unless_given("XDG_CACHE_HOME", own + "\\parlour\\cache");
  }
  std::array<char, LOCALE_NAME_MAX_LENGTH> language{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, language.data(), LOCALE_NAME_MAX_LENGTH);
  set_unless_given("LANG", language.data());
}

/// The helpers in libexec/ find none, and keep their parent's.
void choose_our_fonts() {
  std::wstring program(32768, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
  const auto file = std::filesystem::path(program).parent_path().parent_path() / "share\\parlour\\fonts\\fonts.conf";
  if (std::error_code ignored; exists(file, ignored)) _putenv_s("FONTCONFIG_FILE", file.string().c_str());
}

/// A program with a window is given no console. If one started it, that is where --help is wanted.
void borrow_a_console() {
  if (_fileno(stderr) >= 0 || AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) return;
  for (std::FILE* const stream : {stdout, stderr}) {
    if (_fileno(stream) < 0) std::freopen("CONOUT$", "w", stream);
  }
}

class Start {
 public:
  Start() {
    describe_the_user();
    choose_our_fonts();
    borrow_a_console();
    _fmode = _O_BINARY;
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
      if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    }
    code_page_ = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(errors_, &mode_) != FALSE) SetConsoleMode(errors_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  Start(const Start&) = delete;
  Start& operator=(const Start&) = delete;
  /// The console belongs to whoever started us.
  ~Start() {
    SetConsoleOutputCP(code_page_);
    SetConsoleMode(errors_, mode_);
  }

 private:
  HANDLE errors_ = GetStdHandle(STD_ERROR_HANDLE);
  UINT code_page_ = 0;
  DWORD mode_ = 0;
};

const Start start;

}  // namespace
