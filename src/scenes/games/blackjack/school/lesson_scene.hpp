// A step's lesson: a few pages, which lead to its drill. Nothing of it is stored.
#pragma once

#include "scenes/games/blackjack/parts/felt.hpp"
#include "scenes/games/blackjack/school/classroom.hpp"
#include "scenes/games/blackjack/school/lessons.hpp"

namespace parlour::blackjack {

class LessonScene final : public ClassScene {
 public:
  LessonScene(const Classroom& room, Step step);

  [[nodiscard]] std::string name() const override { return "lesson"; }

 private:
  void begin() override;
  void carry_on() override;
  [[nodiscard]] Class contents() override;
  void turn_to(std::size_t page);

  Step step_;
  std::vector<Page> pages_;
  std::size_t page_ = 0;
  bool told_ = false;  ///< The page's words have been announced.
  Table table_;
  Felt felt_;
};

/// A step's drill, or the last test.
[[nodiscard]] std::unique_ptr<ui::Scene> trial_of(const Classroom& room, Step step);

}  // namespace parlour::blackjack
