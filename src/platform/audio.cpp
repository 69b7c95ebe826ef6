#include "platform/audio.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>

#include "platform/audio_player/request.hpp"

namespace parlour::platform {

void Audio::play(const Playback& playback) {
  SoundRequest request{std::chrono::steady_clock::now(), playback.gain, playback.pitch};
  playback.file.copy(request.file.data(), request.file.size() - 1);
  const auto delivered = [&] {
    return player_ != 0 &&
           (send(socket_, &request, sizeof request, MSG_DONTWAIT | MSG_NOSIGNAL) >= 0 || errno == EAGAIN);
  };
  if (delivered() || request.made < next_start_) return;

  // A player that is missing, or keeps dying, must not cost a new process for every disc.
  constexpr std::chrono::seconds kBetweenStarts{5};
  next_start_ = request.made + kBetweenStarts;
  stop();
  start();
  delivered();
}

void Audio::start() {
  std::error_code error;
  const auto prefix = std::filesystem::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  std::array<int, 2> ends{};
  if (error || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
  std::string program = prefix / "libexec/parlour/parlour-sound";
  std::string folder = prefix / "share/parlour/assets/sounds";
  const std::array<char*, 3> words{program.data(), folder.data(), nullptr};

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  if (posix_spawn(&player_, program.c_str(), &actions, nullptr, words.data(), environ) == 0) {
    socket_ = ends[0];
  } else {
    player_ = 0;
    close(ends[0]);
  }
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
}

void Audio::stop() {
  if (player_ == 0) return;
  close(socket_);
  kill(player_, SIGKILL);  // It holds nothing worth saving, and may be stuck in a driver.
  while (waitpid(player_, nullptr, 0) < 0 && errno == EINTR) {
  }
  player_ = 0;
}

}  // namespace parlour::platform
