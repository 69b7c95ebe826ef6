#include "protocols/serve/desk.hpp"

#include <ostream>

namespace parlour::serving {

Desk::Desk(std::ostream& out) : out_(out), worker_([this](const std::stop_token& closing) { work(closing); }) {}

void Desk::say(std::string_view line) {
  {
    const std::scoped_lock lock(mutex_);
    if (silent_) return;
  }
  out_ << line << '\n' << std::flush;
}

void Desk::add(Job job) {
  const std::scoped_lock lock(mutex_);
  rethrow();
  entries_.push_back({std::move(job)});
  last_added_ = Clock::now();
  changed_.notify_all();
}

void Desk::interrupt() {
  const std::scoped_lock lock(mutex_);
  for (const Entry& entry : entries_) entry.stop.request_stop();
}

void Desk::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return entries_.empty(); });
  rethrow();
}

void Desk::close() {
  constexpr std::chrono::milliseconds kAllAtOnce{50};
  constexpr std::chrono::milliseconds kMoment{700};
  std::unique_lock lock(mutex_);
  silent_ = entries_.size() == 1 && Clock::now() - last_added_ > kAllAtOnce;
  while (!entries_.empty()) {
    const auto done = [&, count = entries_.size()] { return entries_.size() < count; };
    if (!silent_ && changed_.wait_for(lock, kMoment, done)) continue;
    entries_.front().stop.request_stop();
    changed_.wait(lock, done);
  }
  rethrow();
}

void Desk::work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closing, [&] { return !entries_.empty(); }) && !closing.stop_requested()) {
    const Entry entry = entries_.front();
    lock.unlock();
    std::exception_ptr thrown;
    try {
      const std::stop_callback relay(closing, [&] { entry.stop.request_stop(); });
      entry.job(entry.stop.get_token());
    } catch (...) {
      thrown = std::current_exception();
    }
    lock.lock();
    if (thrown) failure_ = thrown;
    entries_.pop_front();
    changed_.notify_all();
  }
}

void Desk::rethrow() const {
  if (failure_) std::rethrow_exception(failure_);
}

}  // namespace parlour::serving
