// The row above the library and its statistics: which game, and which player.
#pragma once

#include "store/entry.hpp"
#include "ui/stage.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class FilterBar {
 public:
  /// The id of the field's control.
  static constexpr std::string_view kField = "player";

  explicit FilterBar(const ui::Stage& stage);

  [[nodiscard]] store::Filter filter() const;
  void set_player(const std::string& listed_name);

  /// Takes the bar's room from the top of `body`: one row, or two where it is narrow.
  [[nodiscard]] static ui::Rect cut_from(ui::Rect& body);
  [[nodiscard]] std::vector<ui::Control> controls(ui::Rect rect);
  /// Whatever is typed goes to the field, wherever the focus is. Returns false for a key that types nothing.
  bool type(const ui::KeyPress& key);

  void draw(ui::Canvas& canvas, ui::Rect rect, std::optional<ui::Vec> pointer,
            const std::function<bool(std::string_view)>& focused);

 private:
  const ui::Stage& stage_;
  std::optional<GameId> game_;
  ui::TextField player_;
};

}  // namespace parlour::scenes
