#include "coach/blackjack/coach.hpp"
#include "game/blackjack/sitting.hpp"
#include "game/games.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {

TEST_CASE("a round's value is handed out for storing, and one that is given back is used", "[blackjack][threads]") {
  const Record record{{"blackjack"}, {{"decks", "1"}, {"cards", "10 9 K 8"}}, Seed{1}, {"bet:10", "stand"}};
  const Sitting sitting(find_game(record.game).check(record), Sitting::kEveryStory);
  const auto reviewed = [&](const RoundValues& known) {
    Coach coach(
        sitting.table().rules(), 1, [] {}, known);
    coach.review(sitting.stories().front());
    coach.wait();
    return coach.round_values();
  };
  const ShoeCounts one_deck{4, 4, 4, 4, 4, 4, 4, 4, 4, 16};
  CHECK(std::abs(reviewed({}).at(one_deck)) < 0.01);
  CHECK(reviewed({{one_deck, 0.5}}).at(one_deck) == 0.5);
}

}  // namespace parlour::blackjack
