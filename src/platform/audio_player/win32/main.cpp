// parlour-sound FOLDER: plays the files that the window asks for, with XAudio2, and ends when the window does.
#include <windows.h>
// These need the one above.
#include <mmsystem.h>
#include <xaudio2.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <iterator>
#include <list>
#include <map>
#include <memory>
#include <optional>

#include "../request.hpp"

namespace parlour::platform {
namespace {

/// As tools/sounds writes it: a header of fixed length, and then the samples.
class WaveFile {
 public:
  explicit WaveFile(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    bytes_.assign(std::istreambuf_iterator<char>(stream), {});
  }

  [[nodiscard]] bool has_samples() const { return bytes_.size() > kHeader; }

  [[nodiscard]] WAVEFORMATEX format() const {
    WAVEFORMATEX format{};
    std::memcpy(&format, &bytes_[kFormat], offsetof(WAVEFORMATEX, cbSize));
    return format;
  }

  [[nodiscard]] XAUDIO2_BUFFER samples() const {
    return {.Flags = XAUDIO2_END_OF_STREAM,
            .AudioBytes = static_cast<UINT32>(bytes_.size() - kHeader),
            .pAudioData = reinterpret_cast<const BYTE*>(&bytes_[kHeader])};
  }

 private:
  static constexpr std::size_t kFormat = 20;
  static constexpr std::size_t kHeader = 44;

  std::string bytes_;
};

/// It holds the device for as long as it lives.
class Mixer {
 public:
  explicit Mixer(std::filesystem::path folder) : folder_(std::move(folder)) {
    IXAudio2* engine = nullptr;
    // With no device at all, Wine's XAudio2 crashes.
    if (waveOutGetNumDevs() == 0 || FAILED(XAudio2Create(&engine, 0, XAUDIO2_DEFAULT_PROCESSOR))) return;
    engine_.reset(engine);
    if (IXAudio2MasteringVoice* device = nullptr; FAILED(engine->CreateMasteringVoice(&device))) engine_.reset();
  }

  void play(const SoundRequest& request) {
    const WaveFile& wave = waves_.try_emplace(request.file.data(), folder_ / request.file.data()).first->second;
    if (!engine_ || !wave.has_samples() || std::chrono::steady_clock::now() - request.made > kTooLate) return;
    voices_.remove_if([](const Voice& voice) {
      XAUDIO2_VOICE_STATE state{};
      voice->GetState(&state, XAUDIO2_VOICE_NOSAMPLESPLAYED);
      return state.BuffersQueued == 0;
    });
    const WAVEFORMATEX format = wave.format();
    const XAUDIO2_BUFFER samples = wave.samples();
    IXAudio2SourceVoice* voice = nullptr;
    if (voices_.size() == kMostVoices || FAILED(engine_->CreateSourceVoice(&voice, &format, 0, kHighestPitch))) return;
    voices_.emplace_back(voice, [](IXAudio2SourceVoice* done) { done->DestroyVoice(); });
    voice->SetVolume(request.gain);
    voice->SetFrequencyRatio(request.pitch);
    voice->SubmitSourceBuffer(&samples);
    voice->Start();
  }

 private:
  using Voice = std::unique_ptr<IXAudio2SourceVoice, void (*)(IXAudio2SourceVoice*)>;
  static constexpr float kHighestPitch = 8;

  std::filesystem::path folder_;
  std::map<std::string, WaveFile> waves_;
  std::unique_ptr<IXAudio2, void (*)(IXAudio2*)> engine_{nullptr, [](IXAudio2* engine) { engine->Release(); }};
  std::list<Voice> voices_;
};

std::optional<SoundRequest> next_request() {
  SoundRequest request;
  if (!std::cin.read(reinterpret_cast<char*>(&request), sizeof request)) return std::nullopt;
  request.file.back() = '\0';
  return request;
}

void serve(const std::filesystem::path& folder) {
  CoInitializeEx(nullptr, COINIT_MULTITHREADED);
  for (std::optional<Mixer> mixer;;) {
    auto coming = std::async(std::launch::async, next_request);
    if (coming.wait_for(kHoldDevice) == std::future_status::timeout) mixer.reset();
    const auto request = coming.get();
    if (!request) return;
    if (!mixer) mixer.emplace(folder);
    mixer->play(*request);
  }
}

}  // namespace
}  // namespace parlour::platform

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  parlour::platform::serve(argv[1]);
}
