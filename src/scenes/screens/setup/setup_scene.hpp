// The first view of a new game: who plays, against whom, and how to win. It opens on the last choices or those of the
// table, so Enter alone starts a game.
#pragma once

#include "library/careers.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/screens/setup/choices.hpp"

namespace parlour::scenes {

class SetupScene final : public ui::Scene {
 public:
  SetupScene(House& house, const route::Setup& route);

  [[nodiscard]] std::string name() const override { return "setup"; }
  [[nodiscard]] Phrase spoken() const override { return look_.aim(choices_.game_options()).sentence; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }
  [[nodiscard]] ui::Widget aim_view(bool upright) const;
  [[nodiscard]] ui::Widget duel_view(float side);
  [[nodiscard]] ui::Widget table_view(float side);
  [[nodiscard]] std::vector<FaceStrip::Face> people(std::size_t place);
  [[nodiscard]] std::vector<FaceStrip::Face> characters();
  [[nodiscard]] Phrase about_the_opponent() const;
  void seat(std::size_t place, const Player& player);

  House& house_;
  const GameLook& look_;
  Choices choices_;
  std::optional<Career> career_;
  FaceStrip who_;
  FaceStrip characters_;
  FaceStrip friends_;
};

}  // namespace parlour::scenes
