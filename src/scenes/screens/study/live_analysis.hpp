// The engine's values for the position in view, deepening for as long as it stays in view.
#pragma once

#include "coach/study/analysis.hpp"
#include "system/job.hpp"

namespace parlour::scenes {

/// Nothing here waits for the worker: a search that is no longer wanted is told to stop, and collected later.
class LiveAnalysis {
 public:
  explicit LiveAnalysis(Wake wake) : wake_(std::move(wake)) {}

  /// Call it each time the loop turns. Null rests. True when a position's first values have come.
  bool look_at(const PositionPtr& position);
  /// The deepest so far. Null until there is one of this position.
  [[nodiscard]] const Analysis* of(const PositionPtr& position) const {
    return position == subject_ && found_.depth > 0 ? &found_ : nullptr;
  }
  [[nodiscard]] bool thinking() const { return !complete_; }

 private:
  Wake wake_;
  PositionPtr subject_;
  Analysis found_;
  bool complete_ = false;
  bool abandoned_ = false;  ///< The job's reports are not to be heard.
  std::unique_ptr<Engine> engine_;
  std::optional<Job<Analysis, Analysis>> job_;  ///< After the engine, which it uses.
};

}  // namespace parlour::scenes
