// The transposition table: a fixed amount of memory that threads share without locks.
#pragma once

#include <cstdlib>
#include <memory>
#include <optional>

#include "engine/gomoku/board.hpp"
#include "engine/gomoku/score.hpp"

namespace parlour::gomoku {

enum class Bound : std::uint8_t { Upper, Lower, Exact };

struct Finding {
  Score score;  ///< A win or a loss is counted from the position itself, and holds at any bound and depth.
  Bound bound;
  int depth;
  Point move;

  /// A bare estimate, from before any look for a win.
  [[nodiscard]] bool is_guess() const { return depth == 0 && bound == Bound::Lower; }
};

class Table {
 public:
  /// Takes at most `bytes`, and the system hands those over only as they are written to.
  explicit Table(std::size_t bytes);

  [[nodiscard]] std::size_t bytes() const { return count_ * sizeof(Bucket); }
  [[nodiscard]] std::optional<Finding> find(Key key) const;
  void store(Key key, const Finding& finding);
  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }
  /// Lets what is stored so far give way to the next search's findings. No search may be running.
  void grow_older() { ++age_; }

 private:
  /// `check` is the key xor `data`, so a slot that two threads wrote half each matches no key.
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  using Bucket = std::array<Slot, 4>;
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  [[nodiscard]] Bucket& bucket(Key key) const { return buckets_[static_cast<std::uint64_t>(key) & (count_ - 1)]; }

  std::size_t count_;
  std::unique_ptr<void, Free> memory_;
  Bucket* buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace parlour::gomoku
