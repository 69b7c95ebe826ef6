#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>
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

std::size_t read_some(Pipe& pipe, std::string& text) {
  constexpr std::size_t kChunk = 16384;
  std::array<char, kChunk> chunk;
  const ssize_t count = despite_signals([&] { return read(pipe.descriptor(Pipe::Read), chunk.data(), chunk.size()); });
  if (count <= 0) {
    pipe.close(Pipe::Read);
    return 0;
  }
  text.append(chunk.data(), count);
  return count;
}

}  // namespace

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

ChildProcess::ChildProcess(std::vector<std::string> words, Origin origin) {
  // No handler runs on a crash or SIGKILL, but a pipe closes however we end. So a shell waits for that, and then kills
  // its process group, which the program joins, and any group that the program has made for itself.
  constexpr const char* kMinder = "trap '' HUP INT TERM; read -r pid; read -r _; kill -s KILL -- -$pid; kill -s KILL 0";
  const int lifeline = lifeline_.descriptor(Pipe::Read);
  const pid_t minder =
      origin == Origin::Ours ? 0 : spawn({"/bin/sh", "-c", kMinder}, {lifeline, lifeline, lifeline}, 0);
  try {
    pid_ = spawn(std::move(words),
                 {input_.descriptor(Pipe::Read), output_.descriptor(Pipe::Write), errors_.descriptor(Pipe::Write)},
                 minder);
  } catch (const std::system_error&) {
    if (minder != 0) end_group(minder);
    throw;
  }
  dprintf(lifeline_.descriptor(Pipe::Write), "%d\n", pid_);
  fcntl(input_.descriptor(Pipe::Write), F_SETFL, O_NONBLOCK);
  output_.close(Pipe::Write);
  errors_.close(Pipe::Write);
  reaper_ = std::jthread([this, minder] { reap(minder); });
}

void ChildProcess::reap(pid_t minder) {
  siginfo_t info{};
  despite_signals([&] { return waitid(P_PID, pid_, &info, WEXITED | WNOWAIT); });
  const std::scoped_lock lock(mutex_);
  if (minder != 0) end_group(minder);
  status_ = end_group(pid_);
  changed_.notify_all();
}

std::size_t ChildProcess::exchange(Traffic& traffic, std::chrono::milliseconds longest) {
  std::array<pollfd, 3> pipes{{{traffic.unsent.empty() ? -1 : input_.descriptor(Pipe::Write), POLLOUT, 0},
                               {output_.descriptor(Pipe::Read), POLLIN, 0},
                               {errors_.descriptor(Pipe::Read), POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), static_cast<int>(longest.count())) <= 0) return 0;
  if (pipes[0].revents != 0) {
    const ssize_t count = write(pipes[0].fd, traffic.unsent.data(), traffic.unsent.size());
    if (count > 0) traffic.unsent.erase(0, count);
  }
  return (pipes[1].revents != 0 ? read_some(output_, traffic.output) : 0) +
         (pipes[2].revents != 0 ? read_some(errors_, traffic.errors) : 0);
}

std::optional<Phrase> ChildProcess::wait(std::chrono::milliseconds longest) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, longest, [&] { return status_.has_value(); });
  if (!status_) return std::nullopt;
  const int status = *status_;
  if (WIFSIGNALED(status)) return tr("crashed ({1})", strsignal(WTERMSIG(status)));
  return tr("exited with status {1}", WEXITSTATUS(status));
}

void ChildProcess::kill() {
  const std::scoped_lock lock(mutex_);
  if (!status_) ::kill(pid_, SIGKILL);
}

}  // namespace parlour
