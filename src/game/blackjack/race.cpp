#include "game/blackjack/race.hpp"

#include <algorithm>

namespace parlour::blackjack {
namespace {

void give_stars(Runner& runner, int stars) {
  runner.newest = std::min(stars, kStarsForACup - runner.stars);
  runner.stars += runner.newest;
  if (runner.finished()) ++runner.cups;
}

}  // namespace

bool Race::won_by_a_seat() const { return std::ranges::any_of(seats, &Runner::finished); }

void Race::begin_round() {
  const auto line_up = [anew = over()](Runner& runner) { runner = {anew ? 0 : runner.stars, 0, runner.cups}; };
  std::ranges::for_each(seats, line_up);
  line_up(dealer);
}

void Race::end_round(const Table& table) {
  bool won = false;
  bool lost = false;
  for (std::size_t seat = 0; seat < table.seats().size(); ++seat) {
    const Hand& hand = table.hand({seat, 0});
    lost = lost || hand.result == Result::Lose;
    if (hand.result != Result::Win) continue;
    won = true;
    give_stars(seats[seat], hand.cards.total().value == kTwentyOne ? 2 : 1);
  }
  if (lost && !won) give_stars(dealer, 1);
}

}  // namespace parlour::blackjack
