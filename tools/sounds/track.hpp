// A stretch of sound, built from the two ways in which things on a table are heard: they are struck, or rubbed.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "base/random.hpp"

namespace parlour::sounds {

using Seconds = std::chrono::duration<double>;

/// One of the ways in which a body rings.
struct Mode {
  double hertz;
  Seconds decay;  ///< To 1/e.
  double strength;
};

struct Body {
  std::vector<Mode> modes;
  Seconds contact;  ///< How long a blow lasts: the longer, the softer.
};

/// Noise in a band that glides, swelling and dying away.
struct Friction {
  Seconds rise;
  Seconds fall;
  double from_hertz;
  double to_hertz;
  double roughness = 0;  ///< 0 is a smooth hiss, 1 all grain.
};

class Track {
 public:
  explicit Track(Seconds length);

  /// `pitch` multiplies the frequency of every mode.
  Track& strike(Seconds at, const Body& body, double force, double pitch = 1);
  Track& rub(Seconds at, const Friction& friction, double force);
  /// Adds the echoes of a furnished room, which die away to 1/e in `decay`.
  Track& echo(Seconds decay, double share);
  /// Fades the end, and brings the loudest twentieth of a second to `decibels` below full scale.
  Track& finish(double decibels);

  /// As a WAV file of 16 bits and one channel. Throws if it would clip, or cannot be written.
  void save(const std::filesystem::path& path) const;

 private:
  void add(std::size_t index, double value);
  [[nodiscard]] double noise() { return 2 * random_.fraction() - 1; }

  std::vector<double> samples_;
  Random random_{Seed{1}};
};

}  // namespace parlour::sounds
