// Lines to and from a running engine, which is trusted with nothing: every wait has a deadline, and its output a bound.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "protocols/mover.hpp"
#include "system/child_process.hpp"

namespace parlour::outside {

/// Ends a wait when a stop is requested. It never leaves this folder.
struct Interrupted : std::exception {};

/// A fault's message goes on from the engine's name, as in "crashed (Aborted)".
class Link {
 public:
  /// Throws EngineFault if the program cannot be run.
  explicit Link(std::string_view command);

  /// Waits from now on throw Interrupted once `stop` is requested.
  void heed(std::stop_token stop) { stop_ = std::move(stop); }

  /// Never blocks: what the pipe has no room for goes out during the next wait.
  void send(std::string_view line);

  /// Begins to wait for the answer to `command`, for `allowed` in all.
  void expect(std::string_view command, std::chrono::milliseconds allowed);
  /// The next line, trimmed and not blank; none once the time is up. Throws EngineFault on an end or a flood.
  [[nodiscard]] std::optional<std::string> next_line();
  /// The same, where running out of time is a fault too.
  [[nodiscard]] std::string line();

  /// Sends the last command, and gives the program a moment to end by itself, unless `stop` is requested.
  void part(std::string_view farewell, const std::stop_token& stop);
  void kill() { process_.kill(); }

 private:
  using Clock = std::chrono::steady_clock;

  void exchange(std::chrono::milliseconds longest);
  [[nodiscard]] std::optional<std::string> take_line();
  [[nodiscard]] std::optional<Phrase> await_end(std::chrono::milliseconds longest);
  [[noreturn]] void report_end();
  [[nodiscard]] Phrase with_last_words(const Phrase& fault) const;

  ChildProcess process_;
  ChildProcess::Traffic traffic_;
  std::size_t taken_ = 0;  ///< Bytes at the front of the output that have been returned as lines.
  std::stop_token stop_;

  std::string command_;
  std::chrono::milliseconds allowed_{};
  Clock::time_point deadline_;
  bool overdue_ = false;
  std::size_t heard_ = 0;  ///< Bytes since `expect`.
  std::string last_line_;
};

[[noreturn]] void fail(const Phrase& what);

}  // namespace parlour::outside
