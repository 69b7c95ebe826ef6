// F1: the rules of the game on the table, and every key.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

class RulesOverlay : public ui::Scene {
 public:
  /// The keys that work everywhere are added to `keys`.
  RulesOverlay(ui::Stage& stage, Phrase title, std::vector<Phrase> paragraphs, std::vector<KeyHelp> keys);

  [[nodiscard]] std::string name() const override { return "rules"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget rules() const;
  [[nodiscard]] ui::Widget keys() const;

  Phrase title_;
  std::vector<Phrase> paragraphs_;
  std::vector<KeyHelp> keys_;
  bool on_keys_ = false;  ///< A small window shows the rules and the keys by turns.
};

}  // namespace parlour::scenes
