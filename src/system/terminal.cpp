#include "system/terminal.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "system/native.hpp"
#include "system/unicode.hpp"

namespace parlour {

GuardedOutput::GuardedOutput(std::ostream& stream, std::FILE* file)
    : stream_(stream), file_(file), original_(stream.rdbuf(this)) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size then fails any write, as a full disk does, not the program.
#endif
}

std::error_code GuardedOutput::finish() {
  sync();
  return {native::reader_gone(error_) ? 0 : error_.load(), std::generic_category()};
}

std::streamsize GuardedOutput::xsputn(const char* text, std::streamsize length) {
  const std::string safe = codes_spelled_out({text, static_cast<std::size_t>(length)});
  if (std::fwrite(safe.data(), 1, safe.size(), file_) != safe.size()) error_ = errno;
  return length;
}

GuardedOutput::int_type GuardedOutput::overflow(int_type character) {
  if (const char byte = traits_type::to_char_type(character); character != traits_type::eof()) xsputn(&byte, 1);
  return traits_type::not_eof(character);
}

int GuardedOutput::sync() {
  if (std::fflush(file_) != 0) error_ = errno;
  return 0;
}

ProgressLine::ProgressLine() : visible_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(std::string_view text) const {
  if (visible_) std::fputs(("\r\x1B[K" + clean_line(text)).c_str(), stderr);
}

bool someone_can_answer() { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

}  // namespace parlour
