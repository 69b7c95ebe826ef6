// Carries out a manager's lines in order on a worker, so that the reader still hears "stop" during a search.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <iosfwd>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

namespace parlour::serving {

class Desk {
 public:
  using Job = std::function<void(const std::stop_token&)>;

  explicit Desk(std::ostream& out);

  /// Writes and flushes one line. For the jobs.
  void say(std::string_view line);

  /// This and the two ways to end throw whatever a job has thrown.
  void add(Job job);
  /// Asks every job added so far to stop. They all still run.
  void interrupt();

  /// The input has ended: every job runs to its end.
  void finish();
  /// The manager has said goodbye. A search that was under way is dropped without a word. But a script's lines come
  /// all at once, goodbye included, and it wants its answers: each of those jobs gets a moment.
  void close();

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    Job job;
    std::stop_source stop{};
  };

  void work(const std::stop_token& closing);
  void rethrow() const;

  std::ostream& out_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Entry> entries_;  ///< The first is running.
  Clock::time_point last_added_;
  bool silent_ = false;
  std::exception_ptr failure_;
  std::jthread worker_;
};

}  // namespace parlour::serving
