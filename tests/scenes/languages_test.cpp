// A tour of every scene, in the states that say the most, under the Inspector's eye.
#include "game/night.hpp"
#include "library/household.hpp"
#include "library/reviews.hpp"
#include "library/settings.hpp"
#include "library/strategies.hpp"
#include "scenes/blackjack/school_tour.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/puzzles/solver.hpp"
#include "scenes/routes.hpp"
#include "scenes/screens/home/unsaved_dialog.hpp"
#include "scenes/study/tour.hpp"
#include "scenes/tour.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::test {
namespace {

using ui::Key;

constexpr std::array kBoardGames{"othello", "gomoku", "tictactoe"};

void tour_the_hall(Tour tour) {
  tour.look("title");
  tour.press(Key::F1, "rules");
  tour.type("k", "rules");
  tour.back();
  tour.type("s", "settings");
  tour.back();
  tour.type("l", "ladder");
  tour.back();
  tour.rig.clipboard = "f5 f5";
  tour.control('v', "title");
  for (const Game& game : games()) {
    tour.to_title(game.info->id);
    tour.type("n", "setup");
    tour.type("m", "options");
    for (int field = 0; field < 11; ++field) {
      tour.rig.press(Key::Down);
      tour.rig.frame();
    }
    tour.look("options");
  }
  for (const char* name : {kFortyLetters, "山田 Ứ", "1", "2", "3", "4", "5", "6", "7", "8", "9"})
    tour.rig.library.household().play_as({name});
  tour.rig.library.household().play_as({kFortyLetters});
  tour.to_title();
  tour.type("a", "player");
  tour.back();
  tour.type("e", "player");
  tour.control('r', "confirm");
  tour.back();
  tour.control('m', "merge");
  tour.press(Key::Enter, "confirm");
  tour.rig.library.household().keep_setup({"gomoku"},
                                          {{"opponent", "friend"}, {"name2", "山田 Ứ"}, {"clock", "180+30"}});
  tour.to_title(GameId{"gomoku"});
  tour.type("n", "setup");
  tour.type("m", "options");

  for (const char* name : {"", kFortyLetters}) tour.store(won_from_the_computer(name));
  tour.store(between_people("othello", "f5 d6"));
  tour.store(between_people("blackjack", "bet:25", {{"seats", "2"}}));
  tour.to_title(GameId{"tictactoe"});
  tour.look("title");
  tour.type("l", "ladder");
}

void tour_the_medals(Tour tour) {
  tour.store(won_from_the_computer(kFortyLetters));
  for (const Game& game : games()) {
    tour.rig.house.go(scenes::route::Medals{{kFortyLetters}, game.info->id});
    tour.look("medals");
  }
}

void tour_the_boards(Tour tour) {
  for (const Record& record :
       {between_people("othello", "f5 f6 d3 g5 h5 h4 f7 h6 c5"), between_people("tictactoe", "a1 b2 c3 c1"),
        between_people("gomoku", "h8 g8 i8 g9 j8 a1 k8", {{"rules", "renju"}})}) {
    tour.sit(record, record.game.name);
    tour.ask_for_table();
    tour.type("z99", record.game.name);
    tour.type("\n", record.game.name);
    tour.rig.control('h');
    tour.control('h', record.game.name);
    tour.press(Key::F1, "rules");
    tour.type("k", "rules");
    tour.back();
    tour.press(Key::Escape, "pause");
  }
  tour.type("m", "more");
  tour.type("f", "files");
  tour.back();
  tour.back();
  tour.control('l', "gomoku");
  tour.control('p', "gomoku");
  tour.control('n', "confirm");
  tour.back();
  tour.control('g', "confirm");
  tour.press(Key::Enter, "result");
  for (const char* moves : {"", "h8 i9 j8", "h8 i9 j8 add", "h8 i9 j8 black"}) {
    tour.sit(between_people("gomoku", moves, {{"opening", "swap2"}, {"rules", "caro"}}), "gomoku");
  }
  for (const char* moves : {"h8", "h8 h9 j10 black g7", "h8 h9 j10 black g7 two white offer:g9",
                            "h8 h9 j10 black g7 two white offer:g9 offer:i9"}) {
    tour.sit(between_people("gomoku", moves, {{"opening", "soosyrv8"}}), "gomoku");
  }
  tour.press(Key::F1, "rules");

  Record timed = between_people("othello", "f5");
  timed.clocks = Clocks::wound(*parse_time_control("5+3"));
  timed.assistance = {true, true};
  tour.sit(timed, "othello");
  tour.sit(forfeited(timed, Ending::Cause::Time), "result");
  tour.sit(between_people("othello", "e6 f4 e3 f6 g5 d6 e7 f5 c5"), "result");
  tour.sit(between_people("tictactoe", "a1 b2 c3 b1 b3 a3 c1 c2 a2"), "result");
  Record ladder = won_from_the_computer(kFortyLetters);
  tour.store(ladder);
  ladder.players[1].role = Character{Level{3}};
  ladder.moves.rewind(ladder.moves.size() - 1);
  tour.sit(ladder, "tictactoe");
  tour.type("a3\n", "result");
  CHECK(tour.rig.shows("ウサギの星を獲得しました。2連勝中です。"));
  timed.players[1] = {"", Character{kStrongest}};
  timed.moves = {};
  tour.sit(timed, "othello");
  tour.rig.control('g');
  tour.press(Key::Enter, "result");

  tour.rig.start("othello", {}, "", {"gtp:/no/such/1", "human"});
  tour.rig.until([&] { return tour.rig.scene() == "fault"; });
  tour.look("fault");
}

void tour_a_night(Tour tour) {
  const auto game_after = [](std::size_t earlier, std::string_view moves, const Options& options = {}) {
    const std::vector<Night::Event> programme = usual_programme();
    Record record = between_people(programme[earlier].game.name, moves, options);
    record.night = Night{record.players, programme, 1, false, std::vector(earlier, Night::Scores{0, 0})};
    return record;
  };
  tour.type("m", "night");
  tour.type("p", "nights");
  tour.sit(game_after(0, "b2"), "tictactoe");
  tour.control('b', "scoreboard");
  tour.to_title();
  tour.look("title");
  tour.sit(forfeited(game_after(1, "h8"), Ending::Cause::Resigned), "result");
  tour.press(Key::Enter, "scoreboard");
  tour.sit(game_after(2, "f5"), "othello");

  // Five rounds in which the dealer has blackjack.
  const Options table{{"seats", "2"}, {"cards", "2 3 K 4 5 A  2 3 K 4 5 A  2 3 K 4 5 A  2 3 K 4 5 A  2 3 K 4 5 A"}};
  tour.sit(game_after(3, "bet:5 bet:9", table), "blackjack");
  tour.sit(game_after(3, "bet:5 bet:9 bet:5 bet:9 bet:5 bet:9 bet:5 bet:9 bet:5 bet:9", table), "blackjack");
  tour.control('b', "scoreboard");
  CHECK(tour.rig.shows("の優勝"));

  // A knockout of six: at the card table, in the final, and on the podium.
  Night night{{{kFortyLetters}, {"山田 Ứ"}, {}, {"花子"}, {"", Guest{5}}, {"", Guest{6}}}, usual_programme(), 0};
  tour.rig.house.go(scenes::route::Scoreboard{NightStanding(night).next_game(Seed{1}), [] {}});
  tour.look("scoreboard");
  night.earlier = {{3, 2, 1}, {3, 2, 1}, {1, 0}, {1, 0}, {1, 0}, {1, 0}};
  tour.sit(NightStanding(night).next_game(Seed{1}), "othello");
  tour.control('b', "scoreboard");
  tour.sit(forfeited(NightStanding(night).next_game(Seed{1}), Ending::Cause::Resigned), "result");
  tour.press(Key::Enter, "scoreboard");
  tour.type("n", "night");
  tour.type("p", "nights");
}

void tour_blackjack(Tour tour) {
  const auto sitting = [](std::string_view cards, std::string_view moves, Options options = {}) {
    options.set("cards", cards);
    return between_people("blackjack", moves, options);
  };
  tour.sit(sitting("8 8 10 8 8 7", "bet:250000 bet:1", {{"chips", "1000000"}, {"seats", "2"}}), "blackjack");
  tour.ask_for_table();
  tour.control('h', "blackjack");
  tour.control('h', "blackjack");
  tour.type("cd", "blackjack");
  tour.type("c", "blackjack");
  tour.type("c", "blackjack");
  tour.press(Key::Escape, "pause");
  tour.sit(sitting("8 9 7 2 6 8 9 7 2 K  8 8 3 10 A K 2 5  9 9 K 10 8 7  7 7 K 4 9 3 2 5 K  2 2 3 4 2 3 4 K 9",
                   "bet:10 bet:25 bet:100 bet:5 split split split double stand stand hit stand split split split stand "
                   "stand stand stand split split split stand double hit hit stand stand split split split hit hit hit "
                   "hit stand stand stand stand",
                   {{"seats", "4"}}),
           "blackjack");
  tour.sit(sitting("10 A 9 K", "bet:10"), "blackjack");
  tour.type("i", "blackjack");
  tour.sit(sitting("10 9 6 8", "bet:1000 stand"), "blackjack");
  tour.sit(sitting("10 9 5 A 9 K 7 8 2 7", "deal stand stand stand stand", {{"rules", "simple"}, {"seats", "4"}}),
           "blackjack");
  tour.rig.library.household().keep({{"山田 Ứ"}, {}, false});
  tour.look("blackjack");
  tour.rig.library.household().keep({{"山田 Ứ"}});
  tour.type("t", "chart");
  tour.back();
  tour.press(Key::F1, "rules");

  tour.sit(sitting("6 6 5 10 2", "bet:10 stand", {{"decks", "1"}, {"penetration", "5"}}), "blackjack");
  tour.control('r', "review");
  tour.type("mh", "review");
  tour.type("d", "review");
  tour.back();
  tour.rig.library.household().keep({{"山田 Ứ"}, {}, false});
  tour.look("blackjack");
  tour.rig.library.household().keep({{"山田 Ứ"}});
  tour.type("t", "chart");
  tour.back();
  tour.type("o", "shoe");
  tour.back();
  tour.type("l", "drill");
  tour.type("s", "drill");
  tour.back();
  tour.press(Key::F1, "rules");
  tour.type("k", "rules");
  tour.back();
  tour.back();
  tour.rig.click_on("Coach and tools");
  tour.look("tools");
  tour.back();
  tour.type("k", "blackjack");
  tour.press(Key::Enter, "quiz");
  tour.type("9\n", "quiz");
}

void tour_the_count(Tour tour) {
  const Options table{{"cards", "10 4 2 9 9  5 10 6 A"}, {"chips", "1000000"}};
  tour.sit(between_people("blackjack", "bet:250000 hit", table), "blackjack");
  blackjack::keep_standard(tour.rig.library, blackjack::Standard::Count);
  blackjack::keep_bet_plan(tour.rig.library, {{{1, 20, 40, 80, 100}}, blackjack::Chips::whole(10'000)});
  blackjack::keep_returns(tour.rig.library, {}, {{{{1'000'000, 300'000, 130'000'000}}}});
  const auto when_done = [&](std::string_view keys, std::string_view scene) {
    tour.rig.type(keys);
    tour.rig.until([&] { return !tour.rig.stage.top()->working(); });
    tour.look(scene);
  };
  for (const char* keys : {"t", "3", "4", "1"}) when_done(keys, "chart");
  tour.back();
  when_done("b", "bets");
  tour.ask_for_table();
  tour.back();
  tour.rig.control('r');
  for (const char* keys : {"", "ma", "v"}) when_done(keys, "review");
}

void tour_past_hands(Tour tour) {
  const auto store = [&](std::string_view moves, const Options& options) {
    tour.store(
        {.game = {"blackjack"}, .options = options, .moves = split(moves), .date = "2024-12-29", .from_start = true});
    tour.rig.house.go(scenes::route::Progress{GameId{"blackjack"}});
    tour.look("progress");
  };
  store("bet:250000 hit hit hit hit stand bet:5 stand",
        {{"cards", "2 6 3 K A A A A 9  6 6 5 K 9"}, {"chips", "1000000"}});
  tour.type("t", "mistakes");
  tour.back();
  tour.type("p", "hands");
  tour.rig.library.household().keep({{}, {}, false});
  store("deal stand", {{"rules", "simple"}, {"cards", "K 9 Q 8"}});
  tour.sit({.game = {"blackjack"}, .options = {{"rules", "simple"}, {"cards", "2 9 A 8 K"}}}, "blackjack");
  tour.type("\nh", "blackjack");
  tour.control('h', "blackjack");
}

void tour_the_coach(Tour tour) {
  Record lost = between_people("tictactoe", "a1 b2 c3 c1 a3 a2 b3");
  lost.players[1].name.clear();
  test::review_game(tour.rig.house, lost);
  tour.look("review");
  tour.ask_for_table();
  tour.type("t", "review");
  tour.type("y", "why");
  tour.back();
  tour.type("\n", "review");
  tour.type("b2\n", "review");
  tour.type("a3\n", "review");
  tour.control('h', "review");
  tour.control('h', "review");
  for (const Record& record :
       {between_people("othello", "f5 f6 d3 g5 h5 h4 f7 h6 c5"), between_people("gomoku", "h8 a1 i8 a15 j8 o1 o15")}) {
    test::review_game(tour.rig.house, forfeited(record, Ending::Cause::Time));
    tour.rig.settle();
    for (int error = 0; error < 2; ++error) tour.type("m", "review");
    tour.press(Key::End, "review");
  }

  tour.to_title();
  tour.type("p", "puzzles");
  tour.type("c1\n", "puzzles");
  tour.control('g', "puzzles");
  tour.control('h', "puzzles");
  tour.rig.control('o');
  tour.control('h', "puzzles");
  tour.type("h3\n", "puzzles");

  for (const char* game : kBoardGames) {
    test::take_first_steps(tour.rig.house, {game});
    for (const scenes::LessonStep& step : scenes::look_of({game}).lesson()) {
      tour.look("lesson");
      tour.type("c1\n", "lesson");
      tour.type(split(step.answers).front() + "\n", "lesson");
      tour.rig.type("\n");
    }
  }
}

void tour_the_practice(Tour tour) {
  const auto go = [&](const scenes::Route& route, std::string_view scene) {
    tour.to_title();
    tour.rig.house.go(route);
    tour.look(scene);
  };
  tour.rig.library.household().play_as({kFortyLetters});
  go(scenes::route::Progress{}, "progress");
  tour.type("1", "progress");
  Record lost = between_people("tictactoe", "a1 b2 c3 c1 a3 a2 b3");
  lost.players = {{"", Character{Level{3}}}, {kFortyLetters}};
  lost.from_start = true;
  tour.store(lost);
  tour.rig.type("4");
  tour.rig.until([&] { return !tour.rig.library.reviews().progress(); });
  tour.type("h", "progress");
  tour.rig.click_on("lesson1");
  tour.look("habit");

  go(scenes::route::Puzzles{GameId{"tictactoe"}}, "practice");
  tour.type("n", "puzzles");
  test::solve_puzzle(tour.rig);
  tour.look("puzzles");
  tour.back();
  tour.type("r", "rush");
  test::solve_puzzle(tour.rig);
  tour.rig.wait(std::chrono::seconds(181));
  tour.look("rush");
  tour.back();
  tour.control('r', "practice");
  tour.type("a", "shelf");
}

void tour_the_library(Tour tour) {
  tour.type("g", "library");
  tour.control('t', "statistics");
  Record night = between_people("gomoku", "h8 i9", {{"rules", "standard"}});
  night.night = Night{};
  night.assistance = {true, true};
  const std::array games{won_from_the_computer(""), between_people("blackjack", "bet:25", {{"seats", "4"}}),
                         between_people("othello", "f5 d6"),
                         forfeited(between_people("othello", "f5"), Ending::Cause::Resigned),
                         forfeited(night, Ending::Cause::Time)};
  for (const Record& record : games) {
    tour.store(record);
    tour.to_title();
    tour.type("g", "library");
    tour.press(Key::Enter, "viewer");
    tour.ask_for_table();
    tour.press(Key::Left, "viewer");
  }
  tour.back();
  tour.control('t', "statistics");
  tour.back();
  tour.press(Key::Delete, "library");
  tour.type("?", "library");
}

void tour_the_files(Tour tour) {
  const Scratch folder;
  std::filesystem::create_directory(folder / "1");
  folder.write("2.txt", "f5 f5");
  folder.write("3.sgf", "(;GM[2]SZ[7])");
  folder.write("4.txt", "f5d6c3\nf5f6e6\nf5f5f5");
  folder.write("5.json", "{\"parlour\": 1}");
  tour.rig.library.settings().set(Section::Files, "folder", folder.path().string());
  tour.sit(between_people("othello", "f5"), "othello");
  tour.control('s', "save");
  tour.type("1.psq\n", "save");
  tour.rig.press({.key = Key::Backspace, .control = true});
  tour.type("2.txt\n", "confirm");
  tour.back();
  tour.back();
  tour.control('o', "open");
  for (const char* name : {"2.txt\n", "3.sgf\n", "5.json\n", "6\n"}) {
    tour.type(name, "open");
    tour.rig.press({.key = Key::Backspace, .control = true});
  }
  folder.write("7.sgf", "(;GM[4]SZ[15]PB[\xE0\x56\xE7\xB2];B[hh])");  // In Shift-JIS.
  tour.type("7.sgf\n", "charset");
  tour.back();
  tour.rig.press({.key = Key::Backspace, .control = true});
  tour.type("4.txt\n", "library");
  tour.rig.press(Key::Enter);
  tour.press(Key::Enter, "confirm");
  tour.rig.stage.push(std::make_unique<scenes::UnsavedDialog>(tour.rig.house));
  tour.look("unsaved");
}

}  // namespace

TEST_CASE("every scene reads well in every language, theme and shape of window", "[languages][slow]") {
  Inspector inspector;
  for (const auto tour :
       {tour_the_hall, tour_the_medals, tour_the_boards, tour_a_night, tour_blackjack, tour_the_count, tour_past_hands,
        tour_the_coach, tour_the_library, tour_the_files, tour_the_study, tour_the_practice, tour_the_school}) {
    tour(Tour(inspector));
  }
  for (const std::string& fault : inspector.faults()) FAIL_CHECK(fault);
  CHECK(joined(inspector.unvisited(), " ").empty());
}

TEST_CASE("the inspector finds what is untranslated, missing, cut short or never looked at", "[languages]") {
  using Catch::Matchers::ContainsSubstring;
  Inspector inspector;
  Tour tour(inspector);
  const Phrase too_long = std::string(300, '8');
  scenes::confirm(tour.rig.stage, tr("In no catalogue"), "Unmarked \U0010FFFD", too_long, {});
  tour.look("confirm");
  CHECK_THAT(joined(inspector.faults(), "\n"),
             ContainsSubstring("leaves Unmarked untranslated") && ContainsSubstring("leaves In untranslated") &&
                 ContainsSubstring("lacks a glyph") && ContainsSubstring("8...' is cut short"));
  CHECK_THAT(joined(inspector.unvisited(), " "), ContainsSubstring("TitleScene") && ContainsSubstring("QuizSheet") &&
                                                     ContainsSubstring("pause") && ContainsSubstring("save") &&
                                                     !ContainsSubstring("confirm"));
}

TEST_CASE("an unnamed player is stored in English, and shown and found in the player's language", "[languages]") {
  Inspector inspector;
  Tour tour(inspector);
  tour.store(won_from_the_computer(""));
  tour.store(between_people("othello", "f5"));
  tour.rig.type("g");
  tour.rig.control('t');
  tour.rig.settle();
  CHECK((tour.rig.shows("あなた") && tour.rig.shows("スズメ")));
  tour.rig.press(Key::Down);
  tour.rig.press(Key::Enter);
  tour.rig.settle();
  CHECK((tour.rig.shows("1局") && tour.rig.shows("2024年12月29日") && !tour.rig.shows("Maximiliana")));
  CHECK(tour.rig.library.list({.player = "You"}, {0, 9}).size() == 1);
}

}  // namespace parlour::test
