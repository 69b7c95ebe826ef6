#include "game/night.hpp"

#include <map>

#include "support/catch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;
using Stage = Fixture::Stage;

std::vector<Player> party_of(std::size_t count) {
  std::vector<Player> players;
  while (players.size() < count) players.push_back({std::string(1, static_cast<char>('A' + players.size()))});
  return players;
}

/// Plays the night to its end. `score` gives a player's score in a game.
NightStanding played_out(Night night, const std::function<std::int64_t(const Fixture&, std::size_t)>& score) {
  while (const std::optional<Fixture> game = NightStanding(night).due()) {
    REQUIRE(night.earlier.size() < 300);
    Night::Scores& scores = night.earlier.emplace_back();
    for (const std::size_t player : game->seats) scores.push_back(score(*game, player));
  }
  return NightStanding(night);
}

std::int64_t later_is_better(const Fixture& game, std::size_t player) {
  return game.event.game.name == "blackjack"      ? static_cast<std::int64_t>(player)
         : player == std::ranges::max(game.seats) ? 1
                                                  : 0;
}

}  // namespace

TEST_CASE("two players meet once at every game, and take turns to go first") {
  const NightStanding night = played_out({party_of(2), usual_programme()}, later_is_better);
  std::string games;
  for (const Fixture& game : night.played()) games += game.event.game.name + ":" + std::to_string(game.seats[0]) + " ";
  CHECK(games == "tictactoe:0 gomoku:1 othello:0 blackjack:1 ");
  CHECK(night.points(1) == "4");
}

TEST_CASE("all meet all at each board game, and over two laps each goes first once") {
  const std::size_t count = GENERATE(3, 4, 5, 6);
  const NightStanding night = played_out({party_of(count), {{{"tictactoe"}}, {{"blackjack"}}}, 2}, later_is_better);
  std::map<std::vector<std::size_t>, int> duels;
  std::size_t dealt_to = 0;
  std::size_t tables = 0;
  for (const Fixture& game : night.played()) {
    if (game.event.game.name == "tictactoe") ++duels[game.seats];
    dealt_to += game.event.game.name == "blackjack" ? game.seats.size() : 0;
    tables += game.event.game.name == "blackjack" ? 1 : 0;
  }
  CHECK(duels.size() == count * (count - 1));
  CHECK(night.played().size() == duels.size() + tables);
  CHECK(dealt_to == 2 * count);
  CHECK(tables == (count <= 4 ? 2U : 4U));
  for (std::size_t player = 0; player < count; ++player) CHECK(night.points(player) == std::to_string(4 * player));
}

TEST_CASE("a night that would take too long is a knockout, seeded at the card table") {
  CHECK(plan_night(party_of(3), {{{"tictactoe"}}}, 20min).laps == 1);
  CHECK(plan_night(party_of(2), usual_programme(), 5min).laps == 1);
  CHECK(plan_night(party_of(2), usual_programme(), 90min).laps > 1);
  const Night plan = plan_night(party_of(6), usual_programme(), 45min);
  REQUIRE(plan.laps == 0);
  const NightStanding night = played_out(plan, later_is_better);
  std::string games;
  for (const Fixture& game : night.played()) {
    games += game.event.game.name.substr(0, 1);
    for (const std::size_t player : game.seats) games += std::to_string(player);
    games += ' ';
  }
  CHECK(games == "b012 b345 t30 t21 g52 g43 o54 ");
  CHECK(night.order() == std::vector<std::size_t>{5, 4, 2, 3, 0, 1});
  CHECK((night.is_out(4) && !night.is_out(5)));
  CHECK((night.place(2) == 3 && night.place(3) == 3));
  CHECK(NightStanding(plan).to_come().size() == 7);
}

TEST_CASE("a tie is played off, at a game that can be won if it goes on") {
  const NightStanding night = played_out({party_of(2), {{{"tictactoe"}}}}, [](const Fixture& game, std::size_t player) {
    return game.event.game.name == "othello" && player == 1 ? 1 : 0;
  });
  REQUIRE(night.played().size() == 4);
  CHECK((night.played()[1].stage == Stage::PlayOff && night.played()[1].seats != night.played()[2].seats));
  CHECK(night.leader() == 1U);
}

TEST_CASE("whatever the results, a night ends with one winner, and every game of it can be played") {
  Random random(Seed{3});
  for (int round = 0; round < 200; ++round) {
    std::vector<Night::Event> programme = usual_programme();
    random.shuffle(programme);
    programme.resize(1 + random.below(4));
    const Night plan =
        plan_night(party_of(2 + random.below(5)), programme, std::chrono::minutes(10 + random.below(60)));
    const NightStanding night = played_out(plan, [&](const Fixture&, std::size_t) { return random.below(2); });
    CHECK(night.leader());
    Night part = night.night();
    part.earlier.resize(random.below(static_cast<int>(part.earlier.size())));
    CHECK(NightStanding(part).next_game(Seed{}).players.size() == night.played()[part.earlier.size()].seats.size());
  }
}

}  // namespace parlour
