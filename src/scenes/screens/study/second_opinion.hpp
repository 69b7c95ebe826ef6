// The move that an outside engine would make in the position in view.
#pragma once

#include "protocols/mover.hpp"
#include "session/study/study_session.hpp"
#include "system/job.hpp"

namespace parlour::scenes {

class SecondOpinion {
 public:
  /// `engine` is an outside one that can play the study's game.
  SecondOpinion(const Player& engine, Wake wake)
      : name_(engine.name), wake_(std::move(wake)), mover_(make_mover(engine.role)) {}

  /// Call it each time the loop turns. True when an answer has come. Throws EngineFault.
  bool look_at(const StudySession& study);
  [[nodiscard]] const std::string& name() const { return name_; }
  /// None until it has answered for this position. A resignation is an answer with no move.
  [[nodiscard]] std::optional<MoveOrEnding> of(const PositionPtr& position) const {
    return position == subject_ ? answer_ : std::nullopt;
  }

 private:
  std::string name_;
  Wake wake_;
  PositionPtr subject_;
  std::optional<MoveOrEnding> answer_;
  bool abandoned_ = false;
  std::unique_ptr<Mover> mover_;
  std::optional<Job<MoveOrEnding>> job_;  ///< After the mover, which it uses.
};

}  // namespace parlour::scenes
