// The character across the table: its face and its words, as they follow the game.
#pragma once

#include "game/cast/chatter.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class Company {
 public:
  /// It arrives, and greets the player. `timeline` outlives it.
  Company(House& house, ui::Timeline& timeline, const BoardGame& game, Seat seat);

  /// After any change to the game. What it says of the ending waits for `last_word`.
  void follow(const BoardGame& game, bool after_its_move);
  /// The winner has been named.
  void last_word();

  [[nodiscard]] Seat seat() const { return seat_; }
  [[nodiscard]] const Phrase& remark() const { return remark_; }
  [[nodiscard]] ui::Paint face() const;

 private:
  void show(const Reaction& reaction);

  House& house_;
  ui::Timeline& timeline_;
  Seat seat_;
  Level level_;
  Chatter chatter_;
  Mood mood_ = Mood::AtEase;
  Phrase remark_;
  ui::Tween arrival_;
  ui::Tween change_;
  std::optional<Reaction> held_back_;
};

}  // namespace parlour::scenes
