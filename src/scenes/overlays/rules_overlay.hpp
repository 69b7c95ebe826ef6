// F1: the rules of the game on the table, and every key.
#pragma once

#include "scenes/catalogue.hpp"

namespace parlour::scenes {

class RulesOverlay : public ui::Scene {
 public:
  /// The keys that work everywhere are added to `keys`.
  RulesOverlay(ui::Stage& stage, Phrase title, std::vector<Phrase> paragraphs, std::vector<KeyHelp> keys);

  [[nodiscard]] std::string name() const override { return "rules"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  /// A small window shows the rules and the keys by turns; the one that is not shown is empty.
  struct Layout {
    ui::Rect card;
    ui::Rect title;
    ui::Rect rules;
    ui::Rect keys;
    ui::Rect turn;
    ui::Rect close;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;
  void paint_rules(ui::Canvas& canvas, ui::Rect rect) const;
  void paint_keys(ui::Canvas& canvas, ui::Rect rect) const;

  Phrase title_;
  std::vector<Phrase> paragraphs_;
  std::vector<KeyHelp> keys_;
  bool on_keys_ = false;
};

}  // namespace parlour::scenes
