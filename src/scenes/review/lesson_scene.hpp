// First steps: a board game's rules in a minute, one move at a time.
#pragma once

#include "scenes/review/study_scene.hpp"

namespace parlour::scenes {

class LessonScene : public StudyScene {
 public:
  LessonScene(House& house, const GameId& game);

  [[nodiscard]] std::string name() const override { return "lesson"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  enum class Progress : std::uint8_t { Asked, Missed, Done };

  void tried(const PositionPtr& from, Move move) override;
  [[nodiscard]] bool takes_moves() const override { return progress_ != Progress::Done; }
  void paint(ui::Canvas& canvas) override;
  void open(std::size_t step);
  [[nodiscard]] std::vector<Move> answers() const;

  GameId game_;
  std::vector<LessonStep> steps_;
  std::size_t step_ = 0;
  Progress progress_ = Progress::Asked;
};

}  // namespace parlour::scenes
