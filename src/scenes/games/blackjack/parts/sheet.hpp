// A large card over the table, with a title and a way to close it: the frame of the chart, the shoe, the drill and
// the quiz.
#pragma once

#include "rules/blackjack/move.hpp"
#include "ui/stage.hpp"

namespace parlour::blackjack {

/// The letter that makes a move at the table and in the drill; none for those that Enter makes.
[[nodiscard]] std::optional<ui::Shortcut> key_of(Action action);

class Sheet : public ui::Scene {
 public:
  struct Frame {
    std::string name;
    Phrase title;
    ui::Vec largest;                       ///< For a wide window; a tall one may have it turned round.
    std::optional<ui::Shortcut> toggle{};  ///< The key that opened it, which also closes it.
    bool turns = false;
  };

  [[nodiscard]] std::string name() const final { return frame_.name; }
  [[nodiscard]] ui::Cover cover() const final { return ui::Cover::Dims; }
  [[nodiscard]] Phrase spoken() const final { return subtitle(); }

 protected:
  Sheet(ui::Stage& stage, Frame frame) : Scene(stage), frame_(std::move(frame)) {}

  [[nodiscard]] virtual Phrase subtitle() const = 0;
  /// What the sheet shows below its subtitle, in words, for F2.
  [[nodiscard]] virtual Phrase contents() const = 0;
  /// All that is below the heading.
  [[nodiscard]] virtual ui::Widget body() = 0;
  /// Whether the card is wider than it is high.
  [[nodiscard]] bool wide() const { return size().x > size().y; }

 private:
  [[nodiscard]] ui::Vec size() const;
  [[nodiscard]] ui::Widget view() final;

  Frame frame_;
};

}  // namespace parlour::blackjack
