#include "scenes/games/blackjack/bet_entry.hpp"

namespace parlour::blackjack {

void BetEntry::set(Chips amount, bool typed) {
  amount_ = amount;
  changed_ = true;
  typing_ = typed;
}

void BetEntry::add_chip(Chips chip) { set((changed_ ? amount_ : Chips{}) + chip, false); }

void BetEntry::clear() { set({}, true); }

bool BetEntry::read(const ui::KeyPress& key, bool arrows) {
  if (key.control) return false;
  const std::int64_t whole = amount_.whole_part();
  if (key.key == ui::Key::Character && key.character >= '0' && key.character <= '9') {
    const Chips typed = Chips::whole((typing_ ? whole * 10 : 0) + (key.character - '0'));
    if (typed <= kLargestBet && !key.repeat) set(typed, true);
  } else if (key.key == ui::Key::Backspace) {
    set(Chips::whole(whole / 10), true);
  } else if (key.key == ui::Key::Delete) {
    clear();
  } else if (const auto way = ui::arrow_direction(key); way && arrows) {
    // Up and down go to the next multiple of five; left and right go by one.
    constexpr std::int64_t kStep = 5;
    const std::int64_t next = way->y < 0   ? (whole / kStep + 1) * kStep
                              : way->y > 0 ? (whole - 1) / kStep * kStep
                                           : whole + static_cast<std::int64_t>(way->x);
    set(std::max(kSmallestBet, std::min({Chips::whole(next), Chips::whole(purse_.whole_part()), kLargestBet})), false);
  } else {
    return false;
  }
  return true;
}

}  // namespace parlour::blackjack
