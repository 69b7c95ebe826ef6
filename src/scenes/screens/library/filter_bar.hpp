// The row above the library and its statistics: which game, and which player.
#pragma once

#include "scenes/route/house.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class FilterBar {
 public:
  /// The id of the field's control.
  static constexpr std::string_view kField = "player";

  /// It edits `search`, which outlives it.
  FilterBar(ui::Stage& stage, Search& search, Phrase hint) : stage_(stage), search_(search), hint_(std::move(hint)) {}

  /// Names that Parlour gives are found by their words in the window's language.
  [[nodiscard]] GameFilter filter() const;
  /// Whatever is typed goes to the field, wherever the focus is. Returns false for a key that types nothing.
  bool type(const ui::KeyPress& key);
  /// One row, or two where it is narrow.
  [[nodiscard]] ui::Widget view();

 private:
  static constexpr std::size_t kLongestSearch = 60;

  ui::Stage& stage_;
  Search& search_;
  Phrase hint_;
  ui::TextField field_{kLongestSearch};
};

}  // namespace parlour::scenes
