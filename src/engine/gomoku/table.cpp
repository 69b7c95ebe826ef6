#include "engine/gomoku/table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <new>

namespace parlour::gomoku {
namespace {

struct PackedFinding {
  std::int16_t score;
  std::int16_t depth;
  Point move;
  Bound bound;
  std::uint8_t age;

  [[nodiscard]] Finding unpacked() const { return {score, bound, depth, move}; }
};

/// A proof is worth keeping as much as a search this much deeper.
constexpr int kProofWorth = 64;

std::uint64_t read_shared(std::uint64_t& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
void write_shared(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

}  // namespace

Table::Table(std::size_t bytes)
    : count_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1))),
      memory_(std::calloc(count_ + 1, sizeof(Bucket))) {
  if (!memory_) throw std::bad_alloc();
  void* start = memory_.get();
  std::size_t room = (count_ + 1) * sizeof(Bucket);
  buckets_ = static_cast<Bucket*>(std::align(sizeof(Bucket), count_ * sizeof(Bucket), start, room));
}

std::optional<Finding> Table::find(Key key) const {
  for (Slot& slot : bucket(key)) {
    const std::uint64_t data = read_shared(slot.data);
    if (Key{read_shared(slot.check) ^ data} == key) return std::bit_cast<PackedFinding>(data).unpacked();
  }
  return std::nullopt;
}

void Table::store(Key key, const Finding& finding) {
  PackedFinding fresh{static_cast<std::int16_t>(finding.score), static_cast<std::int16_t>(finding.depth), finding.move,
                      finding.bound, age_};
  Slot* chosen = bucket(key).data();
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : bucket(key)) {
    const std::uint64_t data = read_shared(slot.data);
    const auto old = std::bit_cast<PackedFinding>(data);
    if (Key{read_shared(slot.check) ^ data} == key) {
      if (!is_proved(finding.score) && (is_proved(old.score) || (finding.depth == 0 && old.depth > 0))) return;
      if (fresh.move == kNoPoint) fresh.move = old.move;
      chosen = &slot;
      break;
    }
    const int staleness = static_cast<std::uint8_t>(age_ - old.age);
    const int worth = data == 0 ? std::numeric_limits<int>::min()
                                : old.depth + (is_proved(old.score) ? kProofWorth : 0) - kProofWorth * staleness;
    if (worth < least_worth) chosen = &slot;
    least_worth = std::min(least_worth, worth);
  }
  const auto data = std::bit_cast<std::uint64_t>(fresh);
  write_shared(chosen->data, data);
  write_shared(chosen->check, static_cast<std::uint64_t>(key) ^ data);
}

}  // namespace parlour::gomoku
