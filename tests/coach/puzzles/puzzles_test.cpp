#include <set>

#include "coach/game_line.hpp"
#include "coach/puzzles/choice.hpp"
#include "coach/puzzles/plain_solvers.hpp"
#include "coach/puzzles/referee.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"
#include "support/scratch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

std::vector<Puzzle> shipped(PuzzleShelf shelf) {
  return read_puzzles(source_folder() / "assets/puzzles" / (std::string(name_of(shelf, kShelves)) + ".tsv"));
}

template <class Wanted>
std::vector<Puzzle> sample_of(PuzzleShelf shelf, std::size_t count, const Wanted& wanted) {
  std::vector<Puzzle> puzzles = shipped(shelf);
  std::erase_if(puzzles, std::not_fn(wanted));
  Random(Seed{18}).shuffle(puzzles);
  REQUIRE(puzzles.size() >= count);
  puzzles.resize(count);
  return puzzles;
}

Move first_answer(const Puzzle& puzzle, const Position& position) {
  return position.notation().parse(puzzle.answers.front()).value();
}

/// The rows as seen by the side to move, in the least of the board's eight turns and mirrors.
std::vector<std::string> least_view(const Position& position) {
  std::vector<std::string> rows = rows_of(diagram_of(position));
  for (std::string& row : rows) {
    for (char& cell : row) cell = cell == '.' ? '.' : (cell == 'X') == (position.to_move() == Side::First) ? '+' : '-';
  }
  std::vector<std::string> least = rows;
  for (int step = 0; step < 8; ++step) {
    if (step % 2 == 0) std::ranges::reverse(rows);
    for (std::size_t y = 0; step % 2 == 1 && y < rows.size(); ++y) {
      for (std::size_t x = 0; x < y; ++x) std::swap(rows[y][x], rows[x][y]);
    }
    least = std::min(least, rows);
  }
  return least;
}

}  // namespace

TEST_CASE("over 2,000 puzzles ship, no two alike, with some for a small child in each game", "[puzzles]") {
  std::set<std::vector<std::string>> views;
  std::size_t count = 0;
  for (const auto& [name, shelf] : kShelves) {
    const std::vector<Puzzle> puzzles = shipped(shelf);
    CAPTURE(name);
    for (const Puzzle& puzzle : puzzles) {
      const BoardGame game = puzzle.game();
      views.insert(least_view(game.position()));
      REQUIRE(shelf_of(game.record().game, game.record().options) == shelf);
      REQUIRE(puzzle.rating >= 300);
    }
    count += puzzles.size();
    CHECK((shelf == PuzzleShelf::Renju || std::ranges::count(puzzles, kStarter, &Puzzle::grade) >= 50));
  }
  CHECK(count > 2000);
  CHECK(views.size() == count);
  CHECK(std::ranges::count(shipped(PuzzleShelf::Othello), Goal::Best, &Puzzle::goal) >= 300);
  CHECK(std::ranges::count(shipped(PuzzleShelf::Renju), PuzzleTheme::Forbidden, &Puzzle::theme) >= 50);
}

TEST_CASE("release 1.0's puzzles keep their ids", "[puzzles]") {
  // The fingerprints are of that release's files.
  for (const auto& [shelf, released] :
       {std::pair{PuzzleShelf::Othello, "10960446442792248890"}, {PuzzleShelf::Gomoku, "7778545536640087466"}}) {
    const std::vector<Puzzle> puzzles = shipped(shelf);
    std::string positions;
    for (const Puzzle& puzzle : std::span(puzzles).first(150)) positions += puzzle.position + "\n";
    CHECK(fingerprint(positions) == released);
  }
}

TEST_CASE("in endings and at tic-tac-toe the referee takes just the moves that a plain search does",
          "[puzzles][slow]") {
  const PuzzleShelf shelf = GENERATE(PuzzleShelf::Othello, PuzzleShelf::TicTacToe);
  int other_ways = 0;
  for (const Puzzle& puzzle : sample_of(shelf, 40, [](const Puzzle& each) { return each.goal != Goal::Best; })) {
    const BoardGame game = puzzle.game();
    const int wanted = puzzle.goal == Goal::Win ? 1 : 0;
    CAPTURE(puzzle_line(puzzle));
    PositionPtr position = game.position_after(game.plies().size());
    REQUIRE(plain_result(*position) == wanted);
    for (std::optional<Task> task = first_task(puzzle, position->notation()); task;) {
      Move chosen = task->answers.front();
      for (const Move move : position->legal_moves()) {
        const bool right = -plain_result(*position->after(move).position) == wanted;
        REQUIRE(rule_on(*task, *position, move).right == right);
        if (right && move != task->answers.front()) chosen = move;
      }
      other_ways += chosen != task->answers.front() ? 1 : 0;
      const Ruling ruling = rule_on(*task, *position, chosen);
      REQUIRE(ruling.right);
      position = position->after(chosen).position;
      for (const Move move : ruling.defence) position = position->after(move).position;
      task = ruling.next;
    }
    CHECK(position->outcome() == (wanted == 1 ? Outcome{game.position().to_move()} : Outcome{}));
  }
  CHECK(other_ways > 5);
}

TEST_CASE("a plain search by threats proves Gomoku's and Renju's puzzles again", "[puzzles][slow]") {
  const PuzzleShelf shelf = GENERATE(PuzzleShelf::Gomoku, PuzzleShelf::Renju);
  const auto by_threats = [](const Puzzle& each) {
    return each.goal == Goal::Win && each.grade <= 3 && each.theme != PuzzleTheme::LookAhead;
  };
  for (const Puzzle& puzzle : sample_of(shelf, 25, by_threats)) {
    const BoardGame game = puzzle.game();
    const PositionPtr next = game.position().after(first_answer(puzzle, game.position())).position;
    CAPTURE(puzzle_line(puzzle));
    CHECK((next->outcome() == Outcome{game.position().to_move()} ||
           PlainFives(*next, shelf == PuzzleShelf::Renju).loses(next->to_move(), puzzle.grade + 1)));
  }
}

TEST_CASE("where Gomoku must be defended, every move but the answers loses", "[puzzles][slow]") {
  for (const Puzzle& puzzle :
       sample_of(PuzzleShelf::Gomoku, 8, [](const Puzzle& each) { return each.goal == Goal::Defend; })) {
    const BoardGame game = puzzle.game();
    for (const Move move : game.position().legal_moves()) {
      const PositionPtr next = game.position().after(move).position;
      const std::string text = next->notation().text(move);
      CAPTURE(puzzle_line(puzzle), text);
      const bool soon_lost = PlainFives(*next, false).wins(next->to_move(), 2);
      const bool is_answer = std::ranges::count(puzzle.answers, text) > 0;
      // A block at the wrong end loses too slowly for the plain search.
      CHECK((is_answer ? !soon_lost : soon_lost || next->make_engine()->solve(*next, {}).proof == Proof::Win));
    }
  }
}

TEST_CASE("a middle game's answer is still clearly the best at a depth that did not choose it", "[puzzles][slow]") {
  for (const Puzzle& puzzle :
       sample_of(PuzzleShelf::Othello, 15, [](const Puzzle& each) { return each.goal == Goal::Best; })) {
    const BoardGame game = puzzle.game();
    const auto ranked = game.position().make_engine()->rank_moves(game.position(), {.depth = 11}, 2);
    CAPTURE(puzzle_line(puzzle));
    CHECK(ranked[0].move == first_answer(puzzle, game.position()));
    CHECK(ranked[0].score - ranked[1].score >= kClearMargin - 2);
  }
}

TEST_CASE("in Gomoku another winning move counts, and a wrong one comes with its refutation", "[puzzles]") {
  // Each side has an open three.
  const Puzzle puzzle{"gomoku\t\th8 c2 i8 c3 j8 c4", {"g8"}};
  const BoardGame game = puzzle.game();
  const Notation notation = game.position().notation();
  const auto ruling = [&](const char* move) {
    return rule_on(first_task(puzzle, notation), game.position(), *notation.parse(move));
  };
  const Ruling other_way = ruling("k8");
  REQUIRE((other_way.right && other_way.next));
  const std::set ends{notation.text(other_way.defence.at(0)), notation.text(other_way.next->answers.at(0))};
  CHECK(ends == std::set<std::string>{"g8", "l8"});
  const Ruling wrong = ruling("o15");
  CHECK((!wrong.right && wrong.judgement->played.loses() && wrong.judgement->reason));
}

TEST_CASE("the daily puzzle follows the date alone, and none comes twice in nine months", "[puzzles]") {
  const std::vector<Puzzle> shelf = shipped(GENERATE(PuzzleShelf::Othello, PuzzleShelf::Gomoku));
  const Day first(std::chrono::year(2027) / 1 / 1);
  std::set<PuzzleId> met;
  for (Day day = first; day < first + std::chrono::days(274); day += std::chrono::days(1))
    met.insert(daily_puzzle(shelf, day).id);
  CHECK(met.size() == 274);
}

TEST_CASE("days run on until one is missed", "[puzzles]") {
  const Day today(std::chrono::year(2028) / 3 / 1);
  const std::set days{Day(std::chrono::year(2028) / 2 / 26), today - std::chrono::days(2),
                      today - std::chrono::days(1)};
  CHECK(days_running(days, today) == 2);
  CHECK(days_running(days, today - std::chrono::days(1)) == 2);
  CHECK(days_running(days, today + std::chrono::days(1)) == 0);
}

TEST_CASE("a player's rating finds their strength, with puzzles that they mostly solve", "[puzzles]") {
  const int strength = GENERATE(500, 1300);
  const std::vector<Puzzle> shelf = shipped(PuzzleShelf::Gomoku);
  Random random(Seed{3});
  PuzzleProgress progress;
  CHECK(by_fitness(shelf, progress, random).front().grade == kStarter);
  int solved = 0;
  for (int turn = 0; turn < 60; ++turn) {
    const Puzzle next = by_fitness(shelf, progress, random).front();
    const bool clean = random.fraction() < 1 / (1 + std::pow(10, (next.rating - strength) / 400.0));
    REQUIRE(progress.tries.insert({next.id, {Stamp(turn * 1s), next.rating, clean}}).second);
    solved += clean && turn >= 20 ? 1 : 0;
  }
  CHECK(std::abs(progress.rating() - strength) < 150);
  CHECK((solved >= 20 && solved <= 33));
}

TEST_CASE("a rush climbs from the starters, and repeats nothing", "[puzzles]") {
  Random random(Seed{1});
  const std::vector<Puzzle> order = rush_order(shipped(PuzzleShelf::Othello), random);
  std::set<PuzzleId> ids;
  for (const Puzzle& each : order) ids.insert(each.id);
  CHECK(ids.size() == order.size());
  CHECK(order.at(0).grade == kStarter);
  CHECK((order.at(0).rating < order.at(10).rating && order.at(10).rating < order.at(30).rating));
}

TEST_CASE("a damaged line of a shelf is named", "[puzzles]") {
  const Scratch folder;
  const std::string sound = puzzle_line(shipped(PuzzleShelf::TicTacToe).front()) + "\n";
  for (const std::string& second : {sound, std::string("1\t0\ta1\n"), std::string("\n")}) {
    folder.write("a.tsv", sound + second);
    CHECK_THROWS_WITH(read_puzzles(folder / "a.tsv"), Catch::Matchers::EndsWith("line 2 is not a puzzle"));
  }
  CHECK_THROWS_AS((Puzzle{"tictactoe\t\ta1", {"a1"}}.game()), InputError);
}

}  // namespace parlour::test
