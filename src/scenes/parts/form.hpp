// The fields of a form: questions with all of their answers in view, and players' names.
#pragma once

#include "ui/stage.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

struct Question {
  struct Answer {
    std::string value;
    Phrase label;
    std::string_view art{};  ///< A small picture before the label.
  };

  std::string name;
  Phrase label;
  std::vector<Answer> answers;
  std::string chosen;
};

inline constexpr std::size_t kLongestName = 40;

/// Its control is called by the question's name. Left and Right choose.
[[nodiscard]] ui::Widget question_field(const Question& question,
                                        const std::function<void(const std::string&)>& choose);

/// Ctrl+V pastes into it. `hint` stands for an empty name.
[[nodiscard]] ui::Widget name_field(ui::Stage& stage, ui::TextField& name, std::string id, const Phrase& hint);

struct Amount {
  std::string id;
  Phrase label;
  Phrase shown;  ///< The value with its unit.
  int value;
  int most;
};
/// A whole number from zero up, between a minus and a plus. Left and Right step it, and digits and Backspace type it.
[[nodiscard]] ui::Widget number_field(const Amount& amount, const std::function<void(int)>& set);
/// In the middle of the room.
[[nodiscard]] ui::Widget form_card(ui::Rect window, ui::Widget child);

}  // namespace parlour::scenes
