#include "scenes/screens/library/folder.hpp"
#include "scenes/screens/library/library_scene.hpp"

#include "library/settings.hpp"
#include "scenes/rig.hpp"
#include "scenes/routes.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::test {
namespace {

using ui::Key;
using MoveLists = std::vector<std::string>;

constexpr std::string_view kLongName = "Wolfgang Amadeus Theophilus Mozart von Salzburg und Wien";

void store_game(Rig& rig, const std::string& game, std::string_view moves, const std::string& first = "Ann",
                const std::string& second = "Bo") {
  const Game& entry = find_game(game);
  Record record{
      .game = {game}, .moves = entry.split_moves(moves), .players = {{first}, {second}}, .date = "2024-03-09"};
  rig.library.save(rig.library.new_key(), entry.check(std::move(record)));
}

MoveLists stored_moves(Rig& rig) {
  MoveLists games;
  for (const auto& game : rig.library.list({}, {0, 100})) games.push_back(joined(game.entry.record.moves.line(), " "));
  return games;
}

void go_to_library(Rig& rig) {
  test::show_title(rig.house);
  rig.frame();
  rig.type("g");
  rig.settle();
}

void stroke(Rig& rig, Key key, int times = 1) {
  for (int i = 0; i < times; ++i) rig.press(key);
  rig.settle();
}

void write(Rig& rig, std::string_view text) {
  rig.type(text);
  rig.settle();
}

void command(Rig& rig, char letter) {
  rig.control(letter);
  rig.settle();
}

}  // namespace

TEST_CASE("the library shows each game's players, date and result", "[library]") {
  Rig rig(0);
  go_to_library(rig);
  CHECK(rig.shows("No games yet"));
  store_game(rig, "tictactoe", "a1 b1 a2 b2 a3");
  store_game(rig, "othello", "f5 d6", "Cy", "山田");
  go_to_library(rig);
  for (const char* words : {"Tic-tac-toe · 9 Mar 2024", "X won", "Ann", "山田", "Unfinished"}) CHECK(rig.shows(words));
}

TEST_CASE("a card and the viewer tell of a resignation, a loss on time and a games night", "[library]") {
  const auto [cause, on_the_card] = GENERATE(std::tuple{Ending::Cause::Resigned, "White resigned"},
                                             std::tuple{Ending::Cause::Time, "Black won on time"});
  Rig rig(0);
  Record record{.game = {"othello"}, .moves = {"f5"}, .players = {{"Ann"}, {"Bo"}}, .date = "2024-03-09"};
  record.ending = Ending::lost_by(Seat::Two, cause);
  record.night.emplace();
  rig.library.save(rig.library.new_key(), find_game("othello").check(record));
  go_to_library(rig);
  CHECK((rig.shows(on_the_card) && rig.shows("Games night")));
  CHECK(
      rig.heard("focus Othello · 9 Mar 2024 · Games night · Ann 4 · Bo 1 · " + std::string(on_the_card) + " · 1 move"));
  stroke(rig, Key::Enter);
  CHECK((rig.scene() == "viewer" && rig.shows(on_the_card)));
  CHECK(rig.find("play").why_not.empty());  // The board is not played out, so a copy can go on.

  stroke(rig, Key::Left);
  stroke(rig, Key::Enter);
  write(rig, "d3\n");
  const Record played_on = rig.library.list({}, {0, 1}).front().entry.record;
  CHECK((joined(played_on.moves.line(), " ") == "d3" && !played_on.finished() && !played_on.night));
}

TEST_CASE("the library narrows to a game and to a player", "[library]") {
  Rig rig(0);
  store_game(rig, "othello", "f5", "Ann", "Bo");
  store_game(rig, "gomoku", "h8", "Cy", "Bo");
  store_game(rig, "gomoku", "h8", "Di", "Ed");
  go_to_library(rig);
  write(rig, "bo");
  CHECK(rig.shows("2 games"));
  rig.click_on("gomoku");
  rig.settle();
  CHECK((rig.shows("Cy") && !rig.shows("Ann") && !rig.shows("Di")));
  stroke(rig, Key::Escape);
  CHECK(rig.shows("Di"));
  stroke(rig, Key::Escape);
  CHECK(rig.scene() == "title");
}

TEST_CASE("every game of a long list is reached by the arrows and by pages", "[library]") {
  Rig rig(0);
  for (int i = 0; i < 40; ++i) store_game(rig, "othello", "f5", "Name " + std::to_string(i) + ".");
  go_to_library(rig);
  stroke(rig, Key::PageDown);
  CHECK((rig.shows("13 to 24") && rig.shows("Name 27.") && !rig.shows("Name 28.")));
  stroke(rig, Key::Home);
  for (int i = 39; i >= 0; --i) {
    stroke(rig, Key::Enter);
    REQUIRE(rig.shows("Name " + std::to_string(i) + "."));
    stroke(rig, Key::Escape);
    stroke(rig, Key::Right);
  }
}

TEST_CASE("deleted games come back in their places", "[library]") {
  Rig rig(0);
  for (const char* move : {"f5", "d3", "c4"}) store_game(rig, "othello", move);
  go_to_library(rig);
  stroke(rig, Key::Right);
  stroke(rig, Key::Delete, 2);
  CHECK(stored_moves(rig) == MoveLists{"c4"});
  command(rig, 'z');
  command(rig, 'z');
  CHECK(stored_moves(rig) == MoveLists{"c4", "d3", "f5"});
  CHECK(rig.shows("3 games"));
}

TEST_CASE("the viewer steps with motion, scrubs, and replays by itself", "[library]") {
  Rig rig;
  store_game(rig, "othello", "f5 d6 c3 d3 c4 f4");
  go_to_library(rig);
  stroke(rig, Key::Enter);
  stroke(rig, Key::Left, 2);
  CHECK(rig.shows("Move 4 of 6"));
  rig.press(Key::Right);
  rig.frame();
  CHECK(rig.heard("view 5 c4"));
  CHECK(rig.stage.top()->timeline().busy());

  rig.click(rig.find("scrubber").rect.at(0.01F, 0.5F));
  rig.settle();
  CHECK(rig.shows("The start"));
  rig.type(" ");
  for (int second = 0; second < 7; ++second) rig.frame(std::chrono::seconds(1));
  CHECK((rig.heard("view 1 f5") && rig.shows("Move 6 of 6") && rig.find("replay").label.english() == "Replay"));
}

TEST_CASE("a stored game is reviewed from the viewer", "[library]") {
  Rig rig(0);
  store_game(rig, "tictactoe", "a1 b1 a2 b2 a3");
  go_to_library(rig);
  stroke(rig, Key::Enter);
  command(rig, 'r');
  CHECK(rig.scene() == "review");
}

TEST_CASE("playing on from an earlier move is a new game, and from the last move the same one", "[library]") {
  Rig rig(0);
  store_game(rig, "othello", "f5 d6 c3");
  go_to_library(rig);
  stroke(rig, Key::Enter, 2);
  write(rig, "d3");
  stroke(rig, Key::Enter);
  CHECK(stored_moves(rig) == MoveLists{"f5 d6 c3 d3"});

  go_to_library(rig);
  stroke(rig, Key::Enter);
  stroke(rig, Key::Left, 3);
  stroke(rig, Key::Enter);
  REQUIRE(rig.scene() == "confirm");
  stroke(rig, Key::Enter);
  write(rig, "f6");
  stroke(rig, Key::Enter);
  CHECK(stored_moves(rig) == MoveLists{"f5 f6", "f5 d6 c3 d3"});
  CHECK(rig.library.list({}, {0, 1}).front().entry.record.assistance.undo);
  CHECK_FALSE(rig.library.list({}, {1, 1}).front().entry.record.assistance.undo);
}

TEST_CASE("a Blackjack sitting is stepped through, and played on from an earlier decision", "[library]") {
  Rig rig(0);
  const Record record{.game = {"blackjack"}, .options = {{"cards", "Th 9s Kc Td 5h"}}, .moves = {"bet:25", "stand"}};
  rig.library.save(rig.library.new_key(), find_game("blackjack").check(record));
  go_to_library(rig);
  stroke(rig, Key::Enter);
  CHECK(rig.shows("Move 2 of 2 · stand · chips in hand: 1,025"));
  stroke(rig, Key::Home);
  stroke(rig, Key::Right);
  CHECK(rig.shows("Move 1 of 2 · bet 25 · chips in hand: 975"));
  stroke(rig, Key::Enter, 2);
  write(rig, "h");
  CHECK(stored_moves(rig) == MoveLists{"bet:25 hit", "bet:25 stand"});
}

TEST_CASE("statistics count each name and lead to that player's games", "[library]") {
  Rig rig(0);
  for (const char* rival : {"Bo", "Bo", "Cy"}) store_game(rig, "tictactoe", "a1 b1 a2 b2 a3", "Ann", rival);
  go_to_library(rig);
  command(rig, 't');
  CHECK(rig.shows("Head to head: Ann"));
  stroke(rig, Key::Down);
  CHECK(rig.shows("Head to head: Bo"));
  CHECK(rig.heard("focus Bo: 0 won, 0 drawn, 2 lost."));
  stroke(rig, Key::Enter);
  CHECK((rig.scene() == "library" && rig.shows("2 games")));
}

TEST_CASE("saving asks before it replaces a file", "[library]") {
  const Scratch folder;
  folder.write("old.txt", "precious");
  Rig rig(0);
  rig.library.settings().set(Section::Files, "folder", folder.path().string());
  rig.start("othello", {}, "f5 d6", {"human", "human"});
  command(rig, 's');
  write(rig, "old");
  rig.click_on(".txt");
  stroke(rig, Key::Enter);
  REQUIRE(rig.scene() == "confirm");
  stroke(rig, Key::Escape);
  CHECK(folder.read("old.txt") == "precious");
  stroke(rig, Key::Enter, 2);
  CHECK(folder.read("old.txt") == "f5d6\n");
  CHECK(rig.scene() == "othello");

  command(rig, 's');
  write(rig, "game.psq");
  stroke(rig, Key::Enter);
  CHECK((rig.scene() == "save" && rig.shows(".psq cannot hold this Othello game")));
}

TEST_CASE("opening finds a file by part of its name, and says what is wrong with a bad one", "[library]") {
  const Scratch folder;
  std::filesystem::create_directory(folder / "club");
  folder.write("club/final.sgf", "(;GM[4];B[hh];W[ig]C[a note])");
  folder.write("club/bad.txt", "f5 f5");
  folder.write("club/many.txt", "f5d6c3\nf5f6e6");
  Rig rig(0);
  rig.library.settings().set(Section::Files, "folder", folder.path().string());
  rig.start("othello");
  const auto open = [&](std::string_view typed) {
    if (rig.scene() != "open") command(rig, 'o');
    rig.press({.key = Key::Backspace, .control = true});
    write(rig, typed);
    stroke(rig, Key::Enter);
  };
  open("club");
  CHECK(rig.heard("folder " + scenes::short_path(folder / "club")));
  stroke(rig, Key::Down, 2);
  CHECK(rig.heard("focus final.sgf"));
  open("bad");
  CHECK(rig.shows("move 2: f5 is occupied"));
  for (int times = 0; times < 2; ++times) open("FIN");
  REQUIRE(rig.scene() == "confirm");
  stroke(rig, Key::Enter);
  CHECK(rig.scene() == "gomoku");
  CHECK_FALSE(rig.library.list({}, {0, 1}).at(0).entry.record.moves.is_bare());
  CHECK(stored_moves(rig) == MoveLists{"h8 i9"});
  open((folder / "club/many.txt").string());
  rig.until([&] { return rig.shows("Added 2 games"); });
  CHECK((rig.scene() == "library" && rig.shows("many") && stored_moves(rig).size() == 3));
}

TEST_CASE("the library and the picker read well at every size", "[library]") {
  const Scratch folder;
  for (int i = 0; i < 40; ++i) folder.write("game " + std::to_string(i) + ".sgf", "");
  Rig rig(0, GENERATE(from_range(kWindowSizes)));
  rig.library.settings().set(Section::Files, "folder", folder.path().string());
  for (int i = 0; i < 5; ++i) {
    store_game(rig, "blackjack", "bet:10");
    store_game(rig, "gomoku", "h8 i9 h9 i10 h10 i11 h11 i12 h12", "Ann " + std::to_string(i));
    store_game(rig, "othello", "f5 d6 c3");
    store_game(rig, "tictactoe", "a1 b1 a2 b2 a3", std::string(kLongName));
  }
  const auto check = [&](std::string_view scene) {
    CHECK(rig.scene() == scene);
    CHECK_THAT(rig.layout_faults("Wolfgang"), Catch::Matchers::Equals(std::vector<std::string>{}));
  };
  go_to_library(rig);
  check("library");
  command(rig, 't');
  check("statistics");
  stroke(rig, Key::Escape);
  command(rig, 'o');
  check("open");
  stroke(rig, Key::Escape);
  stroke(rig, Key::Right);
  stroke(rig, Key::Enter);
  stroke(rig, Key::Left);
  check("viewer");
  command(rig, 's');
  check("save");
  stroke(rig, Key::Escape, 2);
  stroke(rig, Key::Right, 2);
  stroke(rig, Key::Enter);
  CHECK(rig.shows("chips in hand"));
  check("viewer");
}

}  // namespace parlour::test
