// A card over a dimmed scene, with a few words and a column of choices: the pause menu and every question.
#pragma once

#include "ui/stage.hpp"

namespace parlour::scenes {

class Dialog : public ui::Scene {
 public:
  struct Choice {
    Phrase label;
    std::optional<ui::Shortcut> shortcut;
    std::function<void()> act{};  ///< Runs after the dialog has asked to be closed.
  };
  struct Content {
    std::string name;  ///< Such as "pause" or "confirm".
    Phrase title;
    Phrase text;
    std::vector<Choice> choices;  ///< The first has the focus.
    std::string_view art{};       ///< A small picture beside the title of a result.

    [[nodiscard]] Phrase spoken() const { return joined(std::array{title, text}, ": "); }
  };

  Dialog(ui::Stage& stage, Content content) : Scene(stage), content_(std::move(content)) {}

  [[nodiscard]] std::string name() const override { return content_.name; }
  [[nodiscard]] Phrase spoken() const override { return content_.spoken(); }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  struct Layout {
    ui::Rect card;
    ui::Rect title;
    ui::Rect text;
    std::vector<ui::Rect> choices;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;

  Content content_;
};

/// Asks first, and runs `yes` on Enter. Esc leaves things as they are.
void confirm(ui::Stage& stage, Phrase title, Phrase text, Dialog::Choice yes, Phrase no);

/// A button for each choice, which closes the overlay and then acts.
[[nodiscard]] std::vector<ui::Control> choice_controls(ui::Stage& stage, const std::vector<Dialog::Choice>& choices,
                                                       const std::vector<ui::Rect>& places);

/// The raised card on which overlays stand.
void draw_overlay_card(ui::Canvas& canvas, ui::Rect card);

}  // namespace parlour::scenes
