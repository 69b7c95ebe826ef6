#include "scenes/screens/study/second_opinion.hpp"

namespace parlour::scenes {

bool SecondOpinion::look_at(const StudySession& study) {
  if (std::exchange(subject_, study.position()) != study.position()) {
    answer_.reset();
    abandoned_ = true;
    if (job_) job_->stop();
  }
  if (job_ && job_->done()) {
    const MoveOrEnding answer = std::exchange(job_, std::nullopt)->take();
    if (!abandoned_) return answer_ = answer, true;
  }
  if (job_ || answer_ || subject_->outcome()) return false;
  abandoned_ = false;
  BoardGame game = study.line();
  game.rewind(study.ply());
  job_.emplace(
      [mover = mover_.get(), game](const std::stop_token& stop) { return mover->choose(game, {.stop = stop}); }, wake_);
  return false;
}

}  // namespace parlour::scenes
