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
/// For person number `human` of `humans`. Its control is called "name1", and so on.
[[nodiscard]] ui::Widget name_field(ui::Stage& stage, ui::TextField& name, std::size_t human, std::size_t humans);
/// In the middle of the room.
[[nodiscard]] ui::Widget form_card(ui::Rect window, ui::Widget child);

}  // namespace parlour::scenes
