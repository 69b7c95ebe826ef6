// The ladder, the clocks, resigning and a games night, below the window.
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "game/night.hpp"
#include "game/seats.hpp"
#include "library/library.hpp"
#include "session/board_session.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

const GameId noughts{"tictactoe"};
constexpr const char* kFirstWins = "a1 b1 a2 b2 a3";
constexpr const char* kSecondWins = "a1 b1 a2 b2 c3 b3";
constexpr const char* kNobodyWins = "b2 a1 c3 a3 a2 c2 b1 b3 c1";

Record against(int level, const char* moves, Assistance help = {}, const char* name = "Linh") {
  return check_board_game(
      {.game = noughts, .moves = split(moves), .players = {{name}, {"", Character{{level}}}}, .assistance = help});
}

Career career_after(const std::vector<Record>& played) {
  Library library;
  for (const Record& game : played) library.save(library.new_key(), game);
  return career_of(noughts, library.careers(noughts), "Linh");
}

Record won_by(Record record, std::optional<std::size_t> seat) { return {std::move(record), true, seat}; }

}  // namespace

TEST_CASE("a star is for a win with no hint and no undo, and belongs to the winner's name") {
  const Career career = career_after({against(2, kFirstWins), against(3, kFirstWins, {.hints = true}),
                                      against(4, kFirstWins, {.undo = true}), against(5, kSecondWins),
                                      against(6, kNobodyWins), against(7, kFirstWins, {}, "Kenji")});
  CHECK(career.stars() == 1);
  CHECK(career.has_star({2}));
  CHECK(career.next_opponent() == Level{3});
}

TEST_CASE("a draw earns the star of an opponent that cannot be beaten") {
  const Career career = career_after({against(8, kNobodyWins)});
  CHECK(career.has_star(kStrongest));
  CHECK(career.next_opponent() == kWeakest);
}

TEST_CASE("a streak ends with a draw or a loss, and the longest is remembered") {
  const Career career = career_after({against(1, "a1 b1 a2 b2 c1 c2 a3"), against(1, kFirstWins),
                                      against(1, kFirstWins), against(1, kNobodyWins), against(1, kFirstWins)});
  CHECK(career.streak() == 1);
  CHECK(career.longest_streak() == 3);
  CHECK(career.quickest_win() == 5);
}

TEST_CASE("a time control is minutes and seconds") {
  CHECK(parse_time_control("5+3") == TimeControl{5min, 3s});
  CHECK(parse_time_control(" 0.5 + 0") == TimeControl{30s, 0s});
  CHECK(parse_time_control("10") == TimeControl{10min, 0s});
  for (const char* wrong : {"", "+", "5+", "0+0", "-1+2", "five", "5+3+1", "nan+1", "1e9+0"})
    CHECK(!parse_time_control(wrong));
  CHECK(clock_face(61'001ms) == "1:02");
  CHECK(clock_face(1ms) == "0:01");
}

TEST_CASE("a clock runs for the side to move, gains its increment, and loses the game at zero") {
  BoardSession session({.game = noughts, .clocks = Clocks::wound({10s, 2s})}, [] {});
  session.spend(3s);
  session.play(Move::at({0, 0}));
  session.spend(9s);
  CHECK(session.game().record().clocks->left == std::array{9000ms, 1000ms});
  CHECK(!session.game().outcome());
  session.spend(5s);
  CHECK(session.game().record().forfeit == Forfeit{Forfeit::Cause::OutOfTime, Seat::Two});
  CHECK(session.game().record().winner == 0);
  CHECK(std::get<Refusal>(session.play(Move::at({1, 1}))) == kGameOver);
  CHECK(!session.can_undo());
}

TEST_CASE("undo takes back a resignation, and counts as help") {
  BoardSession session({.game = noughts, .moves = {"b2"}}, [] {});
  session.resign(Seat::Two);
  CHECK(session.game().outcome() == Outcome{Side::First});
  session.undo();
  CHECK(!session.game().outcome());
  CHECK(session.game().record().moves.size() == 1);
  CHECK(session.game().record().assistance.undo);
}

TEST_CASE("clocks and a forfeit survive the database and a file") {
  Record game = against(1, "b2 a1");
  game.record.clocks = Clocks{{90s, 500ms}, {1234ms, 0ms}};
  game.record.forfeit = {Forfeit::Cause::OutOfTime, Seat::Two};
  game = check_board_game(game.record);
  Library library;
  library.save(library.new_key(), game);
  CHECK(library.list({}, {0, 9}).at(0).entry.record == game.record);
  CHECK(library.tally(noughts, "Linh").won == 1);
  CHECK(open_text(formats::write_json(game.record), {}).game.record == game.record);
}

TEST_CASE("a games night visits every game, with the first seat taken in turns") {
  const NightStanding first(won_by(open_night({"Linh", ""}, Seed{1}), 0));
  const Record gomoku = first.next_game(Seed{2});
  CHECK(gomoku.game.name == "gomoku");
  CHECK(gomoku.players == std::vector<Player>{{"Player 2"}, {"Linh"}});
  const Record othello = NightStanding(won_by(gomoku, 1)).next_game(Seed{3});
  CHECK(othello.players[0].name == "Linh");
  const Record blackjack = NightStanding(won_by(othello, std::nullopt)).next_game(Seed{4});
  CHECK(blackjack.players[1].name == "Linh");
  const NightStanding last(won_by(blackjack, 0));
  CHECK(!last.due());
  CHECK(last.points(Seat::One) == "2½");
  CHECK(last.points(Seat::Two) == "1½");
  CHECK(last.leader() == Seat::One);
}

TEST_CASE("a games night is resumed between its games, and leaves each game's own place alone") {
  const test::Scratch folder;
  Record opening = open_night({"Linh", "Kenji"}, Seed{1});
  opening.moves = split(kSecondWins);
  {
    Library library(folder.path(), [] {});
    library.save(library.new_key(), against(1, "b2 a1"));
    library.save(library.new_key(), check_board_game(opening));
  }
  Library library(folder.path(), [] {});
  CHECK(library.to_continue(noughts).value().game.record.moves.size() == 2);
  const NightStanding night(library.night_to_continue().value().game);
  CHECK(night.leader() == Seat::Two);
  CHECK(night.due() == GameId{"gomoku"});
}

}  // namespace parlour
