#include "system/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace parlour {
namespace {

template <class Call>
auto despite_signals(Call call) {
  for (;;) {
    if (const auto result = call(); result >= 0 || errno != EINTR) return result;
  }
}

void report_errno(const Pipe& failure) {
  const int error = errno;
  despite_signals([&] { return write(failure.descriptor(Pipe::Write), &error, sizeof error); });
}

/// Runs between fork and exec, where nothing may allocate or lock.
[[noreturn]] void become(const std::vector<char*>& arguments, std::array<int, 3> streams, const Pipe& failure) {
  setpgid(0, 0);  // A group of its own, so that the engine behind a wrapper script is stopped with it.
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // Some engines spin for ever once their manager is gone.
#endif
  // If we were started with a standard stream closed, a pipe may hold its number: move them all clear first.
  for (int& stream : streams) stream = fcntl(stream, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  for (int number = 0; number <= STDERR_FILENO; ++number) dup2(streams[number], number);
  execvp(arguments.front(), arguments.data());
  report_errno(failure);
  _exit(EXIT_FAILURE);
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
}

Pipe::~Pipe() {
  close(Read);
  close(Write);
}

void Pipe::close(End end) {
  if (ends_[end] >= 0) ::close(ends_[end]);
  ends_[end] = -1;
}

ChildProcess::ChildProcess(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  fcntl(input_.descriptor(Pipe::Write), F_SETFL, O_NONBLOCK);

  Pipe failure;  // A successful exec closes it; anything else sends an errno.
  keeper_ = std::jthread([&] { keep(arguments, failure); });
  {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return pid_.has_value(); });
  }
  output_.close(Pipe::Write);
  errors_.close(Pipe::Write);
  failure.close(Pipe::Write);
  int error = 0;
  if (despite_signals([&] { return read(failure.descriptor(Pipe::Read), &error, sizeof error); }) > 0) {
    throw std::system_error(error, std::generic_category());
  }
}

// The parent-death signal follows the thread that forked, and a caller's worker may end after any move. So a thread
// of our own forks, lives as long as the program does, and reaps it the moment it ends.
void ChildProcess::keep(const std::vector<char*>& arguments, const Pipe& failure) {
  const std::array streams{input_.descriptor(Pipe::Read), output_.descriptor(Pipe::Write),
                           errors_.descriptor(Pipe::Write)};
  const pid_t pid = fork();
  if (pid == 0) become(arguments, streams, failure);
  if (pid < 0) report_errno(failure);
  std::unique_lock lock(mutex_);
  pid_ = pid;
  changed_.notify_all();
  if (pid < 0) return;

  lock.unlock();
  siginfo_t info{};
  despite_signals([&] { return waitid(P_PID, pid, &info, WEXITED | WNOWAIT); });
  lock.lock();
  ::kill(-pid, SIGKILL);  // Whatever it left behind. Until it is reaped, the number can belong to no one else.
  int status = 0;
  despite_signals([&] { return waitpid(pid, &status, 0); });
  status_ = status;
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
  if (pid_ && *pid_ > 0 && !status_) ::kill(*pid_, SIGKILL);
}

}  // namespace parlour
