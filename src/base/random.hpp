// The one source of chance. Stored games depend on its exact output, so it must never change.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlour {

enum class Seed : std::uint64_t {};

/// SplitMix64, with our own bounded draw: the standard distributions differ between platforms.
class Random {
 public:
  explicit constexpr Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

  constexpr std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15ULL;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBULL;
    return z ^ (z >> 31U);
  }

  /// Exactly uniform over [0, bound), by multiplying and rejecting the uneven remainder. `bound` is positive.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      const std::uint64_t product = (next() >> 32U) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= (0U - range) % range) return static_cast<int>(product >> 32U);
    }
  }

  /// Uniform over [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

  /// One element of a range that is not empty.
  template <class Range>
  constexpr auto pick(const Range& range) {
    return range[below(static_cast<int>(std::size(range)))];
  }

  template <class Range>
  constexpr void shuffle(Range& range) {
    for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last) {
      std::swap(range[last], range[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

/// The seed of an independent stream: one for each shoe, move or game that comes from `seed`.
[[nodiscard]] constexpr Seed derived(Seed seed, std::uint64_t stream) {
  return Seed{Random(Seed{Random(seed).next() + stream}).next()};
}

}  // namespace parlour
