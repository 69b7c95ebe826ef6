// The setup's More: sides, sizes, rules, openings and clocks, each with a sentence on what it means.
#pragma once

#include "scenes/parts/game_look.hpp"
#include "scenes/screens/setup/choices.hpp"
#include "system/job.hpp"

namespace parlour::scenes {

class OptionsScene final : public ui::Scene {
 public:
  /// `choices` belong to the setup, which lies below.
  OptionsScene(House& house, const GameLook& look, Choices& choices);

  [[nodiscard]] std::string name() const override { return "options"; }
  [[nodiscard]] bool working() const override { return note_job_.has_value(); }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }
  [[nodiscard]] ui::Widget form(std::size_t columns);
  [[nodiscard]] ui::Widget clock_field(std::size_t place);
  [[nodiscard]] Phrase meaning(const Question& question) const;
  void set_clock(std::size_t place, TimeControl control);
  void ask_for_note();

  const GameLook& look_;
  Choices& choices_;
  std::size_t most_fields_;  ///< The card keeps its size, so nothing moves from under the pointer.
  Phrase meaning_;           ///< Of the field that had the focus last.
  Phrase announced_;
  std::optional<Job<Phrase>> note_job_;
  Phrase note_;
};

}  // namespace parlour::scenes
