#include "base/errors.hpp"
#include "game/blackjack/entry.hpp"
#include "game/blackjack/sitting.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {

using test::contest_of;

TEST_CASE("a contest is over only after its fifth round, and the seat with more chips wins", "[blackjack]") {
  for (int rounds = 0; rounds < 5; ++rounds) CHECK_FALSE(game_entry().check(contest_of(rounds)).finished());
  const Record checked = game_entry().check(contest_of(5));
  CHECK(checked.ending == Ending{Ending::Cause::Board, 1});
}

TEST_CASE("a contest that ends level has no winner", "[blackjack]") {
  const Record checked = game_entry().check(contest_of(5, "bet:10 bet:10 stand stand"));
  CHECK(checked.ending == Ending{});
}

TEST_CASE("no move comes after a contest's end", "[blackjack]") {
  Record record = contest_of(5);
  CHECK(std::get<Refusal>(Sitting(record).play({Action::Bet, kSmallestBet})) == kGameOver);
  record.moves.play("bet:1");
  CHECK_THROWS_AS(game_entry().check(record), InputError);
  record.night.reset();
  CHECK_NOTHROW(game_entry().check(record));
}

TEST_CASE("a player who cannot bet loses the contest, and gets no fresh chips", "[blackjack]") {
  Record record = test::record_of("10 10 9 6 10 10", "bet:1000 bet:1 stand", {{"seats", "2"}});
  record.night.emplace();
  CHECK_FALSE(game_entry().check(record).finished());
  record.moves.play("stand");
  const Record checked = game_entry().check(record);
  CHECK(checked.ending == Ending{Ending::Cause::Board, 1});
  CHECK(Sitting(record).refusal({Action::Stake}) == kGameOver);
}

}  // namespace parlour::blackjack
