// The school's path: its steps with their stars, the misses that are due, and the free drill.
#pragma once

#include "scenes/games/blackjack/school/classroom.hpp"
#include "scenes/parts/game_look.hpp"

namespace parlour::blackjack {

class SchoolScene final : public ui::Scene {
 public:
  explicit SchoolScene(Classroom room);

  [[nodiscard]] std::string name() const override { return "school"; }
  [[nodiscard]] Phrase spoken() const override;
  void entered() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget step_card(std::size_t place, bool upright, bool leads_on);
  [[nodiscard]] ui::Widget actions();
  [[nodiscard]] Phrase stars_words() const;
  void study(Step step);

  Classroom room_;
  Transcript transcript_;
  std::set<Step> begun_;
  std::size_t due_ = 0;
};

[[nodiscard]] std::unique_ptr<ui::Scene> school_screen(scenes::House& house, const scenes::route::School& route);
/// The game's first steps are the school's first lesson.
[[nodiscard]] std::unique_ptr<ui::Scene> first_lesson_screen(scenes::House& house, const scenes::GameLook& look,
                                                             const Options& options);

}  // namespace parlour::blackjack
