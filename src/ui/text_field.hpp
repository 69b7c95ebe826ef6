// One line of typed text.
#pragma once

#include <string>

#include "system/unicode.hpp"
#include "ui/control.hpp"

namespace parlour::ui {

class TextField {
 public:
  /// `longest` counts characters.
  explicit TextField(std::size_t longest, std::string_view text = {});

  [[nodiscard]] const std::string& text() const { return text_; }
  void clear() { text_.clear(); }
  /// Adds typed or pasted text at the end, as far as there is room.
  void append(std::string_view text);

  /// Takes characters and Backspace; Ctrl+Backspace empties the field. Returns false for any other key.
  bool edit(const KeyPress& press);

  /// `hint` is shown dimly while the field is empty.
  void draw(Canvas& canvas, Rect rect, const Phrase& hint, bool focused) const;

 private:
  std::string text_;
  std::size_t longest_;
};

}  // namespace parlour::ui
