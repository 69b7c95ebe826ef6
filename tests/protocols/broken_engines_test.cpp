// Whatever an outside engine does, it costs one message, and nothing of it is left running.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "scripted_engine.hpp"
#include "support/catch.hpp"
#include "system/command_line.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using Words = std::vector<std::string>;

/// A protocol's script up to the request for the first move.
struct Asked {
  Protocol protocol;
  std::string game;
  std::string script;
  std::string command;
};

const std::vector<Asked>& each_protocol() {
  static const std::vector<Asked> all{
      {Protocol::Gtp, "othello", kGtpGreeting + "< genmove black\n", "genmove black"},
      {Protocol::NBoard, "othello", "~ ping 1\n> pong 1\n~ ping 2\n> pong 2\n< go\n", "go"},
      {Protocol::Gomocup, "gomoku", kGomocupGreeting + "~ BEGIN\n", "BEGIN"}};
  return all;
}

std::string about(const Asked& asked, const std::string& what) {
  return "the " + std::string(name_of(asked.protocol, kProtocols)) + " engine 'sh' " + what;
}

TEST_CASE("a command is cut into words as a shell would, and nothing in it is run or expanded", "[protocols]") {
  CHECK(split_command("  edax   -l\t4 ") == Words{"edax", "-l", "4"});
  CHECK(split_command(R"("my engines/a b" 'it''s' x\ y "" --book="a \"b\" \c")") ==
        Words{"my engines/a b", "its", "x y", "", R"(--book=a "b" \c)"});
  CHECK(split_command("a; rm $HOME `b` | c > d *") == Words{"a;", "rm", "$HOME", "`b`", "|", "c", ">", "d", "*"});
  const char* const home = std::getenv("HOME");
  CHECK(split_command("~/edax '~/a' b~/") == Words{std::string(home ? home : "~") + "/edax", "~/a", "b~/"});
  CHECK_THROWS_AS(split_command("edax 'book"), OptionError);
  CHECK_THROWS_AS(split_command("''"), OptionError);
}

TEST_CASE("a protocol is checked against the game without starting anything", "[protocols]") {
  const auto check = [](Protocol protocol, const std::string& game, const Options& options = {}) {
    check_player(OutsideEngine{protocol, "no-such-program"}, {{game}, options});
  };
  const Options set_up{{"position", std::string(27, '-') + "OX------XO" + std::string(27, '-') + " O"}};
  CHECK_NOTHROW(check(Protocol::Gtp, "reversi", {{"size", "6"}}));
  CHECK_NOTHROW(check(Protocol::NBoard, "othello", set_up));
  CHECK_NOTHROW(check(Protocol::Gomocup, "gomoku", {{"size", "20"}}));
  CHECK_THROWS_WITH(check(Protocol::Gtp, "gomoku"), "the gtp protocol is for othello, not gomoku: use gomocup");
  CHECK_THROWS_AS(check(Protocol::Gomocup, "tictactoe"), OptionError);
  CHECK_THROWS_AS(check(Protocol::NBoard, "blackjack"), OptionError);
  CHECK_THROWS_AS(check(Protocol::NBoard, "othello", {{"size", "10"}}), OptionError);
  CHECK_THROWS_AS(check(Protocol::Gtp, "othello", set_up), OptionError);
}

TEST_CASE("a program that does not exist is named", "[protocols]") {
  const auto player = make_mover(OutsideEngine{Protocol::Gtp, "/no/such/engine --level 3"});
  CHECK_THROWS_WITH(player->choose(game_after("othello", ""), {}),
                    "the gtp engine 'engine' cannot be started: No such file or directory");
}

TEST_CASE("an engine that ends or floods is reported and stopped", "[protocols][threads]") {
  const Asked asked = GENERATE(from_range(each_protocol()));
  const std::string unanswered = " before it answered '" + asked.command + "'";
  const std::string flooded = "flooded its output: over 4 MB without an answer to '" + asked.command + "'";
  const auto [act, message] = GENERATE_COPY(table<std::string, std::string>(
      {{"kill -KILL $$", "crashed (Killed)" + unanswered},
       {"echo no weights >&2; exit 3", "exited with status 3" + unanswered + "; it last said 'no weights'"},
       {R"(printf '\033caf\351'; exit 1)", "exited with status 1" + unanswered + "; it last said ' caf\uFFFD'"},
       {"sleep 600 & exit 0", "exited with status 0" + unanswered},
       {"exec yes 'MESSAGE a remark that is long enough to fill megabytes soon'", flooded},
       {"exec cat /dev/zero", flooded},
       {"exec yes 4>&1 >&2", flooded}}));
  ScriptedEngine engine(asked.protocol, {asked.script + "! " + act}, {.move = 1h});
  CHECK(engine.fault(game_after(asked.game, "")) == about(asked, message));
  CHECK(engine.all_gone());
}

TEST_CASE("an engine that hangs is stopped, even one that ignores a polite signal", "[protocols]") {
  const Asked asked = GENERATE(from_range(each_protocol()));
  ScriptedEngine engine(asked.protocol, {asked.script + "! trap '' TERM INT HUP; exec sleep 600"}, {.move = 40ms});
  CHECK(engine.fault(game_after(asked.game, ""), {.time = 10ms}) ==
        about(asked, "did not answer '" + asked.command + "' within 50 ms"));
  CHECK(engine.all_gone());

  const auto mute = make_mover(OutsideEngine{asked.protocol, "sleep 600"}, {.start = 30ms});
  CHECK_THROWS_AS(mute->choose(game_after(asked.game, ""), {}), EngineFault);
}

TEST_CASE("an engine that outlasts its clock has lost on time, and is stopped", "[protocols]") {
  const Asked& asked = each_protocol()[GENERATE(1, 2)];
  ScriptedEngine engine(asked.protocol, {asked.script + "! exec sleep 600"}, {.move = 10ms});
  BoardGame game = game_after(asked.game, "");
  game.clocks() = Clocks::wound({20ms, 0ms});
  CHECK(engine.choose(game) == "out of time");
  CHECK(engine.all_gone());
}

TEST_CASE("an illegal move is named, and the next call starts the engine afresh", "[protocols]") {
  const auto [number, answer, message] = GENERATE(table<int, std::string, std::string>(
      {{0, "= a1", "made an illegal move: a1 turns no disc"},
       {0, "= pass", "made an illegal move: pass is not allowed while there is a move to make"},
       {0, "= what", "answered 'genmove' with 'what', which is not a move"},
       {0, "? wrong color", "refused 'genmove black', saying 'wrong color'"},
       {1, "=== D4/0/0", "made an illegal move: d4 is occupied"},
       {1, "=== Z9", "made an illegal move: z9 is off the board"},
       {1, "===", "answered 'go' with '===', which is not a move"},
       {2, "15,-1", "made an illegal move: 15,-1 is off the board"},
       {2, "1,2,3", "answered '1,2,3', which is not a move"},
       {2, "SWAP", "answered 'BEGIN' with 'SWAP', which does not fit here"}}));
  const Asked& asked = each_protocol()[number];
  const Words legal{"= f5", "=== F5", "5,10"};
  ScriptedEngine engine(asked.protocol, {asked.script + "> " + answer + "\n! exec sleep 600",
                                         asked.script + "> " + legal[number] + "\n! hear"});
  CHECK(engine.fault(game_after(asked.game, "")) == about(asked, message));
  CHECK(engine.all_gone());
  CHECK(engine.choose(game_after(asked.game, "")) == "f5");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("an engine that dies between moves leaves no zombie, and writing to it does not kill us", "[protocols]") {
  ScriptedEngine engine(Protocol::Gtp, {each_protocol()[0].script + "> = f5"});
  CHECK(engine.choose(game_after("othello", "")) == "f5");
  for (int i = 0; i < 2000 && !engine.all_gone(); ++i) std::this_thread::sleep_for(5ms);
  CHECK(engine.all_gone());
  CHECK(engine.fault(game_after("othello", "f5 d6")) ==
        "the gtp engine 'sh' exited with status 0 before it answered 'play white d6'");
}

TEST_CASE("an engine outlives the worker that started it", "[protocols][threads]") {
  ScriptedEngine engine(Protocol::Gtp, {each_protocol()[0].script + "> = f5\n~ play\n> =\n~ genmove\n> = c3\n< quit"});
  std::jthread([&] { engine.choose(game_after("othello", "")); }).join();
  CHECK(engine.choose(game_after("othello", "f5 d6")) == "c3");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("a stop request ends the wait for an engine that is loading or thinking", "[protocols][threads]") {
  const Asked& asked = each_protocol()[GENERATE(0, 2)];
  const std::string before = GENERATE(true, false) ? asked.script : "";
  const std::string answer = asked.protocol == Protocol::Gtp ? "> = f5" : "> 5,10";
  ScriptedEngine engine(asked.protocol, {before + "! : >thinking; exec sleep 3600", asked.script + answer + "\n! hear"},
                        {.start = 1h, .move = 1h});
  engine.choose_and_stop(game_after(asked.game, ""));
  CHECK(engine.choose(game_after(asked.game, "")) == "f5");
  CHECK(engine.ends_as_scripted());
}

TEST_CASE("an engine behind a wrapper script, deaf to its dismissal, is stopped with the script", "[protocols]") {
  // The inner program holds a named pipe open for as long as it lives.
  ScriptedEngine engine(Protocol::Gtp, {each_protocol()[0].script + "! (echo = f5; exec sleep 3600) 4>alive; exit"});
  const std::string alive = engine.folder() / "alive";
  REQUIRE(mkfifo(alive.c_str(), S_IRUSR | S_IWUSR) == 0);
  const int pipe = open(alive.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  char byte = 0;
  CHECK(engine.choose(game_after("othello", "")) == "f5");
  CHECK(read(pipe, &byte, 1) == -1);
  CHECK_FALSE(engine.ends_as_scripted());
  for (int i = 0; i < 2000 && read(pipe, &byte, 1) != 0; ++i) std::this_thread::sleep_for(5ms);
  CHECK(read(pipe, &byte, 1) == 0);
  CHECK(engine.all_gone());
  close(pipe);
}

}  // namespace
}  // namespace parlour::test
