#include "library/practice.hpp"

#include "library/habits.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// The second seat allows a fork with c1.
BoardGame forked(std::vector<Player> players = {}) {
  return BoardGame({.game = {"tictactoe"}, .moves = split("a1 b2 c3 c1 a3 a2 b3"), .players = std::move(players)});
}

store::Graded graded_with(double opening, const std::vector<std::pair<const char*, double>>& slips) {
  store::Graded game;
  game.phases[0] = {opening, 1};
  for (const auto& [code, cost] : slips) game.faults.push_back({0, kind_with_code(code).value(), cost});
  return game;
}

}  // namespace

TEST_CASE("a mistake comes back as a puzzle, at longer waits, until it is learnt", "[puzzles]") {
  const BoardGame game = forked();
  Library library;
  Practice& practice = library.practice();
  Stamp now(1'000'000s);
  practice.collect_mistakes(game, reviewed(game), Seat::One);
  CHECK(practice.mistakes_due(now).empty());
  practice.collect_mistakes(game, reviewed(game), Seat::Two);
  REQUIRE(practice.mistakes_due(now).size() == 1);
  const Puzzle puzzle = practice.mistakes_due(now).front();
  CHECK(joined(puzzle.game().record().moves.line(), " ") + " " + puzzle.mistake == "a1 b2 c3 c1");

  for (const auto& [solved, wait] :
       {std::pair<bool, std::chrono::seconds>{true, 24h}, {false, 10min}, {true, 24h}, {true, 96h}}) {
    practice.mark_mistake(puzzle, solved, now);
    practice.mark_mistake(puzzle, true, now);  // Before its day it does not count.
    CHECK(practice.mistakes_due(now + wait - 1s).empty());
    CHECK(practice.mistakes_due(now += wait).size() == 1);
  }
  practice.mark_mistake(puzzle, true, now);
  practice.collect_mistakes(game, reviewed(game), Seat::Two);
  CHECK(practice.mistakes_due(now + 10'000h).empty());
  CHECK_FALSE(practice.is_due(puzzle, now + 10'000h));
}

TEST_CASE("a mistake goes to the member who made it, and a guest's to no member beside them", "[puzzles]") {
  Library library;
  const auto due_to = [&](const char* name) {
    library.household().play_as({name});
    return library.practice().mistakes_due(stamp_now()).size();
  };
  library.household().play_as({"Ann"});
  for (const BoardGame& game : {forked({{"Ann"}, {"", Guest{2}}}), forked({{"Ann"}, {"Bo"}})})
    library.practice().collect_mistakes(game, reviewed(game), Seat::Two);
  CHECK(due_to("Ann") == 0);
  CHECK(due_to("") == 0);
  CHECK(due_to("Bo") == 1);
}

TEST_CASE("progress with puzzles is each member's own, is stored, and adds up when two are merged",
          "[puzzles][threads]") {
  const test::Scratch folder;
  const Day day(std::chrono::year(2027) / 5 / 1);
  {
    Library library(folder.path(), {});
    library.household().play_as({"Ann"});
    library.practice().add(PuzzleShelf::Renju,
                           {PuzzleId{4}, {PuzzleId{1}}, {{PuzzleId{1}, {Stamp(1s), 900, true}}}, {day}, 7});
    library.practice().add(PuzzleShelf::Renju, {.tries = {{PuzzleId{1}, {Stamp(2s), 900, false}}}, .best_rush = 3});
    CHECK_FALSE(library.practice().daily_waits(day));
    library.household().play_as({"Bo"});
    CHECK(library.practice().daily_waits(day));
    CHECK(library.practice().progress(PuzzleShelf::Renju).solved.empty());
    library.practice().add(PuzzleShelf::Renju, {.solved = {PuzzleId{2}}, .best_rush = 5});
  }
  Library library(folder.path(), {});
  CHECK(library.practice().progress(PuzzleShelf::Renju).best_rush == 5);
  library.household().hand_over({"Ann"}, {"Bo"});
  library.flush();
  const PuzzleProgress both = library.practice().progress(PuzzleShelf::Renju);
  CHECK(both.solved == std::set{PuzzleId{1}, PuzzleId{2}});
  CHECK((both.best_rush == 7 && both.open == PuzzleId{4} && both.tries.at(PuzzleId{1}).clean));
  CHECK(both.rating() > PuzzleProgress{}.rating());
  CHECK_FALSE(library.practice().daily_waits(day));
  CHECK(library.practice().daily_waits(day + std::chrono::days(1)));
  CHECK(library.practice().progress(PuzzleShelf::Gomoku).solved.empty());
}

TEST_CASE("habits are those of the last twenty games, set against the twenty before", "[progress]") {
  std::vector<store::Graded> games(30, graded_with(10, {{"parity", 1}}));
  games.insert(games.end(), 20, graded_with(50, {{"mobility", 0.4}}));
  games.insert(games.end(), 10, graded_with(90, {{"mobility", 0.1}, {"x-square", 0.2}, {"x-square", 0.3}}));
  games.insert(games.end(), 10, graded_with(70, {{"mobility", 0.1}}));
  const Habits habits = habits_of(games);
  CHECK(habits.games == 20);
  CHECK(
      (habits.phases[0].percent() == 80.0 && habits.phases_before[0].percent() == 50.0 && !habits.phases[2].percent()));
  REQUIRE(habits.costliest.size() == 2);
  CHECK(code_of(habits.costliest[0].kind) == "x-square");
  CHECK((habits.costliest[0].cost == Approx(0.25) && habits.costliest[0].before == 0.0));
  CHECK((habits.costliest[1].cost == Approx(0.1) && *habits.costliest[1].before == Approx(0.4)));

  const Habits few = habits_of(std::span(games).first(5));
  CHECK((few.games == 5 && few.costliest.at(0).cost == Approx(1) && !few.costliest.at(0).before));
  CHECK(habits_of({}).costliest.empty());
}

}  // namespace parlour
