// A seeded monkey at the real scenes. Each seed is one short life on a data folder of its own.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace parlour::sturdiness {

inline constexpr int kEventsInALife = 1000;

/// Where the monkey is. It is plain data, for another process to read once this one has died or hung.
struct Trail {
  std::atomic<std::uint64_t> seed = 0;
  std::atomic<std::uint64_t> events = 0;             ///< Of all lives.
  std::array<std::array<char, 80>, 16> latest = {};  ///< By `events`, in a ring.
};

struct Figures {
  std::map<std::string, std::uint64_t> events_by_scene;
  std::uint64_t frames = 0;
  std::uint64_t launches = 0;
  std::uint64_t changes = 0;  ///< Of the game on the table.
};

/// Lives the life of `trail.seed`, inside `folder`, which must not exist yet. Throws at the first fault. Returns a
/// digest of where each event fell, which is the same whenever the life is.
std::uint64_t live(const std::filesystem::path& folder, Trail& trail, Figures& figures);

}  // namespace parlour::sturdiness
