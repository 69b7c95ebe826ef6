// The ladder, clocks, resigning, a games night, the settings, and what is heard of them.
#include "library/settings.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/rig.hpp"
#include "scenes/routes.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;

void start_timed(Rig& rig, const char* control) {
  test::start_game(rig.house,
                   {.game = {"tictactoe"}, .players = {{}, {}}, .clocks = Clocks::wound(*parse_time_control(control))});
  rig.frame();
}

/// X, a human, wins at a3.
void win_against(Rig& rig, const char* opponent, bool with_a_hint = false) {
  rig.start("tictactoe", {}, "a1 b1 a2 b2", {"human", opponent});
  if (with_a_hint) rig.control('h');
  rig.type("a3\n");
  rig.settle();
  REQUIRE(rig.scene() == "result");
}

std::ptrdiff_t stars_drawn(const Rig& rig) {
  return std::ranges::count_if(rig.drawing, [](const ui::Item& item) {
    const auto* const sprite = std::get_if<ui::Sprite>(&item);
    return sprite && sprite->art == "emblems/star";
  });
}

}  // namespace

TEST_CASE("a win earns a star once, which the title shows, and the result card offers the next opponent") {
  Rig rig;
  win_against(rig, "computer:2");
  CHECK(rig.shows("You have earned Sparrow's star."));
  CHECK(rig.heard("star tictactoe 2"));
  win_against(rig, "computer:2");
  CHECK(!rig.shows("earned"));
  CHECK(rig.shows("2 wins in a row."));
  rig.click_on("Meet Hare");
  CHECK(dynamic_cast<scenes::TableScene&>(*rig.stage.top()).record().players[1].role == parlour::Role(Character{{3}}));

  win_against(rig, "computer:5", true);
  CHECK(rig.shows("Win without hints or undo"));
  rig.type("t");
  rig.settle();
  CHECK(stars_drawn(rig) == 1);
  rig.type("l");
  rig.settle();
  CHECK(rig.heard("text Tic-tac-toe: You. Stars: 1 / 8. Streak: 3. Best streak: 3. Quickest win: 5 moves."));
  rig.press(ui::Key::Enter);
  rig.settle();
  CHECK((rig.scene() == "tictactoe" && rig.shows("Hare")));
}

TEST_CASE("the pause menu stops the clock, and the time left is stored") {
  Rig rig;
  start_timed(rig, "1+5");
  rig.wait(10s);
  rig.type("5");
  rig.wait(20s);
  CHECK((rig.shows("1:05") && rig.shows("0:40")));
  rig.press(ui::Key::Escape);
  rig.frame(10min);
  CHECK(rig.library.to_continue({"tictactoe"}).value().record.clocks->left == std::array{65'000ms, 40'000ms});
  rig.press(ui::Key::Escape);
  rig.frame();
  rig.wait(39s);
  CHECK(rig.shows("0:01"));
  CHECK(!rig.heard("over x"));
  CHECK(rig.stage.next_turn().value() <= rig.stage.now() + 1001ms);
  rig.frame(1s);
  rig.settle();
  CHECK((rig.heard("timeout o") && rig.heard("over x") && rig.shows("O ran out of time.")));
  CHECK(rig.library.tally({"tictactoe"}, {"", Guest{1}}).won == 1);
}

TEST_CASE("a move that comes after the time has gone is refused") {
  Rig rig;
  start_timed(rig, "1+0");
  rig.type("1");
  rig.wait(59s);
  rig.stage.advance(rig.stage.now() + 1100ms);
  rig.type("5");
  rig.frame();
  CHECK((rig.heard("over x") && rig.heard("refused b2 game-over")));
}

TEST_CASE("a clock stands still while the window is minimised") {
  Rig rig;
  start_timed(rig, "1+0");
  rig.type("5");
  rig.wait(5s);
  rig.stage.set_hidden(true);
  rig.wait(100s);
  rig.stage.set_hidden(false);
  rig.frame();
  rig.wait(5s);
  CHECK(rig.shows("0:50"));
}

TEST_CASE("resigning asks first, is the human's loss even on the computer's turn, and offers a swapped rematch") {
  Rig rig;
  rig.start("gomoku", {}, "h8", {"human", "computer:1"});
  rig.control('g');
  rig.press(ui::Key::Escape);
  rig.control('g');
  rig.press(ui::Key::Enter);
  rig.settle();
  CHECK((rig.heard("resign black") && rig.heard("over white") && rig.shows("Mouse wins")));
  CHECK(rig.sounds == std::vector{ui::Sound::Loss});
  rig.click_on("Swap sides");
  const Record& rematch = dynamic_cast<scenes::TableScene&>(*rig.stage.top()).record();
  CHECK((rematch.players[1].role == parlour::Role(Member{}) && !rematch.finished()));
}

TEST_CASE("a move is heard as it is seen, a resumed game is silent, and so is no volume") {
  Rig rig;
  rig.start("othello", {}, "f5");
  rig.settle();
  CHECK(rig.sounds.empty());
  rig.type("a1\n");
  rig.frame();
  rig.type("d6\n");
  rig.frame();
  CHECK(rig.sounds == std::vector{ui::Sound::Refusal});
  rig.settle();
  CHECK(rig.sounds == std::vector{ui::Sound::Refusal, ui::Sound::Stone, ui::Sound::Flip});
  scenes::set_preference(rig.house, "volume", "0");
  rig.type("c3\n");
  rig.settle();
  CHECK(rig.sounds.size() == 3);
}

TEST_CASE("a blind player hears the cursor, the focus and the totals") {
  Rig rig;
  rig.start("othello");
  rig.announced.clear();
  for (const ui::Key key : {ui::Key::Up, ui::Key::Right, ui::Key::Down, ui::Key::Enter, ui::Key::Tab}) rig.press(key);
  rig.frame();
  CHECK(rig.announced == std::vector<std::string>{"cursor e4 black", "cursor f4 empty", "cursor f5 legal",
                                                  "move black f5", "total black 4", "total white 1",
                                                  "focus All moves"});
}

TEST_CASE("a setting takes effect at once and is stored, and a flag overrules it for one run only") {
  Rig rig;
  scenes::load_preferences(rig.house, {{"volume", "0"}});
  rig.start("gomoku");
  rig.control('t');
  rig.press(ui::Key::Down);
  rig.press(ui::Key::Right);
  rig.frame();
  CHECK(std::get<ui::Surface>(rig.drawing.front()).theme == ui::Theme::Light);
  CHECK(rig.library.settings().of(Section::Preferences) == Options{{"theme", "light"}});
  for (const ui::Key key : {ui::Key::Down, ui::Key::Down, ui::Key::Left}) rig.press(key);
  CHECK(rig.house.preferences.scale == 2.0F);
  CHECK(rig.stage.area().h == Approx(600));

  rig.library.settings().set(Section::Preferences, "scale", std::nullopt);
  rig.library.settings().set(Section::Preferences, "theme", "neon");
  rig.library.settings().set(Section::Preferences, "deck", "four-colour");
  rig.house.preferences = {};
  scenes::load_preferences(rig.house, {});
  CHECK(rig.house.preferences == scenes::Preferences{.four_colours = true});
}

TEST_CASE("a dense display draws larger, as far as the window has room") {
  CHECK(ui::scale_for({2000, 1400}, 2) == 2);
  CHECK(ui::scale_for({1280, 800}, 1) == 1);
  CHECK(ui::scale_for({640, 480}, 2) == 0.8F);
}

}  // namespace parlour::test
