// A scene of questions, each answered by one of a row of choices, and then of players' names.
#pragma once

#include "scenes/house.hpp"
#include "scenes/page.hpp"
#include "scenes/question.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class FormScene : public ui::Scene {
 protected:
  /// A question's or a name's place.
  struct Field {
    ui::Rect label;
    ui::Rect box;
  };

  explicit FormScene(House& house) : Scene(house.stage), house_(house) {}

  [[nodiscard]] virtual std::vector<Question> questions() const { return {}; }
  virtual void choose(std::string_view /*question*/, std::string_view /*value*/) {}
  /// How many people there are to name.
  [[nodiscard]] virtual std::size_t humans() const { return 0; }
  /// For the questions, then the names.
  [[nodiscard]] virtual std::vector<Field> fields() const = 0;

  /// Equal fields, filled row by row.
  [[nodiscard]] static std::vector<Field> fields_in(ui::Rect area, std::size_t columns, std::size_t rows, float gutter);

  [[nodiscard]] House& house() const { return house_; }
  /// Gives the next name field its first text.
  void add_name(std::string_view name);
  [[nodiscard]] std::string typed_name(std::size_t human) const;

  /// The questions', the names', `buttons`, and the way back.
  [[nodiscard]] std::vector<ui::Control> form_controls(std::vector<ui::Control> buttons);
  /// The heading, and the card with the fields on it.
  void paint_form(ui::Canvas& canvas, const Phrase& title, const Phrase& caption, ui::Rect card) const;

 private:
  bool intercept(const ui::Input& input) final;
  bool edit_name(const ui::KeyPress& key);
  void paint_question(ui::Canvas& canvas, const Question& question, const Field& field) const;
  [[nodiscard]] Phrase name_label(std::size_t human) const;

  House& house_;
  std::vector<ui::TextField> names_;
};

}  // namespace parlour::scenes
