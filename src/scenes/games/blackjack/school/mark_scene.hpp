// The end of a drill: a star or a kind word, and the way on.
#pragma once

#include "scenes/games/blackjack/school/classroom.hpp"

namespace parlour::blackjack {

class MarkScene final : public ui::Scene {
 public:
  MarkScene(Classroom room, const Attempt& attempt);

  [[nodiscard]] std::string name() const override { return "mark"; }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }
  [[nodiscard]] Phrase spoken() const override { return headline().then(score()).then(remark()); }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] Phrase headline() const;
  [[nodiscard]] Phrase score() const;
  [[nodiscard]] Phrase remark() const;
  [[nodiscard]] ui::Widget actions();

  Classroom room_;
  Attempt attempt_;
  Transcript transcript_;
  ui::Tween cheer_;
};

}  // namespace parlour::blackjack
