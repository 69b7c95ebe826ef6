#include "scenes/rig.hpp"
#include "scenes/screens/board/board_scene.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using ui::Key;
using ui::Time;

scenes::BoardScene& board_of(Rig& rig) { return dynamic_cast<scenes::BoardScene&>(*rig.stage.top()); }
std::string moves_of(Rig& rig) { return joined(board_of(rig).record().moves.line(), " "); }
void click_cell(Rig& rig, Cell cell) { rig.click(board_of(rig).geometry().centre(cell)); }

std::ptrdiff_t sprites_of(const Rig& rig, std::string_view art) {
  return std::ranges::count_if(rig.drawing, [&](const ui::Item& item) {
    const auto* const sprite = std::get_if<ui::Sprite>(&item);
    return sprite && sprite->art == art && sprite->tint == ui::colour::kWhite && sprite->size.x > 50;
  });
}

}  // namespace

TEST_CASE("nine hot-seat clicks 60 ms apart are nine moves") {
  Rig rig;
  rig.start("gomoku");
  for (int i = 0; i < 9; ++i) {
    click_cell(rig, {i, 14});
    rig.frame(Time(60));
  }
  CHECK(moves_of(rig) == "a1 b1 c1 d1 e1 f1 g1 h1 i1");
}

TEST_CASE("the rules move first and the discs turn after them") {
  Rig rig;
  rig.start("othello");
  rig.type("f5\n");
  rig.frame(Time(16));
  CHECK(rig.heard("move black f5"));
  CHECK(sprites_of(rig, "pieces/disc-white") == 2);
  CHECK(rig.stage.next_turn());
  rig.frame(Time(400));
  CHECK(sprites_of(rig, "pieces/disc-white") == 1);
  CHECK(sprites_of(rig, "pieces/disc-black") == 4);
  CHECK_FALSE(rig.stage.next_turn());
}

TEST_CASE("with reduced motion a move appears at once") {
  Rig rig(0);
  rig.start("othello");
  rig.type("5 F\n");
  rig.frame();
  CHECK(sprites_of(rig, "pieces/disc-black") == 4);
  CHECK_FALSE(rig.stage.next_turn());
}

TEST_CASE("a refused move says why, and the turn stays") {
  Rig rig;
  rig.start("othello");
  const auto [typed, line, words] = GENERATE(
      table<std::string, std::string, std::string>({{"d4", "refused d4 occupied", "d4 is occupied."},
                                                    {"a1", "refused a1 no-flips", "a1 turns no disc."},
                                                    {"j9", "refused j9 off-board", "j9 is off the board."},
                                                    {"hello", "refused hello unreadable", "'hello' is not a move"}}));
  rig.type(typed + "\n");
  rig.frame();
  CHECK(rig.heard(line));
  CHECK(rig.shows(words));
  CHECK(moves_of(rig).empty());
}

TEST_CASE("with labels from zero, typed cells follow the labels") {
  Rig rig;
  rig.house.labels = scenes::Labels::FromZero;
  rig.start("gomoku");
  rig.type("0 A\n");
  rig.frame();
  CHECK(moves_of(rig) == "a15");
  CHECK(rig.shows("a0"));
}

TEST_CASE("tic-tac-toe's digits are a keypad, unless a cell is being typed") {
  Rig rig;
  rig.start("tictactoe");
  rig.type("19b2\n");
  CHECK(moves_of(rig) == "a1 c3 b2");
}

TEST_CASE("a held key moves the cursor but never makes a move") {
  Rig rig;
  rig.start("tictactoe");
  rig.press(Key::Enter);
  rig.press({.key = Key::Left, .repeat = true});
  rig.press({.key = Key::Enter, .repeat = true});
  rig.press({.character = U'9', .repeat = true});
  CHECK(moves_of(rig) == "b2");
  rig.type(" ");
  CHECK(moves_of(rig) == "b2 a2");
}

TEST_CASE("the computer waits for the eye, and a click on its turn is dropped") {
  Rig rig;
  rig.start("gomoku", {}, "", {"human", "computer:1"});
  click_cell(rig, {7, 7});
  for (int i = 0; i < 34; ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    rig.frame(Time(10));
  }
  click_cell(rig, {0, 0});
  CHECK(moves_of(rig) == "h8");
  CHECK(rig.shows("Thinking"));
  rig.until([&] { return rig.shows("Your turn"); });
  CHECK(board_of(rig).record().moves.size() == 2);
}

TEST_CASE("a pass is shown before the second move, and stays until then") {
  Rig rig;
  rig.start("othello", {}, "f5 f6 d3 g5 h5 h4 f7");
  rig.type("h6\n");
  rig.frame(Time(60'000));
  CHECK(rig.heard("pass black"));
  CHECK(rig.shows("Black has no move and passes."));
  rig.type("c5\n");
  rig.frame();
  CHECK_FALSE(rig.shows("passes"));
}

TEST_CASE("a new game asks first, drops the computer's thinking, and Ctrl+Z brings the old one back") {
  Rig rig;
  rig.start("othello", {}, "", {"human", "computer:8"});
  rig.type("f5\n");
  rig.frame(Time(100));
  rig.control('n');
  REQUIRE(rig.scene() == "confirm");
  rig.press(Key::Escape);
  CHECK(moves_of(rig) == "f5");
  rig.control('n');
  rig.press(Key::Enter);
  for (int i = 0; i < 10; ++i) rig.frame(Time(500));
  CHECK(moves_of(rig).empty());
  CHECK(sprites_of(rig, "pieces/disc-black") == 2);
  rig.control('z');
  CHECK(moves_of(rig) == "f5");
}

TEST_CASE("a won game is stored as finished, and undo goes on in a copy") {
  Rig rig;
  rig.start("othello", {}, "d3 c3 b3 d2 e1 d6 d7 e3");
  rig.type("f4\n");
  rig.settle();
  CHECK(rig.heard("over black"));
  CHECK(rig.shows("Black wins by 64 discs to 0."));
  CHECK_FALSE(rig.library.to_continue({"othello"}));
  rig.control('z');
  CHECK(rig.scene() == "othello");
  CHECK(rig.library.to_continue({"othello"})->record.moves.size() == 8);
  CHECK(rig.library.list({}, {0, 9}).at(1).entry.record.ending == Ending{Ending::Cause::Board, 0});
}

TEST_CASE("a key cannot dismiss a result that the screen has not shown") {
  Rig rig;
  rig.start("tictactoe");
  rig.type("14253\n\n");
  rig.stage.update();
  REQUIRE(rig.scene() == "result");
  rig.press(Key::Enter);
  CHECK(rig.scene() == "result");
  rig.frame();
  rig.press(Key::Enter);
  CHECK(moves_of(rig).empty());
}

TEST_CASE("the score follows the players through rematches and a change of sides") {
  Rig rig;
  rig.start("tictactoe");
  for (const char* next : {"\n", "s", ""}) {
    rig.type("14253");
    rig.settle();
    rig.type(next);
  }
  CHECK(rig.shows("Player 2 wins"));
  CHECK(rig.shows("Player 1 leads 2–1."));
}

TEST_CASE("what is copied is the game as it now stands, and it pastes back") {
  Rig rig;
  rig.start("othello", {}, "f5 d6");
  rig.control('z');
  rig.type("f6\n");
  rig.control('c');
  CHECK(rig.clipboard == "f5f6");
  rig.clipboard = "F5 D6 C3";
  rig.control('v');
  rig.press(Key::Enter);
  CHECK(moves_of(rig) == "f5 d6 c3");
}

TEST_CASE("Swap2 is explained step by step, and its choices are buttons with keys") {
  Rig rig;
  rig.start("gomoku", {{"opening", "swap2"}});
  CHECK(rig.shows("Opening: Player 1"));
  rig.type("h8\nh9\nj10\n");
  rig.frame();
  CHECK(rig.shows("Take Black or White, or add two"));
  rig.click_on("Add two");
  rig.type("c3\nc5\nw");
  rig.type("a1\n");
  rig.frame();
  CHECK(moves_of(rig) == "h8 h9 j10 add c3 c5 white a1");
  CHECK(rig.heard("choice player1 white"));
}

TEST_CASE("under Soosyrv-8 a number is a key, and a cell is first an offer and then the one that is kept") {
  Rig rig;
  rig.start("gomoku", {{"opening", "soosyrv8"}}, "h8 h9 h10 white h7");
  rig.type("2");
  rig.frame();
  rig.click_on("Black");
  rig.type("g9\ni9\n");
  rig.frame();
  CHECK(rig.heard("refused offer:i9 mirror-image"));
  rig.type("g8\ng8\na1\n");
  rig.frame();
  CHECK(moves_of(rig) == "h8 h9 h10 white h7 two black offer:g9 offer:g8 g8 a1");
}

TEST_CASE("passes and an opening's choices have no move number on screen") {
  Rig rig;
  rig.start("gomoku", {{"opening", "swap2"}}, "h8 h9 j10 white a1");
  show_title(rig.house);
  rig.settle();
  CHECK(rig.shows("Continue · move 5"));
}

TEST_CASE("Renju offers its pass, and two in a row are a draw") {
  Rig rig;
  rig.start("gomoku", {{"rules", "renju"}}, "h8 h9 i7 g9 i9 i8");
  rig.click_on("pass");
  rig.frame();
  CHECK((rig.heard("pass black") && rig.shows("Black passes.")));
  rig.control('p');
  rig.settle();
  CHECK((rig.heard("over draw") && rig.shows("Both sides have passed.")));
}

TEST_CASE("the second half of a double click belongs to the screen that took the first") {
  Rig rig;
  rig.start("gomoku");
  rig.press(Key::Escape);
  const ui::Vec resume = rig.find("Resume").rect.centre();
  rig.click(resume);
  rig.frame(Time(120));
  rig.click(resume);
  CHECK(moves_of(rig).empty());
  rig.frame(Time(600));
  rig.click(resume);
  CHECK(board_of(rig).record().moves.size() == 1);
}

TEST_CASE("a forbidden cell is refused by its name, and a line that does not win says why") {
  Rig rig;
  rig.start("gomoku", {{"rules", "renju"}}, "l9 k2 k11 j7 j11 i8 m8 f5 k12 m7 i9 n1 i12 c8");
  rig.type("l12\n");
  rig.frame();
  CHECK(rig.heard("refused l12 double-three"));
  rig.start("gomoku", {{"rules", "standard"}}, "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g8");
  CHECK(rig.shows("exactly five"));
}

TEST_CASE("a stone that was taken back no longer counts") {
  Rig rig;
  rig.start("gomoku", {}, "h8 a1 i8 a3 j8 a5 k8 a7");
  rig.control('z');
  rig.control('z');
  rig.type("o15\na7\nl8\n");
  rig.settle();
  CHECK(moves_of(rig) == "h8 a1 i8 a3 j8 a5 o15 a7 l8");
  CHECK(rig.shows("White to move"));
}

TEST_CASE("when an outside engine fails, the game is kept and Parlour can play on") {
  Rig rig;
  rig.start("othello", {}, "f5", {"human", "gtp:false"});
  rig.until([&] { return rig.scene() == "fault"; });
  rig.press(Key::Enter);
  rig.until([&] { return board_of(rig).record().moves.size() == 2; });
  CHECK(board_of(rig).record().moves[0] == "f5");
}

}  // namespace parlour::test
