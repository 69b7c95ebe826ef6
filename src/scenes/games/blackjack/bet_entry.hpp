// A bet while it is being made up, from chips, digits or arrows.
#pragma once

#include "rules/blackjack/chips.hpp"
#include "ui/control.hpp"

namespace parlour::blackjack {

class BetEntry {
 public:
  BetEntry() = default;
  /// Starts at the bet on offer, which the first chip or digit replaces.
  BetEntry(Chips offered, Chips purse) : amount_(offered), purse_(purse) {}

  void add_chip(Chips chip);
  void clear();
  /// Digits, Backspace, Delete and, if `arrows`, the arrow keys. False for any other key.
  bool read(const ui::KeyPress& key, bool arrows);

  [[nodiscard]] Chips amount() const { return amount_; }
  [[nodiscard]] bool changed() const { return changed_; }
  [[nodiscard]] bool has_room_for(Chips chip) const { return (changed_ ? amount_ : Chips{}) + chip <= purse_; }

 private:
  void set(Chips amount, bool typed);

  Chips amount_;
  Chips purse_;
  bool changed_ = false;
  bool typing_ = false;
};

}  // namespace parlour::blackjack
