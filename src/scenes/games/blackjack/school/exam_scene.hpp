// The last test: a table that does not wait, and that stops only to explain a miss.
#pragma once

#include "coach/blackjack/exam.hpp"
#include "scenes/games/blackjack/parts/felt.hpp"
#include "scenes/games/blackjack/school/classroom.hpp"

namespace parlour::blackjack {

class ExamScene final : public ClassScene {
 public:
  explicit ExamScene(const Classroom& room);

  [[nodiscard]] std::string name() const override { return "exam"; }

 private:
  void begin() override;
  void carry_on() override;
  [[nodiscard]] Class contents() override;
  [[nodiscard]] ui::Widget table_view() const;

  [[nodiscard]] bool timed() const { return room().table().casino(); }
  /// How long the table rests before another seat's move, the next deal or the mark.
  [[nodiscard]] ui::Time pause() const;
  void answer(int value);
  void step_aside(Phrase words);
  void make_move();

  std::optional<Exam> exam_;
  Felt felt_;
  std::optional<ui::Time> since_;    ///< When the present question or pause began to be seen.
  Phrase aside_;                     ///< The table waits while the teacher says this.
  std::vector<std::string> untold_;  ///< Cards that are announced once they have been seen.
  std::optional<Attempt> attempt_;
};

}  // namespace parlour::blackjack
