// Choosing a new game's options and players. It is made from the game's own list of options, and opens on the last
// choices, so Enter alone starts a game.
#pragma once

#include "play/job.hpp"
#include "scenes/house.hpp"
#include "scenes/page.hpp"
#include "scenes/setup/choices.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

/// What was last chosen for this game.
[[nodiscard]] Choices remembered_choices(House& house, const GameId& game);

class SetupScene : public ui::Scene {
 public:
  SetupScene(House& house, const GameId& game);

  [[nodiscard]] std::string name() const override { return "setup"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  [[nodiscard]] bool working() const override { return note_job_.has_value(); }
  void update() override;

 private:
  /// A question's or a name's place.
  struct Field {
    ui::Rect label;
    ui::Rect box;
  };
  struct Layout {
    ui::Rect card;
    ui::Rect picture;           ///< Empty where there is no room.
    std::vector<Field> fields;  ///< The questions, then the names.
    ui::Rect note;
    ui::Rect lesson;
    ui::Rect start;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;
  void paint_question(ui::Canvas& canvas, const Question& question, const Field& field) const;
  bool intercept(const ui::Input& input) override;
  void choose(std::string_view question, std::string_view value);
  void ask_for_note();
  void start();

  House& house_;
  Choices choices_;
  std::vector<ui::TextField> names_;
  std::optional<play::Job<Phrase>> note_job_;
  Phrase note_;
};

}  // namespace parlour::scenes
