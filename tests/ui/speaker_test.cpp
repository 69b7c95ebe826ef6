#include "ui/speaker.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/reference.hpp"

namespace parlour::ui {
namespace {

std::vector<platform::Playback> playbacks(Sound sound, Volume volume, int times) {
  std::vector<platform::Playback> heard;
  Speaker speaker(Seed{1}, [&](const platform::Playback& playback) { heard.push_back(playback); });
  for (int time = 0; time < times; ++time) speaker.play(sound, volume);
  return heard;
}

TEST_CASE("every sound has a file of its own", "[speaker]") {
  std::set<std::string_view> files;
  for (int value = 0; value <= static_cast<int>(Sound::Fanfare); ++value) {
    const std::string_view file = playbacks(static_cast<Sound>(value), Volume{100}, 1).at(0).file;
    CHECK(std::filesystem::is_regular_file(test::source_folder() / "assets/sounds" / file));
    CHECK(files.insert(file).second);
  }
}

TEST_CASE("no two stones sound alike, and none is a semitone or 3 dB off", "[speaker]") {
  std::set<float> pitches;
  std::set<float> gains;
  for (const platform::Playback& playback : playbacks(Sound::Stone, Volume{100}, 50)) {
    pitches.insert(playback.pitch);
    gains.insert(playback.gain);
  }
  CHECK(pitches.size() == 50);
  CHECK(gains.size() == 50);
  CHECK(*pitches.begin() > 0.943F);
  CHECK(*pitches.rbegin() < 1.06F);
  CHECK(*gains.begin() > 0.707F);
  CHECK(*gains.rbegin() <= 1);
}

TEST_CASE("half the volume is a quarter of the amplitude, and none plays nothing", "[speaker]") {
  const float full = playbacks(Sound::Chips, Volume{100}, 1).at(0).gain;
  CHECK_THAT(playbacks(Sound::Chips, Volume{50}, 1).at(0).gain / full, Catch::Matchers::WithinAbs(0.25, 1e-6));
  CHECK(playbacks(Sound::Chips, Volume{0}, 1).empty());
}

}  // namespace
}  // namespace parlour::ui
