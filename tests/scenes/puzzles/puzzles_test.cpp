#include "library/household.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "scenes/puzzles/solver.hpp"
#include "scenes/screens/puzzles/shelves.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using ui::Key;

void read_well_at_every_size(Rig& rig) {
  for (const platform::PixelSize size : kWindowSizes) {
    rig.resize(size);
    rig.frame(ui::Time(300));
    CAPTURE(rig.scene(), size.width, size.height);
    CHECK_THAT(rig.layout_faults(), Catch::Matchers::Equals(std::vector<std::string>{}));
  }
  rig.resize(kWindowSizes.front());
}

void go_to(Rig& rig, const scenes::Route& route) {
  show_title(rig.house);
  rig.frame();
  rig.house.go(route);
  rig.settle();
}

void choose(Rig& rig, std::string_view id) {
  rig.frame(ui::motion::kDoubleClick * 2);
  rig.click_on(id);
  rig.settle();
}

std::string puzzle_moves(Rig& rig) { return joined(puzzle_board(rig).shown().record().moves.line(), " "); }

Move cell_named(Rig& rig, std::string_view name) {
  return *puzzle_board(rig).shown().position().notation().parse(name);
}

/// The member plays O, and loses to a fork that c1 allows.
void lose_to_a_fork(Rig& rig, const Player& member) {
  Record record{
      .game = {"tictactoe"}, .moves = split("a1 b2 c3 c1 a3 a2 b3"), .players = {{"", Character{{3}}}, member}};
  record.from_start = true;
  rig.library.save(rig.library.new_key(), checked(record));
}

void wait_for_reviews(Rig& rig) {
  rig.until([&] { return rig.heard("progress reviewed"); });
  rig.settle();
}

}  // namespace

TEST_CASE("a puzzle is played to its end, and a wrong move on the way is taken back alone", "[puzzles]") {
  Rig rig(0);
  go_to(rig, scenes::route::Puzzles{.resume = true});
  rig.control('g');
  rig.settle();
  REQUIRE(rig.heard("puzzle gomoku 1"));
  CHECK(try_move(rig, cell_named(rig, "e11")) == "turn black");
  CHECK(rig.library.practice().progress(PuzzleShelf::Gomoku).solved.empty());
  const std::string before = puzzle_moves(rig);
  CHECK(try_move(rig, cell_named(rig, "o1")) == "puzzle failed");
  CHECK(rig.shows("Not that one"));
  read_well_at_every_size(rig);
  choose(rig, "Try again");
  CHECK(puzzle_moves(rig) == before);
  CHECK(solve_puzzle(rig) == 1);
  CHECK(puzzle_board(rig).shown().outcome() == Outcome{Side::First});
  read_well_at_every_size(rig);

  const PuzzleProgress progress = rig.library.practice().progress(PuzzleShelf::Gomoku);
  CHECK(progress.solved == std::set{PuzzleId{0}});
  CHECK(progress.rating() < PuzzleProgress{}.rating());
  rig.press(Key::Enter);
  rig.press(Key::Escape);
  rig.type("p");
  rig.control('g');
  rig.settle();
  CHECK((rig.shows("Puzzle 2 ") && rig.shows("1 puzzle solved")));
}

TEST_CASE("only a first try is rated, and a look at the answer is a miss", "[puzzles]") {
  Rig rig(0);
  const auto rating = [&] { return rig.library.practice().progress(PuzzleShelf::Othello).rating(); };
  go_to(rig, scenes::route::Puzzles{.resume = true});
  CHECK(solve_puzzle(rig) > 1);
  const int first = rating();
  CHECK(first > PuzzleProgress{}.rating());
  CHECK(rig.heard("puzzle-rating othello " + std::to_string(first)));
  rig.press(Key::PageDown);
  rig.press(Key::PageUp);
  CHECK(solve_puzzle(rig) > 1);
  CHECK(rating() == first);
  rig.press(Key::PageDown);
  rig.control('h');
  rig.settle();
  CHECK(rig.shows("The best move is a8"));
  CHECK(solve_puzzle(rig) > 1);
  CHECK(rating() < first);
}

TEST_CASE("today's puzzle waits for each member until they have solved it", "[puzzles]") {
  Rig rig(0);
  rig.library.household().play_as({"Ann"});
  go_to(rig, scenes::route::Puzzles{});
  read_well_at_every_size(rig);
  choose(rig, "tictactoe");
  choose(rig, "daily");
  const std::string todays = puzzle_moves(rig);
  CHECK(rig.library.practice().daily_waits());
  CHECK(solve_puzzle(rig) > 0);
  CHECK_FALSE(rig.library.practice().daily_waits());
  choose(rig, "Next puzzle");
  CHECK(puzzle_moves(rig) != todays);
  choose(rig, "back");
  CHECK(rig.shows("Another comes tomorrow"));

  rig.library.household().play_as({"Bo"});
  CHECK(rig.library.practice().daily_waits());
  go_to(rig, scenes::route::Puzzles{GameId{"tictactoe"}});
  rig.press(Key::Enter);
  rig.settle();
  CHECK(puzzle_moves(rig) == todays);
}

TEST_CASE("a rush lasts three minutes from the first move, less ten seconds a miss, and keeps the best", "[puzzles]") {
  Rig rig(0);
  go_to(rig, scenes::route::Puzzles{GameId{"gomoku"}});
  choose(rig, "rush");
  rig.wait(5s);
  CHECK(rig.shows("3:00"));
  const ui::Time began = rig.stage.now();
  for (int puzzle = 0; puzzle < 2; ++puzzle) {
    CHECK(solve_puzzle(rig) > 0);
    rig.press(ui::Key::Enter);  // A hurried one must not leave the rush.
    rig.wait(1s);
  }
  std::vector<Move> others = puzzle_board(rig).shown().position().legal_moves();
  std::erase(others, best_move(rig));
  CHECK(try_move(rig, others.front()) == "puzzle failed");
  rig.until([&] { return rig.heard("rush over 2"); });
  CHECK(std::chrono::abs(rig.stage.now() - began - 170s) < 300ms);
  CHECK((rig.shows("A new best!") && rig.heard("note A new best! 2 puzzles solved.")));
  read_well_at_every_size(rig);
  const PuzzleProgress progress = rig.library.practice().progress(PuzzleShelf::Gomoku);
  CHECK((progress.best_rush == 2 && progress.tries.empty()));

  choose(rig, "again");
  CHECK(solve_puzzle(rig) > 0);
  rig.wait(181s);
  CHECK((rig.heard("rush over 1") && rig.shows("Your best is 2.")));
  CHECK_FALSE(rig.stage.next_turn());
}

TEST_CASE("every puzzle of a shelf has a picture to click", "[puzzles]") {
  Rig rig(0);
  go_to(rig, scenes::route::Puzzles{});
  choose(rig, "renju");
  choose(rig, "any");
  read_well_at_every_size(rig);
  std::set<std::string> offered;
  for (const char grade : std::string("12345")) {
    rig.type({&grade, 1});
    for (bool more = true; more; rig.press(Key::PageDown)) {
      for (const ui::Control& control : rig.stage.top()->controls()) {
        if (control.id.starts_with("puzzle")) offered.insert(control.id);
        if (control.id == "later") more = control.why_not.empty();
      }
    }
  }
  const std::vector<Puzzle> shelf = scenes::read_shelf(PuzzleShelf::Renju);
  CHECK(offered.size() == shelf.size());

  rig.type("1t");
  const auto controls = rig.stage.top()->controls();
  const std::string id =
      std::ranges::find_if(controls, [](const auto& each) { return each.id.starts_with("puzzle"); })->id;
  choose(rig, id);
  CHECK(rig.heard("puzzle renju " + id.substr(6)));
  CHECK(puzzle_moves(rig) == joined(shelf.at(std::stoul(id.substr(6)) - 1).game().record().moves.line(), " "));
}

TEST_CASE("a new player's progress page has something in every place", "[progress]") {
  Rig rig(0);
  go_to(rig, scenes::route::Progress{});
  for (const char* game : {"blackjack", "othello", "gomoku", "tictactoe"}) {
    choose(rig, game);
    CAPTURE(game);
    CHECK((rig.shows("Worth practising") && rig.shows("Medals")));
    read_well_at_every_size(rig);
    choose(rig, "practise3");
    CHECK(rig.scene() == (game == std::string("blackjack") ? "drill" : "puzzles"));
    rig.press(Key::Escape);
    rig.settle();
  }
}

TEST_CASE("the progress page reviews older games, and Practise serves one's own position first", "[progress]") {
  Rig rig(0);
  rig.library.household().play_as({"Ann"});
  lose_to_a_fork(rig, {"Ann"});
  go_to(rig, scenes::route::Progress{GameId{"tictactoe"}});
  wait_for_reviews(rig);
  const ReasonKind fork = kind_with_code("fork-allowed").value();
  // A draw thrown away is half of a win.
  CHECK((rig.shows(Phrase(title_of(fork)).english()) && rig.shows("50 points a game") && rig.shows("1 game")));
  read_well_at_every_size(rig);

  choose(rig, "practise1");
  CHECK(rig.shows("In your game you played c1 here."));
  CHECK(try_move(rig, cell_named(rig, "c1")) == "puzzle failed");
  choose(rig, "Try again");
  CHECK(try_move(rig, cell_named(rig, "b1")) == "puzzle solved");
  choose(rig, "Next puzzle");
  const PuzzleId next = rig.library.practice().progress(PuzzleShelf::TicTacToe).open.value();
  CHECK(std::ranges::count(scenes::read_shelf(PuzzleShelf::TicTacToe).at(static_cast<std::size_t>(next)).kinds, fork) ==
        1);

  rig.library.household().play_as({"Bo"});
  go_to(rig, scenes::route::Progress{GameId{"tictactoe"}});
  CHECK((rig.shows("No games yet") && !rig.shows("points a game")));
}

TEST_CASE("the progress page shows chips only to those who may bet", "[progress]") {
  const bool betting = GENERATE(true, false);
  Rig rig(0);
  rig.start("blackjack", {}, "bet:10");
  Profile profile = rig.library.household().profile({});
  profile.betting = betting;
  rig.library.household().keep(profile);
  go_to(rig, scenes::route::Progress{GameId{"blackjack"}});
  CHECK(rig.shows("chips") == betting);
}

}  // namespace parlour::test
