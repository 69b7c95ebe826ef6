#include "platform/audio.hpp"

#include <system_error>

#include "platform/audio_player/request.hpp"
#include "system/child_process.hpp"
#include "system/files.hpp"

namespace parlour::platform {

Audio::Audio() = default;
Audio::~Audio() = default;

void Audio::play(const Playback& playback) {
  SoundRequest request{std::chrono::steady_clock::now(), playback.gain, playback.pitch};
  playback.file.copy(request.file.data(), request.file.size() - 1);
  if (player_ && player_->wait({})) player_.reset();
  if (!player_ && request.made >= next_start_) start();
  // A pipe takes so few bytes whole or not at all. What the player prints is dropped.
  ChildProcess::Traffic traffic{{reinterpret_cast<const char*>(&request), sizeof request}};
  if (player_) player_->exchange(traffic, {});
}

void Audio::start() {
  // A player that is missing, or keeps dying, must not cost a new process for every disc.
  constexpr std::chrono::seconds kBetweenStarts{5};
  next_start_ = std::chrono::steady_clock::now() + kBetweenStarts;
  try {
    const std::filesystem::path prefix = install_prefix();
    player_ = std::make_unique<ChildProcess>(std::vector{(prefix / "libexec/parlour/parlour-sound").string(),
                                                         (prefix / "share/parlour/assets/sounds").string()},
                                             ChildProcess::Origin::Ours);
  } catch (const std::system_error&) {
    return;  // The game goes on in silence.
  }
}

}  // namespace parlour::platform
