// A member of the household: their name and look, and merging or removing them.
#pragma once

#include "library/household.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/route/house.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class PlayerScene final : public ui::Scene {
 public:
  /// With no member, it adds one.
  PlayerScene(House& house, const std::optional<Player>& member);

  [[nodiscard]] std::string name() const override { return "player"; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] ui::Widget swatches(std::string id, const Phrase& caption, std::uint8_t Avatar::*part,
                                    std::uint8_t count);
  [[nodiscard]] ui::Widget actions();

  /// As typed. A new member who types nothing gets their picture's nickname.
  [[nodiscard]] Player named() const;
  void finish();
  void ask_whom_to_merge();
  void ask_to_merge(const Player& into);
  void ask_to_remove();

  House& house_;
  std::optional<Player> member_;
  Profile profile_;
  ui::TextField name_;
};

}  // namespace parlour::scenes
