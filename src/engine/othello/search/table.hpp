// The transposition table: what is known about positions already searched. Threads share it without locks.
#pragma once

#include <atomic>
#include <bit>
#include <functional>
#include <memory>
#include <optional>

#include "engine/othello/board/geometry.hpp"
#include "engine/othello/search/probcut.hpp"

namespace parlour::othello {

enum class Key : std::uint64_t {};

[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t one, std::uint64_t two) {
  const auto fold = [](CellSet wide) { return static_cast<std::uint64_t>(wide ^ (wide >> 64U)); };
  const std::uint64_t half = fold(CellSet{one ^ 0x243F6A8885A308D3ULL} * 0x9E3779B97F4A7C15ULL);
  return fold(CellSet{half ^ two} * 0xD1342543DE82EF95ULL);
}
[[nodiscard]] constexpr Key key_of(Discs<std::uint64_t> board) { return Key{scrambled(board.mine, board.theirs)}; }
[[nodiscard]] constexpr Key key_of(Discs<CellSet> board) {
  const auto word = [](CellSet set) {
    return scrambled(static_cast<std::uint64_t>(set), static_cast<std::uint64_t>(set >> 64U));
  };
  return Key{scrambled(word(board.mine), word(board.theirs))};
}

/// Scores from `alpha` down and from `beta` up are only bounds.
struct Window {
  Score alpha;
  Score beta;

  [[nodiscard]] constexpr Window reversed() const { return {-beta, -alpha}; }
};

class Table {
 public:
  struct Entry {
    std::int16_t lower;
    std::int16_t upper;
    std::uint8_t depth;
    Certainty certainty;
    Square move;
    std::uint8_t era;

    [[nodiscard]] Horizon horizon() const { return {depth, certainty}; }
  };

  /// Forgets everything, and takes at most `bytes` from here on. Only growing costs time, and once `hurry` says so
  /// the table makes do with the size that it has reached.
  void reset(std::size_t bytes, const std::function<bool()>& hurry = {});

  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  [[nodiscard]] std::optional<Entry> find(Key key) const {
    for (const Slot& slot : bucket(key).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      if (slot.holds(key, data) && std::bit_cast<Entry>(data).era == era_) return std::bit_cast<Entry>(data);
    }
    return std::nullopt;
  }

  /// Records that a search in `window` gave `score`. A full bucket gives up its shallowest entry.
  void store(Key key, Horizon horizon, Window window, Score score, Square move) {
    Entry entry{static_cast<std::int16_t>(score > window.alpha ? score : -kInfinite),
                static_cast<std::int16_t>(score < window.beta ? score : kInfinite),
                static_cast<std::uint8_t>(horizon.depth),
                horizon.certainty,
                move,
                era_};
    Slot* target = bucket(key).slots.data();
    int least = kInfinite;
    for (Slot& slot : bucket(key).slots) {
      const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<Entry>(data);
      if (slot.holds(key, data) && old.era == era_) {
        if (old.horizon().exceeds(horizon)) return;
        if (score <= window.alpha) entry.move = old.move;
        if (old.horizon() == horizon && old.lower <= entry.upper && old.upper >= entry.lower) {
          entry.lower = std::max(entry.lower, old.lower);
          entry.upper = std::min(entry.upper, old.upper);
        }
        target = &slot;
        break;
      }
      const int worth = old.era == era_ ? old.depth : -1;
      target = worth < least ? &slot : target;
      least = std::min(least, worth);
    }
    const auto data = std::bit_cast<std::uint64_t>(entry);
    target->check.store(static_cast<std::uint64_t>(key) ^ data, std::memory_order_relaxed);
    target->data.store(data, std::memory_order_relaxed);
  }

 private:
  /// The key is kept mixed with the data, so that halves written by different threads match no position.
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> data;

    [[nodiscard]] bool holds(Key key, std::uint64_t read) const {
      return Key{check.load(std::memory_order_relaxed) ^ read} == key;
    }
  };
  struct Bucket {
    std::array<Slot, 4> slots;
  };
  struct Unmap {
    std::size_t bytes;
    void operator()(Bucket* buckets) const;
  };

  void map(std::size_t bytes);
  [[nodiscard]] Bucket& bucket(Key key) const { return buckets_.get()[static_cast<std::uint64_t>(key) & mask_]; }

  std::unique_ptr<Bucket, Unmap> buckets_{nullptr, Unmap{0}};
  std::size_t touched_ = 0;  ///< How many buckets the system has already supplied.
  std::size_t mask_ = 0;
  std::uint8_t era_ = 0;  ///< Entries of any other era count as absent. Fresh memory is of era 0, which is never used.
};

}  // namespace parlour::othello
