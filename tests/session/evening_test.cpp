// The ladder, the clocks, resigning and a games night, below the window.
#include "formats/files.hpp"
#include "formats/json.hpp"
#include "game/night.hpp"
#include "game/seats.hpp"
#include "library/careers.hpp"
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
  return check_board_game({.game = noughts,
                           .moves = split(moves),
                           .players = {{name}, {"", Character{{level}}}},
                           .assistance = help,
                           .from_start = true});
}

Career career_after(const std::vector<Record>& played) {
  Library library;
  for (const Record& game : played) library.save(library.new_key(), game);
  return career_of(library, noughts, {"Linh"});
}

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

TEST_CASE("a clock starts with the first move, gains its increment, and loses the game at zero") {
  Library library;
  BoardSession session(library, new_start(library, checked({.game = noughts, .clocks = Clocks::wound({10s, 2s})})),
                       [] {});
  auto now = 0ms;
  const auto spend = [&](std::chrono::seconds time) {
    for (const auto until = now + time; now < until;) session.run_clock(now += 500ms);
  };
  spend(30s);
  session.play(Move::at({0, 0}));
  spend(9s);
  CHECK(session.record().clocks->left == std::array{12'000ms, 1000ms});
  session.run_clock(now += 1h);  // The lid was closed.
  CHECK(!session.record().finished());
  spend(1s);
  CHECK(session.record().ending == Ending{Ending::Cause::Time, 0});
  CHECK(std::get<Refusal>(session.play(Move::at({1, 1}))) == kGameOver);
  CHECK(!session.can_undo());
}

TEST_CASE("undo takes back a resignation in a copy, and counts as help") {
  Library library;
  BoardSession session(library, new_start(library, checked({.game = noughts, .moves = {"b2"}})), [] {});
  session.resign();
  CHECK(session.game().outcome() == Outcome{Side::First});
  session.undo();
  CHECK((!session.game().outcome() && session.record().moves.size() == 1 && session.record().assistance.undo));
  CHECK(library.list({}, {0, 9}).at(1).entry.record.ending == Ending{Ending::Cause::Resigned, 0});
}

TEST_CASE("a game that was not played from its start earns nothing") {
  Record game = against(8, kFirstWins);
  game.from_start = false;
  const Career career = career_after({game});
  CHECK((career.stars() == 0 && career.streak() == 0 && !career.quickest_win()));
}

TEST_CASE("clocks and a loss on time survive the database and a file") {
  Record game = against(1, "b2 a1");
  game.clocks = GENERATE(Clocks{{TimeControl{90s, 500ms}, TimeControl{90s, 500ms}}, {1234ms, 0ms}},
                         Clocks{{std::nullopt, TimeControl{1min, 0s}}, {0ms, 0ms}},
                         Clocks{{TimeControl{1h, 5s}, TimeControl{1min, 0s}}, {1234ms, 0ms}});
  game.hints_for = Seat::Two;
  game.ending = Ending::lost_by(Seat::Two, Ending::Cause::Time);
  Library library;
  library.save(library.new_key(), game);
  CHECK(library.list({}, {0, 9}).at(0).entry.record == game);
  CHECK(library.tally(noughts, {"Linh"}).won == 1);
  const Record read = open_text(formats::write_json(game), {}).record;
  CHECK((read.clocks == game.clocks && read.ending == game.ending && read.hints_for == Seat::Two));
}

TEST_CASE("a games night is resumed between its games, and leaves each game's own place alone") {
  const test::Scratch folder;
  Record opening = NightStanding(Night{{{"Linh"}, {"Kenji"}}, usual_programme()}).next_game(Seed{1});
  opening.moves = split(kSecondWins);
  {
    Library library(folder.path(), [] {});
    library.save(library.new_key(), against(1, "b2 a1"));
    library.save(library.new_key(), check_board_game(opening));
  }
  Library library(folder.path(), [] {});
  CHECK(library.in_place_of(against(1, "b2 a1")).value().record.moves.size() == 2);
  const NightStanding night(library.night_to_continue().value().record);
  CHECK(night.leader() == 1U);
  CHECK(night.due().value().event.game == GameId{"gomoku"});
}

}  // namespace parlour
