// The study board's small buttons: a drawn sign, whose words and key show in a tip.
#pragma once

#include "ui/widgets.hpp"

namespace parlour::scenes {

enum class Sign : std::uint8_t {
  First,
  Back,
  Play,
  Pause,
  Next,
  Last,
  Good,
  Bad,
  Mark,
  Promote,
  Delete,
  Undo,
  Eye,
  Turn,
  Mirror,
  Pencil
};

class Tools {
 public:
  struct Tool {
    Sign sign;
    ui::Control control;
    bool lit = false;
  };

  /// `lit` is for a switch that is on.
  [[nodiscard]] ui::Widget tool(Sign sign, ui::Control control, bool lit = false);
  /// The screen, with the tip of the tool that has the pointer over all else.
  [[nodiscard]] ui::Widget over(ui::Widget screen);

 private:
  std::optional<std::pair<Phrase, ui::Rect>> tip_;
};

}  // namespace parlour::scenes
