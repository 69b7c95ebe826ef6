// The program's standard streams.
#pragma once

#include <atomic>
#include <cstdio>
#include <ostream>
#include <string_view>
#include <system_error>

namespace parlour {

/// Stands behind `stream` while it lives, so that no name from a file or an engine can steer a terminal, whichever
/// command prints it, and no failed write goes unnoticed. Like the stream's own buffer, it serves any thread.
class GuardedOutput final : public std::streambuf {
 public:
  GuardedOutput(std::ostream& stream, std::FILE* file);
  GuardedOutput(const GuardedOutput&) = delete;
  GuardedOutput& operator=(const GuardedOutput&) = delete;
  ~GuardedOutput() override { stream_.rdbuf(original_); }

  /// Writes what is waiting, and says why anything was lost. A reader that has gone has lost nothing.
  [[nodiscard]] std::error_code finish();

 private:
  std::streamsize xsputn(const char* text, std::streamsize length) override;
  int_type overflow(int_type character) override;
  int sync() override;

  std::ostream& stream_;
  std::FILE* file_;
  std::streambuf* original_;
  std::atomic<int> error_ = 0;
};

/// One line on standard error that is rewritten as a long job goes on. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(std::string_view text) const;

 private:
  bool visible_;
};

/// Whether a question on standard error would be seen at a terminal, and could be answered there.
[[nodiscard]] bool someone_can_answer();

}  // namespace parlour
