// The threads of one search, and the budget that they share. Once a node's first move has been searched, its other
// moves are offered to any idle thread ("young brothers wait").
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <limits>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "engine/othello/search/table.hpp"

namespace parlour::othello {

struct Budget {
  std::uint64_t work = std::numeric_limits<std::uint64_t>::max();  ///< See Effort::work.
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  std::stop_token stop{};
};

struct Effort {
  std::uint64_t nodes = 0;  ///< Every position that is searched or evaluated.
  std::uint64_t extra = 0;  ///< What the evaluations cost beyond that, in nodes.

  /// Roughly in proportion to time, yet the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return nodes + extra; }
};

/// The best of a node's moves so far.
struct Tally {
  Window window;  ///< Its alpha rises with the score.
  Score score = -kInfinite;
  int index = 0;

  void add(int move, Score found) {
    if (found <= score) return;
    score = found;
    index = move;
    window.alpha = std::max(window.alpha, found);
  }
  [[nodiscard]] bool cut() const { return score >= window.beta; }
};

class Team {
 public:
  /// Thread 0 is the one that made the team.
  enum class Member : std::uint8_t {};

  /// The moves of one node, from `next` up to `end`, while they are shared.
  struct Split {
    Tally tally;
    int next;
    int end;
    int depth;
    std::function<Score(Member, int move, Window)> search;
    const Split* parent = nullptr;
    int helpers = 0;
    std::atomic<bool> cut = false;
  };

  Team(int threads, Budget budget);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  [[nodiscard]] int size() const { return static_cast<int>(places_.size()); }

  /// Searches the moves of `split` with whoever is idle, and returns when its tally is final.
  void share(Member member, Split& split);

  /// Adds to the work done, and stops the team if the budget is spent.
  void spend(std::uint64_t work);

  /// Whether less than this part of the work or of the time is left.
  [[nodiscard]] bool less_left_than(double part) const;

  /// Whether nobody wants the result that `member` is working on: its scores must then be thrown away.
  [[nodiscard]] bool abandoned(Member member) const {
    for (const Split* split = places_[static_cast<std::size_t>(member)].split; split; split = split->parent) {
      if (split->cut.load(std::memory_order_relaxed)) return true;
    }
    return stopped();
  }
  [[nodiscard]] bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

 private:
  using Lock = std::unique_lock<std::mutex>;
  struct alignas(64) Place {
    const Split* split = nullptr;  ///< The innermost one whose move this member is searching.
  };

  void work_on(Member member, Split& split, Lock& lock);
  void help_or_wait(Member member, const Split* within, Lock& lock);
  [[nodiscard]] Split* best_offer(const Split* within) const;
  void announce();

  Budget budget_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::vector<Place> places_;
  std::atomic<bool> stopped_ = false;
  bool disbanded_ = false;

  // What every node reads is above, a cache line away from what is often written.
  std::condition_variable changed_;
  std::vector<Split*> offers_;
  std::mutex mutex_;                     ///< Guards the offers, their splits and `disbanded_`.
  std::atomic<std::uint64_t> news_ = 0;  ///< Counts the changes that a waiting thread cares about.
  std::atomic<std::uint64_t> work_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace parlour::othello
