// The manager's side of each protocol, against mocks that have the habits of real engines.
#include "scripted_engine.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

BoardGame othello_after(std::string_view moves, const Options& options = {}) {
  return game_after("othello", moves, options);
}
BoardGame gomoku_after(std::string_view moves, const Options& options = {}) {
  return game_after("gomoku", moves, options);
}

TEST_CASE("a GTP engine is told Othello, row 1 at the top, and may answer in any case, with any id", "[protocols]") {
  ScriptedEngine engine(Protocol::Gtp, {R"(
    > ==== Mock 1.0 ====
    < set_game Othello
    > ? unknown command
    >
    < boardsize 8
    > =
    >
    < clear_board
    > = 5
    >
    < genmove black
    > = 5 f5
    >
    < play white d6
    > = 5
    >
    < genmove black
    ! printf '=5 C3\r\n\r\n'
    < quit)"});
  CHECK(engine.choose(othello_after("")) == "f5");
  CHECK(engine.choose(othello_after("f5 d6")) == "c3");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a GTP engine is never sent a pass", "[protocols]") {
  std::string script = kGtpGreeting;
  bool black = true;
  for (const std::string& move : split(kBlackMustPass)) {
    script += (std::exchange(black, !black) ? "< play black " : "< play white ") + move + "\n> =\n>\n";
  }
  ScriptedEngine engine(Protocol::Gtp, {script + "< genmove white\n> = E7\n>\n< quit"});
  CHECK(engine.choose(othello_after(kBlackMustPass)) == "e7");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("after an undo a GTP engine is told the game afresh, and another size starts it again", "[protocols]") {
  ScriptedEngine engine(Protocol::Gtp, {kGtpGreeting + R"(
    < play black f5
    > =
    < genmove white
    > = d6
    < clear_board
    > =
    < play black d3
    > =
    < genmove white
    > = c3
    < quit)",
                                        "~ set_game\n> =\n< boardsize 6\n> ? unacceptable size\n! exec sleep 600"});
  CHECK(engine.choose(othello_after("f5")) == "d6");
  CHECK(engine.choose(othello_after("d3")) == "c3");
  CHECK(engine.fault(othello_after("", {{"size", "6"}})) ==
        "the gtp engine 'sh' refused 'boardsize 6', saying 'unacceptable size'");
  CHECK(engine.all_gone());
}

TEST_CASE("an NBoard engine's own move is sent back, and both styles of answer are read", "[protocols]") {
  ScriptedEngine engine(Protocol::NBoard, {R"(
    > Mock 1.0, running its self-test
    > === self-test passed ===
    < nboard 2
    > Error: unknown version
    < ping 1
    > pong 1
    < set depth 6
    ~ set game (;GM[Othello]
    ! case $heard in *'BO[8 '*' *]B[F5];)') ;; *) exit 9 ;; esac
    < ping 2
    > pong 2
    < go
    > status thinking
    > === D6/-4.60/0.00
    < move D6
    < move C3
    < ping 3
    > pong 3
    < go
    > === d3 0.00 0.0
    < quit)"});
  CHECK(engine.choose(othello_after("f5"), {.depth = 6}) == "d6");
  CHECK(engine.choose(othello_after("f5 d6 c3"), {.depth = 6}) == "d3");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("an NBoard engine is sent a pass as PA, as a move or at the end of a game", "[protocols]") {
  ScriptedEngine engine(Protocol::NBoard, {R"(
    ~ ping 1
    > pong 1
    ~ set game
    ! case $heard in *'W[H6]B[PA];)') ;; *) exit 9 ;; esac
    < ping 2
    > pong 2
    < go
    > === C5
    ~ set game
    < ping 3
    > pong 3
    < go
    > === H6
    < move H6
    < move PA
    < ping 4
    > pong 4
    < go
    > === E7
    < quit)"});
  CHECK(engine.choose(othello_after(kBlackMustPass)) == "c5");
  CHECK(engine.choose(othello_after("f5 f6 d3 g5 h5 h4 f7")) == "h6");
  CHECK(engine.choose(othello_after(kBlackMustPass)) == "e7");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a stopped NBoard engine is pinged, and its late move is dropped", "[protocols][threads]") {
  ScriptedEngine engine(Protocol::NBoard, {R"(
    ~ ping 1
    > pong 1
    ~ ping 2
    > pong 2
    < go
    ! : >thinking
    < ping 3
    > === F5
    > pong 3
    < ping 4
    > pong 4
    < go
    > === E6
    < quit)"});
  engine.choose_and_stop(othello_after(""));
  CHECK(engine.choose(othello_after("")) == "e6");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a Gomocup engine gets its limits, BOARD once in playing order, and then TURN", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup, {R"(
    ! IFS= read -r heard; [ "$heard" = "START 15$return_key" ] || exit 9
    > MESSAGE loading
    > DEBUG 1,1
    ! printf 'OK\r\n'
    < ABOUT
    > name="mock"
    < INFO rule 4
    < INFO timeout_match 86400000
    < INFO max_memory 367001600
    < INFO timeout_turn 250
    < INFO time_left 86400000
    < BOARD
    < 7,7,2
    < 0,0,1
    < 0,14,2
    < DONE
    > MESSAGE best 3,3
    ! printf '8,6\r\n'
    < ABOUT
    > name="mock"
    < INFO timeout_turn 250
    < INFO time_left 86400000
    < TURN 14,14
    > 1, 2
    ~ END)"});
  const Options renju{{"rules", "renju"}};
  CHECK(engine.choose(gomoku_after("h8 a15 a1", renju), {.time = 250ms}) == "i9");
  CHECK(engine.choose(gomoku_after("h8 a15 a1 i9 o1", renju), {.time = 250ms}) == "b13");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a set-up board reaches a Gomocup engine with the owners in turn", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup,
                        {kGomocupGreeting + "~ BOARD\n< 0,0,1\n< 2,0,2\n< 1,0,1\n< 3,0,2\n< DONE\n> 2,2\n< END"});
  CHECK(engine.choose(gomoku_after("", {{"position", "XXOO-" + std::string(20, '-') + " X"}})) == "c3");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("after an undo a Gomocup engine gets RESTART, or a new process if it does not know that", "[protocols]") {
  const std::string first = kGomocupGreeting + "~ BEGIN\n> 7,7\n< ABOUT\n> name=\"mock\"\n~ RESTART\n";
  const std::string again = "~ BOARD\n< 0,0,2\n< DONE\n> 1,1\n~ END";
  const auto scripts = GENERATE_COPY(std::vector{first + "> OK\n" + again},
                                     std::vector{first + "> UNKNOWN\n< END", kGomocupGreeting + again},
                                     std::vector{first + "> ERROR what?\n< END", kGomocupGreeting + again},
                                     std::vector{first + "< END", kGomocupGreeting + again});
  ScriptedEngine engine(Protocol::Gomocup, scripts);
  CHECK(engine.choose(gomoku_after("")) == "h8");
  CHECK(engine.choose(gomoku_after("a15")) == "b14");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a Gomocup engine that drops the command after its move does not hang the game", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup, {kGomocupGreeting + R"(
    ~ BEGIN
    > 7,7
    ! hear
    < ABOUT
    > name="mock"
    ~ INFO timeout_turn
    ~ TURN 0,0
    > name="mock"
    > 8,8
    ~ END)"});
  CHECK(engine.choose(gomoku_after("")) == "h8");
  CHECK(engine.choose(gomoku_after("h8 a15")) == "i7");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a Gomocup engine that does not know ABOUT still plays", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup, {"~ START\n> OK\n< ABOUT\n> UNKNOWN\n~ BEGIN\n> 7,7\n~ TURN\n> 8,8\n< END"});
  CHECK(engine.choose(gomoku_after("")) == "h8");
  CHECK(engine.choose(gomoku_after("h8 a15")) == "i7");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a Gomocup engine that refuses the size or the rules is not played with", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup, {"< START 9\n> ERROR only 15\n! exec sleep 600",
                                            kGomocupGreeting + "< INFO rule 9\n> ERROR no such rule\n~ BEGIN\n> 7,7"});
  CHECK(engine.fault(gomoku_after("", {{"size", "9"}})) ==
        "the gomocup engine 'sh' refused 'START 9', saying 'ERROR only 15'");
  CHECK(engine.fault(gomoku_after("", {{"rules", "caro"}})) ==
        "the gomocup engine 'sh' does not play the caro rules, saying 'ERROR no such rule'");
  CHECK(engine.all_gone());
}

TEST_CASE("a Gomocup engine's answers in Swap2 become our choices and stones", "[protocols]") {
  struct Case {
    std::string moves;
    std::string told;
    std::string answer;
    std::string expected;
  };
  const std::string three = "< 7,7\n< 8,7\n< 9,9\n";
  const std::string five = three + "< 0,0\n< 1,0\n";
  const Case swap = GENERATE_COPY(
      Case{"", "", "7,7 8,7 9,9", "h8 i8 j6"}, Case{"h8 i8 j6", three, "SWAP", "black"},
      Case{"h8 i8 j6", three, "0,0", "white a15"}, Case{"h8 i8 j6", three, "0,0 1,0", "add a15 b15"},
      Case{"h8 i8 j6 add a15 b15", five, "SWAP", "black"}, Case{"h8 i8 j6 add a15 b15", five, "2,0", "white c15"});
  ScriptedEngine engine(Protocol::Gomocup,
                        {kGomocupGreeting + "~ SWAP2BOARD\n" + swap.told + "< DONE\n> " + swap.answer + "\n< END"});
  std::string moves = swap.moves;
  for (const std::string& move : split(swap.expected)) {
    CHECK(engine.choose(gomoku_after(moves, {{"opening", "swap2"}})) == move);
    moves += " " + move;
  }
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("after Swap2 play goes on with BOARD", "[protocols]") {
  ScriptedEngine engine(Protocol::Gomocup, {kGomocupGreeting + R"(
    ~ DONE
    > 0,0
    < ABOUT
    > name="mock"
    ~ RESTART
    > OK
    ~ BOARD
    < 7,7,2
    < 8,7,1
    < 9,9,2
    < 0,0,1
    < 0,14,2
    < DONE
    > 1,0
    < END)"});
  const Options swap2{{"opening", "swap2"}};
  CHECK(engine.choose(gomoku_after("h8 i8 j6", swap2)) == "white");
  CHECK(engine.choose(gomoku_after("h8 i8 j6 white a15 a1", swap2)) == "b15");
  CHECK(engine.ends_as_scripted());
}

}  // namespace
}  // namespace parlour::test
