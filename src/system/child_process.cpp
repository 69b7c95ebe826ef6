#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace parlour {
namespace {

template <class Call>
auto despite_signals(Call call) {
  for (;;) {
    if (const auto result = call(); result >= 0 || errno != EINTR) return result;
  }
}

/// Starts a program on these three streams, in the process group `group`; zero is a new one.
pid_t spawn(std::vector<std::string> words, std::array<int, 3> streams, pid_t group) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number <= STDERR_FILENO; ++number) {
    posix_spawn_file_actions_adddup2(&actions, streams[number], number);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return pid;
}

/// Kills what is left of a process group, and returns its leader's status.
int end_group(pid_t leader) {
  kill(-leader, SIGKILL);  // Until the leader is reaped, the number can belong to no one else.
  int status = 0;
  despite_signals([&] { return waitpid(leader, &status, 0); });
  return status;
}

}  // namespace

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
  /// Adds what has come to `text`, and returns how much that is. At the end it closes.
  std::size_t read_some(std::string& text);

 private:
  std::array<int, 2> ends_{-1, -1};
};

Pipe::Pipe() {
  if (pipe2(ends_.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  // If we were started with a standard stream closed, an end may have been given its number.
  for (int& end : ends_) ::close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)));
}

Pipe::~Pipe() {
  close(Read);
  close(Write);
}

void Pipe::close(End end) {
  if (ends_[end] >= 0) ::close(ends_[end]);
  ends_[end] = -1;
}

std::size_t Pipe::read_some(std::string& text) {
  std::array<char, 16384> chunk;
  const ssize_t count = despite_signals([&] { return read(descriptor(Read), chunk.data(), chunk.size()); });
  if (count <= 0) {
    close(Read);
    return 0;
  }
  text.append(chunk.data(), count);
  return count;
}

struct ChildProcess::State {
  void reap(pid_t minder) {
    siginfo_t info{};
    despite_signals([&] { return waitid(P_PID, pid, &info, WEXITED | WNOWAIT); });
    const std::scoped_lock lock(mutex);
    if (minder != 0) end_group(minder);
    status = end_group(pid);
    changed.notify_all();
  }

  Pipe input;  ///< We hold its reading end too, so writing to a dead program never raises SIGPIPE.
  Pipe output;
  Pipe errors;
  Pipe lifeline;  ///< To the shell that minds the program.
  pid_t pid = 0;

  std::mutex mutex;
  std::condition_variable changed;
  std::optional<int> status;  ///< Set once it is reaped, when the pid is no longer ours to signal.
  std::jthread reaper;
};

ChildProcess::ChildProcess(std::vector<std::string> words, Origin origin) : state_(std::make_unique<State>()) {
  // No handler runs on a crash or SIGKILL, but a pipe closes however we end. So a shell waits for that, and then kills
  // its process group, which the program joins, and any group that the program has made for itself.
  constexpr const char* kMinder = "trap '' HUP INT TERM; read -r pid; read -r _; kill -s KILL -- -$pid; kill -s KILL 0";
  const int lifeline = state_->lifeline.descriptor(Pipe::Read);
  const pid_t minder =
      origin == Origin::Ours ? 0 : spawn({"/bin/sh", "-c", kMinder}, {lifeline, lifeline, lifeline}, 0);
  try {
    state_->pid = spawn(std::move(words),
                        {state_->input.descriptor(Pipe::Read), state_->output.descriptor(Pipe::Write),
                         state_->errors.descriptor(Pipe::Write)},
                        minder);
  } catch (const std::system_error&) {
    if (minder != 0) end_group(minder);
    throw;
  }
  dprintf(state_->lifeline.descriptor(Pipe::Write), "%d\n", state_->pid);
  fcntl(state_->input.descriptor(Pipe::Write), F_SETFL, O_NONBLOCK);
  state_->output.close(Pipe::Write);
  state_->errors.close(Pipe::Write);
  state_->reaper = std::jthread([this, minder] { state_->reap(minder); });
}

ChildProcess::~ChildProcess() { kill(); }

bool ChildProcess::output_closed() const { return state_->output.descriptor(Pipe::Read) < 0; }

void ChildProcess::close_input() { state_->input.close(Pipe::Write); }

std::size_t ChildProcess::exchange(Traffic& traffic, std::chrono::milliseconds longest) {
  std::array<pollfd, 3> pipes{{{traffic.unsent.empty() ? -1 : state_->input.descriptor(Pipe::Write), POLLOUT, 0},
                               {state_->output.descriptor(Pipe::Read), POLLIN, 0},
                               {state_->errors.descriptor(Pipe::Read), POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), static_cast<int>(longest.count())) <= 0) return 0;
  if (pipes[0].revents != 0) {
    const ssize_t count = write(pipes[0].fd, traffic.unsent.data(), traffic.unsent.size());
    if (count > 0) traffic.unsent.erase(0, count);
  }
  return (pipes[1].revents != 0 ? state_->output.read_some(traffic.output) : 0) +
         (pipes[2].revents != 0 ? state_->errors.read_some(traffic.errors) : 0);
}

std::optional<Phrase> ChildProcess::wait(std::chrono::milliseconds longest) {
  std::unique_lock lock(state_->mutex);
  state_->changed.wait_for(lock, longest, [&] { return state_->status.has_value(); });
  if (!state_->status) return std::nullopt;
  const int status = *state_->status;
  if (WIFSIGNALED(status)) return tr("crashed ({1})", strsignal(WTERMSIG(status)));
  return tr("exited with status {1}", WEXITSTATUS(status));
}

void ChildProcess::kill() {
  const std::scoped_lock lock(state_->mutex);
  if (!state_->status) ::kill(state_->pid, SIGKILL);
}

}  // namespace parlour
