// The start of a games night: who plays, at what, and for how long.
#pragma once

#include "scenes/parts/faces.hpp"
#include "scenes/screens/night/common.hpp"

namespace parlour::scenes {

class NightSetupScene final : public ui::Scene {
 public:
  explicit NightSetupScene(House& house);

  [[nodiscard]] std::string name() const override { return "night"; }
  [[nodiscard]] Phrase spoken() const override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }

  [[nodiscard]] std::vector<Player> players() const;
  [[nodiscard]] bool is_on(const GameId& game) const { return answers_.text(game.name) != "off"; }
  [[nodiscard]] Options options_of(const GameId& game) const;
  [[nodiscard]] std::string length() const;
  /// Why the night cannot start as it stands.
  [[nodiscard]] Phrase obstacle() const;
  [[nodiscard]] Night plan() const;
  [[nodiscard]] Phrase plan_words() const;

  [[nodiscard]] ui::Widget who();
  [[nodiscard]] ui::Widget event_tile(const GameId& game);
  /// Makes a change, and says what night it comes to.
  [[nodiscard]] std::function<void()> changing(std::function<void()> change);
  /// Any night in progress is left among the stored games.
  void start();

  House& house_;
  std::vector<Player> members_;  ///< Those who play, in the order picked.
  std::size_t guests_ = 0;
  Options answers_;  ///< The length in minutes; and for a game, "off" and its size.
  std::optional<NightStanding> last_night_;
  FaceStrip faces_{FaceStrip::Choosing::Several};
};

}  // namespace parlour::scenes
