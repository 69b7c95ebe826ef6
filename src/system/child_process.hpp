// Another program, running with its three standard streams on pipes. All of the system calls are here.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/phrase.hpp"

namespace parlour {

/// The program, and whatever it starts in turn, ends with this object or with us, however we end, and leaves no zombie.
class ChildProcess {
 public:
  /// What has passed through the pipes.
  struct Traffic {
    std::string unsent;  ///< For its standard input.
    std::string output;
    std::string errors;
  };

  /// A program of ours can be trusted to end when its input does.
  enum class Origin : std::uint8_t { Outside, Ours };

  /// Looks for the first word on the PATH; `env -C FOLDER PROGRAM` works on every system. Throws std::system_error if
  /// it cannot be run.
  explicit ChildProcess(std::vector<std::string> words, Origin origin = Origin::Outside);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Waits up to `longest` for any pipe, then writes and reads what it can. Returns the number of bytes read.
  std::size_t exchange(Traffic& traffic, std::chrono::milliseconds longest);
  [[nodiscard]] bool output_closed() const;
  void close_input();

  /// How it ended, as in "exited with status 3"; none if it still runs after `longest`.
  [[nodiscard]] std::optional<Phrase> wait(std::chrono::milliseconds longest);
  /// Does not wait for the end.
  void kill();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace parlour
