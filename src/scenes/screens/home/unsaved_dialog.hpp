// Stands between a player and quitting for as long as something is unsaved.
#pragma once

#include "scenes/parts/dialog.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class UnsavedDialog final : public Dialog {
 public:
  explicit UnsavedDialog(House& house)
      : Dialog(house.stage,
               Content{"unsaved",
                       tr("Not saved yet"),
                       house.library.trouble() ? tr("{1}.", *house.library.trouble()).then(waiting()) : waiting(),
                       {choice(tr("Do not quit"), ui::Key::Escape), choice(tr("Quit without saving"), 'q',
                                                                           [&house] {
                                                                             house.library.abandon();
                                                                             house.stage.quit();
                                                                           })}}),
        library_(house.library) {}

  void update() override {
    if (!library_.unsaved()) stage().quit();
  }

 private:
  static Phrase waiting() { return tr("Parlour keeps trying, and quits as soon as your latest moves are safe."); }

  Library& library_;
};

}  // namespace parlour::scenes
