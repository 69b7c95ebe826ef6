// A card over a dimmed screen, with a few words and a column of choices: the pause menu and every question.
#pragma once

#include "ui/stage.hpp"

namespace parlour::scenes {

class Dialog : public ui::Scene {
 public:
  struct Content {
    std::string name;  ///< Such as "pause" or "confirm".
    Phrase title;
    Phrase text;
    std::vector<ui::Control> choices;  ///< The first has the focus. Each acts after the dialog has asked to be closed.
    std::vector<ui::Control> keys{};   ///< More choices, which have only their shortcuts.

    [[nodiscard]] Phrase spoken() const { return joined(std::array{title, text}, ": "); }
  };

  Dialog(ui::Stage& stage, Content content) : Scene(stage), content_(std::move(content)) {}

  [[nodiscard]] std::string name() const override { return content_.name; }
  [[nodiscard]] Phrase spoken() const override { return content_.spoken(); }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }

 private:
  [[nodiscard]] ui::Widget view() override;

  Content content_;
};

[[nodiscard]] inline ui::Control choice(Phrase label, std::optional<ui::Shortcut> shortcut,
                                        std::function<void()> act = {}) {
  return {.label = std::move(label), .shortcut = shortcut, .act = std::move(act)};
}

inline void ask(ui::Stage& stage, Dialog::Content content) {
  stage.push(std::make_unique<Dialog>(stage, std::move(content)));
}
/// Asks first, and runs `yes` on Enter. Esc leaves things as they are.
void confirm(ui::Stage& stage, Phrase title, Phrase text, Phrase yes, std::function<void()> act);
/// The question that comes before a game in progress is given up.
void confirm_giving_up(ui::Stage& stage, bool for_a_new_game, std::function<void()> act);

/// The same control, but it closes the overlay and then acts.
[[nodiscard]] ui::Control closing(ui::Stage& stage, ui::Control control);
/// A button for each choice, which is `closing`.
[[nodiscard]] ui::Widgets choice_buttons(ui::Stage& stage, std::vector<ui::Control> choices);
/// The raised card on which overlays stand.
[[nodiscard]] ui::Widget overlay_card(float inset, ui::Widget child);

}  // namespace parlour::scenes
