// One thread that runs jobs in the order given.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace parlour::blackjack {

/// Destroying it drops the jobs that wait, and stops the running one.
class JobQueue {
 public:
  using Job = std::function<void(const std::stop_token&)>;

  /// `job_done` is called on the queue's thread after each job, when `busy` already knows of it.
  explicit JobQueue(std::function<void()> job_done);

  void post(Job job);
  [[nodiscard]] bool busy() const;
  void wait() const;

 private:
  void run(const std::stop_token& stop);

  std::function<void()> job_done_;
  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::deque<Job> jobs_;  ///< The first is the one that runs.
  std::jthread thread_;
};

}  // namespace parlour::blackjack
