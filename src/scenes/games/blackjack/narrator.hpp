// Announces what happens at the Blackjack table, each line at the moment when the felt shows it.
#pragma once

#include <deque>

#include "game/blackjack/sitting.hpp"
#include "scenes/games/blackjack/parts/felt.hpp"
#include "ui/stage.hpp"

namespace parlour::blackjack {

class Narrator {
 public:
  /// Sets the events of the sitting's last move going on the felt, and queues their lines and totals.
  void show(const Sitting& sitting, const Events& events, Felt& felt);
  /// Queues who must act, for when the felt has caught up.
  void tell_turn(const Sitting& sitting, const Felt& felt);
  void tell(std::string line, const Felt& felt) { lines_.push_back({std::move(line), felt.catching_up()}); }
  /// Announces the lines whose moment has come.
  void speak(ui::Stage& stage, const ui::Timeline& timeline);

 private:
  struct Line {
    std::string text;
    ui::Tween due;
  };

  std::deque<Line> lines_;
};

}  // namespace parlour::blackjack
