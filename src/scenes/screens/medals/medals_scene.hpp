// All of a player's medals, game by game, and how to earn the rest.
#pragma once

#include "scenes/parts/medals.hpp"

namespace parlour::scenes {

class MedalsScene final : public ui::Scene {
 public:
  MedalsScene(House& house, const route::Medals& route);

  [[nodiscard]] std::string name() const override { return "medals"; }
  [[nodiscard]] bool working() const override { return shelf_.working(); }
  [[nodiscard]] Phrase spoken() const override;
  void update() override { shelf_.update(); }

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget tabs();
  /// A small one is only the picture, and its words are below the others.
  [[nodiscard]] ui::Widget card(MedalShelf::Place place, bool small);
  void show(const GameId& game);

  Player member_;
  ui::Paint portrait_;
  MedalShelf shelf_;
  GameId game_;
};

}  // namespace parlour::scenes
