#include "coach/blackjack/job_queue.hpp"

namespace parlour::blackjack {

JobQueue::JobQueue(std::function<void()> job_done)
    : job_done_(std::move(job_done)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void JobQueue::post(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_all();
}

bool JobQueue::busy() const {
  const std::scoped_lock lock(mutex_);
  return !jobs_.empty();
}

void JobQueue::wait() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return jobs_.empty(); });
}

void JobQueue::run(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
    const Job job = std::move(jobs_.front());
    lock.unlock();
    job(stop);
    lock.lock();
    jobs_.pop_front();
    changed_.notify_all();
    lock.unlock();
    if (job_done_) job_done_();
    lock.lock();
  }
}

}  // namespace parlour::blackjack
