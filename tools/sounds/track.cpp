#include "track.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>
#include <stdexcept>

namespace parlour::sounds {
namespace {

using namespace std::chrono_literals;
using std::numbers::pi;

constexpr int kRate = 32000;

std::size_t samples_in(Seconds time) { return static_cast<std::size_t>(std::lround(time.count() * kRate)); }
Seconds time_of(std::size_t sample) { return Seconds(static_cast<double>(sample) / kRate); }

/// From 0 to 1 without a corner, which would be heard as a click.
double swell(double progress) { return (1 - std::cos(pi * std::clamp(progress, 0.0, 1.0))) / 2; }

/// A state-variable filter, which stays stable while its frequency moves.
class Filter {
 public:
  struct Output {
    double low;
    double band;
  };

  Output pass(double input, double hertz) {
    const double gain = std::tan(pi * hertz / kRate);
    const double band = (first_ + gain * (input - second_)) / (1 + gain * (gain + std::numbers::sqrt2));
    const double low = second_ + gain * band;
    first_ = 2 * band - first_;
    second_ = 2 * low - second_;
    return {low, band};
  }

 private:
  double first_ = 0;
  double second_ = 0;
};

}  // namespace

Track::Track(Seconds length) : samples_(samples_in(length)) {}

void Track::add(std::size_t index, double value) {
  if (index < samples_.size()) samples_[index] += value;
}

Track& Track::strike(Seconds at, const Body& body, double force, double pitch) {
  constexpr double kDecaysToSilence = 11;
  for (const Mode& mode : body.modes) {
    if (mode.hertz * pitch >= kRate / 2.0) continue;
    for (std::size_t i = 0; i < samples_in(mode.decay * kDecaysToSilence); ++i) {
      const Seconds time = time_of(i);
      const double envelope = swell(time / body.contact) * std::exp(-time / mode.decay);
      add(samples_in(at) + i, force * mode.strength * envelope * std::sin(2 * pi * mode.hertz * pitch * time.count()));
    }
  }
  return *this;
}

Track& Track::rub(Seconds at, const Friction& friction, double force) {
  constexpr double kGrainHertz = 250;
  constexpr double kGrainGain = 13;  // Makes up for what the grain's filter takes.
  const Seconds length = friction.rise + friction.fall;
  Filter colour;
  Filter softener;
  Filter grain;
  for (std::size_t i = 0; i < samples_in(length); ++i) {
    const Seconds time = time_of(i);
    const double hertz = friction.from_hertz * std::pow(friction.to_hertz / friction.from_hertz, time / length);
    const double hiss = softener.pass(colour.pass(noise(), hertz).band, 2 * hertz).low;
    const double bumps = std::abs(grain.pass(noise(), kGrainHertz).low) * kGrainGain;
    const double envelope = swell(time / friction.rise) * std::pow(swell((length - time) / friction.fall), 2);
    add(samples_in(at) + i, force * envelope * hiss * std::lerp(1.0, bumps, friction.roughness));
  }
  return *this;
}

Track& Track::echo(Seconds decay, double share) {
  constexpr int kEchoes = 300;
  constexpr double kWallHertz = 2800;  // Walls and curtains swallow what is higher.
  constexpr Seconds kNearestWall = 7ms;
  Filter wall;
  std::vector<double> dulled = samples_;
  for (double& sample : dulled) sample = wall.pass(sample, kWallHertz).low;
  const Seconds spacing = 6 * decay / kEchoes;
  for (int echo = 0; echo < kEchoes; ++echo) {
    const Seconds delay = spacing * (echo + random_.fraction());
    const double strength = std::copysign(share * std::sqrt(2 * spacing / decay), noise()) * std::exp(-delay / decay);
    const std::size_t start = samples_in(kNearestWall + delay);
    for (std::size_t i = 0; i < dulled.size(); ++i) add(start + i, strength * dulled[i]);
  }
  return *this;
}

Track& Track::finish(double decibels) {
  const std::size_t window = samples_in(50ms);
  const double fade = static_cast<double>(samples_.size()) / 4;
  double energy = 0;
  double loudest = 0;
  for (std::size_t i = 0; i < samples_.size(); ++i) {
    samples_[i] *= swell(static_cast<double>(samples_.size() - 1 - i) / fade);
    energy += std::pow(samples_[i], 2) - (i >= window ? std::pow(samples_[i - window], 2) : 0);
    loudest = std::max(loudest, energy);
  }
  const double gain = std::pow(10, -decibels / 20) / std::sqrt(loudest / static_cast<double>(window));
  for (double& sample : samples_) sample *= gain;
  return *this;
}

void Track::save(const std::filesystem::path& path) const {
  if (std::ranges::any_of(samples_, [](double sample) { return std::abs(sample) > 1; })) {
    throw std::runtime_error(path.string() + " would clip");
  }
  std::ofstream file(path, std::ios::binary);
  const auto put = [&file](long value, int bytes) {
    for (int byte = 0; byte < bytes; ++byte) file.put(static_cast<char>(value >> (8 * byte)));
  };
  constexpr long kSampleBytes = 2;
  const long data_bytes = std::ssize(samples_) * kSampleBytes;
  file << "RIFF";
  put(36 + data_bytes, 4);
  file << "WAVEfmt ";
  put(16, 4);  // The length of what follows, up to "data".
  put(1, 2);   // Not compressed.
  put(1, 2);   // One channel.
  put(kRate, 4);
  put(kRate * kSampleBytes, 4);
  put(kSampleBytes, 2);
  put(8 * kSampleBytes, 2);
  file << "data";
  put(data_bytes, 4);
  for (const double sample : samples_) put(std::lround(sample * INT16_MAX), kSampleBytes);
  if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace parlour::sounds
