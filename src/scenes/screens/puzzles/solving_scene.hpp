// A puzzle on the board, played to its end against the referee. What comes after it is left to the screen.
#pragma once

#include "coach/puzzles/referee.hpp"
#include "scenes/screens/trial/trial_scene.hpp"

namespace parlour::scenes {

class SolvingScene : public TrialScene {
 public:
  [[nodiscard]] bool working() const override { return ruling_ || TrialScene::working(); }
  void update() override;

 protected:
  enum class Step : std::uint8_t { Asking, Ruling, Defending, Missed, Solved };

  using TrialScene::TrialScene;

  /// A wrong move was made, or the answer was asked for.
  virtual void missed() = 0;
  virtual void solved() = 0;

  /// Throws InputError, and changes nothing, if the puzzle is damaged.
  void set(Puzzle puzzle);
  /// Takes back the wrong move alone.
  void try_again();
  void show_answer();
  /// Stops waiting for the referee.
  void abandon();
  void celebrate();

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] Step step() const { return step_; }
  [[nodiscard]] virtual Note note() const;
  [[nodiscard]] bool takes_moves() const override { return step_ == Step::Asking; }
  [[nodiscard]] ui::Widget cards(bool below) const;
  [[nodiscard]] ui::Widget solving_page(Phrase caption, std::vector<ui::Control> keys = {});

 private:
  void tried(const PositionPtr& from, Move move) override;
  void follow(const Ruling& ruling);
  void ask(Task task);
  [[nodiscard]] Note question() const;
  [[nodiscard]] Phrase why_wrong(const Judgement& judgement) const;

  Puzzle puzzle_;
  std::size_t given_ = 0;  ///< The moves that lead to the puzzle.
  std::size_t asked_ = 0;  ///< Those that lead to the present task, or to the end.
  std::optional<Task> task_;
  Step step_ = Step::Asking;
  Move tried_;
  std::optional<Job<Ruling>> ruling_;
  Phrase outcome_;  ///< What the coach said of the last move.
  bool stumbled_ = false;
  bool answer_shown_ = false;
  ui::Tween confetti_{};
};

}  // namespace parlour::scenes
