// The medals, and what earns each: a fact about one game, or about one sitting at cards.
#pragma once

#include <bitset>
#include <span>
#include <string_view>
#include <vector>

#include "game/record.hpp"

namespace parlour {

namespace blackjack {
class Table;
}

struct Medal {
  std::string_view code;  ///< Its game's name, a dash, and more. It also names its picture in assets/medals.
  Message name;
  Message how;
  bool needs_betting = false;

  [[nodiscard]] bool belongs_to(const GameId& game) const { return code.starts_with(game.name + '-'); }
};

[[nodiscard]] std::span<const Medal> all_medals();

/// By their places in `all_medals`.
using MedalSet = std::bitset<64>;
/// Raise it when a rule or a place changes: what was stored under another number is worked out again.
inline constexpr int kMedalRules = 1;

/// By seat. A board game earns only once it is over, and no game earns unless it is `from_start`. Throws InputError if
/// the rules refuse a move.
[[nodiscard]] std::vector<MedalSet> medals_in(const Record& record);

/// What a seat at Blackjack has earned so far in its sitting.
class SeatMedals {
 public:
  /// As each round ends.
  void note_round(const blackjack::Table& table, std::size_t seat);
  [[nodiscard]] MedalSet earned() const { return earned_; }

 private:
  MedalSet earned_;
  int streak_ = 0;
};

}  // namespace parlour
