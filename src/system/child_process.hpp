// Another program, running with its three standard streams on pipes. All of the system calls are here.
#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/phrase.hpp"

namespace parlour {

class Pipe {
 public:
  enum End : std::uint8_t { Read, Write };

  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  /// Negative once that end is closed.
  [[nodiscard]] int descriptor(End end) const { return ends_[end]; }
  void close(End end);

 private:
  std::array<int, 2> ends_{-1, -1};
};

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

  /// Looks for the first word on the PATH. Throws std::system_error if it cannot be run.
  explicit ChildProcess(std::vector<std::string> words, Origin origin = Origin::Outside);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { kill(); }

  /// Waits up to `longest` for any pipe, then writes and reads what it can. Returns the number of bytes read.
  std::size_t exchange(Traffic& traffic, std::chrono::milliseconds longest);
  [[nodiscard]] bool output_closed() const { return output_.descriptor(Pipe::Read) < 0; }
  void close_input() { input_.close(Pipe::Write); }

  /// How it ended, as in "exited with status 3"; none if it still runs after `longest`.
  [[nodiscard]] std::optional<Phrase> wait(std::chrono::milliseconds longest);
  /// Does not wait for the end.
  void kill();

 private:
  void reap(pid_t minder);

  Pipe input_;  ///< We hold its reading end too, so writing to a dead program never raises SIGPIPE.
  Pipe output_;
  Pipe errors_;
  Pipe lifeline_;  ///< To the shell that minds the program.
  pid_t pid_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<int> status_;  ///< Set once it is reaped, when the pid is no longer ours to signal.
  std::jthread reaper_;
};

}  // namespace parlour
