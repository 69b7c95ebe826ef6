// parlour-sound FOLDER: plays the files that the window asks for, and ends when the window does.
#include <poll.h>
#include <unistd.h>

#include <SFML/Audio.hpp>
#include <filesystem>
#include <iostream>
#include <list>
#include <map>
#include <optional>

#include "request.hpp"

namespace parlour::platform {
namespace {

/// SFML holds the device for as long as any of its sounds or buffers lives.
class Mixer {
 public:
  explicit Mixer(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void play(const SoundRequest& request) {
    const std::string file = request.file.data();
    sf::SoundBuffer& buffer = buffers_[file];
    if (buffer.getSampleCount() == 0 && !buffer.loadFromFile((folder_ / file).string())) return;
    if (std::chrono::steady_clock::now() - request.made > kTooLate) return;
    voices_.remove_if([](const sf::Sound& voice) { return voice.getStatus() == sf::Sound::Status::Stopped; });
    if (voices_.size() == kMostVoices) return;
    sf::Sound& voice = voices_.emplace_back(buffer);
    voice.setVolume(100 * request.gain);
    voice.setPitch(request.pitch);
    voice.play();
  }

 private:
  std::filesystem::path folder_;
  std::map<std::string, sf::SoundBuffer> buffers_;
  std::list<sf::Sound> voices_;
};

void serve(const std::filesystem::path& folder) {
  std::optional<Mixer> mixer;
  for (;;) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, mixer ? static_cast<int>(kHoldDevice.count()) : -1) <= 0) {
      mixer.reset();
      continue;
    }
    SoundRequest request;
    if (read(STDIN_FILENO, &request, sizeof request) != sizeof request) return;
    request.file.back() = '\0';
    if (!mixer) mixer.emplace(folder);
    mixer->play(request);
  }
}

}  // namespace
}  // namespace parlour::platform

int main(int argc, char** argv) {
  if (argc != 2 || argv[1][0] == '-') {
    std::cerr << "parlour-sound: this plays parlour's sounds, and only parlour starts it\n";
    return 2;
  }
  parlour::platform::serve(argv[1]);
}
