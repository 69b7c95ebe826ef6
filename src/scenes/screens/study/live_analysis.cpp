#include "scenes/screens/study/live_analysis.hpp"

namespace parlour::scenes {

bool LiveAnalysis::look_at(const PositionPtr& position) {
  if (job_ && position != subject_) {
    job_->stop();
    abandoned_ = true;
  }
  if (position && position != subject_) {
    subject_ = position;
    found_ = {};
    complete_ = false;
  }
  const bool had_values = found_.depth > 0;
  if (job_) {
    const bool done = job_->done();
    for (Analysis& deeper : job_->progress()) {
      if (!abandoned_ && deeper.depth > found_.depth) found_ = std::move(deeper);
    }
    complete_ = complete_ || (done && !abandoned_);
    if (done) job_.reset();
  }
  if (position && !job_ && !complete_) {
    abandoned_ = false;
    if (!engine_) engine_ = position->make_engine();
    job_.emplace(
        [engine = engine_.get(), position](const std::stop_token& stop, const auto& report) {
          return analyse(*engine, *position, {.stop = stop}, report);
        },
        wake_);
  }
  return !had_values && found_.depth > 0;
}

}  // namespace parlour::scenes
