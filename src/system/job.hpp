// Work off the main thread. Dropping a job stops it and waits, so an answer can never outlive its question.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace parlour {

/// Tells the window's loop, from any thread, that there is something to collect.
using Wake = std::function<void()>;

/// Lets the window's thread go first whenever it and the calling worker both want a processor.
void give_way_to_window();

template <class Answer>
class Job {
 public:
  Job(std::function<Answer(std::stop_token)> work, Wake wake) {
    std::packaged_task<Answer(std::stop_token)> task(std::move(work));
    answer_ = task.get_future();
    worker_ = std::jthread([task = std::move(task), wake = std::move(wake)](std::stop_token stop) mutable {
      give_way_to_window();
      task(std::move(stop));
      wake();
    });
  }

  [[nodiscard]] bool done() const { return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

  /// Once only. It throws what the work threw.
  [[nodiscard]] Answer take() { return answer_.get(); }

 private:
  std::future<Answer> answer_;
  std::jthread worker_;
};

}  // namespace parlour
