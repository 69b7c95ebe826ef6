// Choosing a new game's options and players. It is made from the game's own list of options, and opens on the last
// choices or those of the table, so Enter alone starts a game.
#pragma once

#include "scenes/parts/game_look.hpp"
#include "scenes/screens/home/choices.hpp"
#include "system/job.hpp"

namespace parlour::scenes {

class SetupScene final : public ui::Scene {
 public:
  SetupScene(House& house, const route::Setup& route);

  [[nodiscard]] std::string name() const override { return "setup"; }
  [[nodiscard]] bool working() const override { return note_job_.has_value(); }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }
  [[nodiscard]] ui::Widget form(std::size_t columns);
  /// The game, its first rule, and the opponent.
  [[nodiscard]] ui::Widget preview() const;
  void ask_for_note();
  void start();

  House& house_;
  const GameLook& look_;
  Choices choices_;
  std::size_t most_fields_;  ///< The card keeps the size of the fullest setup, so nothing moves from under the pointer.
  std::vector<ui::TextField> names_;
  std::optional<Job<Phrase>> note_job_;
  Phrase note_;
};

}  // namespace parlour::scenes
