// The one way to work off the main thread. Dropping a job stops it and waits, so an answer never outlives its question.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

namespace parlour {

/// Tells the window's loop, from any thread, that there is something to collect.
using Wake = std::function<void()>;

/// Lets the window's thread go first whenever it and the calling worker both want a processor.
void give_way_to_window();

/// `Step` is what the work reports on its way: a count, or a part of the answer.
template <class Answer, class Step = std::monostate>
class Job {
 public:
  using Report = std::function<void(Step)>;

  Job(std::function<Answer(const std::stop_token&, const Report&)> work, const Wake& wake) {
    Report report = [steps = steps_, wake](Step step) {
      std::unique_lock lock(steps->mutex);
      steps->unread.push_back(std::move(step));
      lock.unlock();
      wake();
    };
    std::packaged_task<Answer(const std::stop_token&, const Report&)> task(std::move(work));
    answer_ = task.get_future();
    worker_ = std::jthread([task = std::move(task), report, wake](const std::stop_token& stop) mutable {
      give_way_to_window();
      task(stop, report);
      wake();
    });
  }
  Job(std::function<Answer(const std::stop_token&)> work, const Wake& wake)
      : Job([work = std::move(work)](const std::stop_token& stop, const Report&) { return work(stop); }, wake) {}

  /// The steps reported since the last call.
  [[nodiscard]] std::vector<Step> progress() {
    const std::scoped_lock lock(steps_->mutex);
    return std::exchange(steps_->unread, {});
  }
  /// Asks the work to end early, and does not wait.
  void stop() { worker_.request_stop(); }
  [[nodiscard]] bool done() const { return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
  /// Once only. It waits for the answer, and throws what the work threw.
  Answer take() { return answer_.get(); }

 private:
  struct Steps {
    std::mutex mutex;
    std::vector<Step> unread;
  };

  std::shared_ptr<Steps> steps_ = std::make_shared<Steps>();
  std::future<Answer> answer_;
  std::jthread worker_;
};

}  // namespace parlour
