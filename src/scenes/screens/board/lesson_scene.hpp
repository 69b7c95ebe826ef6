// First steps: a board game's rules in a minute, one move at a time.
#pragma once

#include "scenes/screens/trial/trial_scene.hpp"

namespace parlour::scenes {

class LessonScene : public TrialScene {
 public:
  LessonScene(House& house, const GameLook& look);

  [[nodiscard]] std::string name() const override { return "lesson"; }

 private:
  enum class Progress : std::uint8_t { Asked, Missed, Done };

  void tried(const PositionPtr& from, Move move) override;
  [[nodiscard]] bool takes_moves() const override { return progress_ != Progress::Done; }
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;
  void open(std::size_t step);
  [[nodiscard]] std::vector<Move> answers() const;

  GameId game_;
  std::vector<LessonStep> steps_;
  std::size_t step_ = 0;
  Progress progress_ = Progress::Asked;
};

}  // namespace parlour::scenes
