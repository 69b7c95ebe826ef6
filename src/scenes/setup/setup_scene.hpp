// Choosing a new game's options and players. It is made from the game's own list of options, and opens on the last
// choices, so Enter alone starts a game.
#pragma once

#include "scenes/form_scene.hpp"
#include "scenes/setup/choices.hpp"
#include "system/job.hpp"

namespace parlour::scenes {

/// What was last chosen for this game.
[[nodiscard]] Choices remembered_choices(House& house, const GameId& game);

/// Remembers the choices, and starts their game.
void start_as_chosen(House& house, const Choices& choices);

class SetupScene final : public FormScene {
 public:
  SetupScene(House& house, const GameId& game);

  [[nodiscard]] std::string name() const override { return "setup"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  [[nodiscard]] bool working() const override { return note_job_.has_value(); }
  void update() override;

 private:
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
  /// The game, its first rule, and the opponent.
  void paint_picture(ui::Canvas& canvas, ui::Rect rect) const;
  [[nodiscard]] std::vector<Field> fields() const override { return layout().fields; }
  [[nodiscard]] std::vector<Question> questions() const override { return choices_.questions(); }
  [[nodiscard]] std::size_t humans() const override { return choices_.humans(); }
  void choose(std::string_view question, std::string_view value) override;
  void ask_for_note();
  void start();

  Choices choices_;
  std::size_t most_fields_;  ///< The card keeps the size of the fullest setup, so nothing moves from under the pointer.
  std::optional<Job<Phrase>> note_job_;
  Phrase note_;
};

}  // namespace parlour::scenes
