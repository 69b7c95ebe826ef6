#include "game/cast/medals.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "played.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace parlour {
namespace {

/// The first seat's games: one that earns the medal, and one that falls just short.
struct Trial {
  std::string code;
  std::string earns;
  std::string misses;
  std::string size{};
};

/// A game that is not over is resigned by the first seat.
Record finished(const std::string& game, const std::string& moves, const std::string& size = "") {
  Record record = test::played(game, moves, size.empty() ? Options() : Options{{"size", size}}).record();
  record.ending = record.ending.value_or(Ending::lost_by(Seat::One, Ending::Cause::Resigned));
  record.from_start = true;
  return record;
}

/// The cards in the order dealt, a bar, and the moves.
Record sitting_of(const std::string& text) {
  Record record;
  record.game = {"blackjack"};
  record.options = {{"cards", text.substr(0, text.find('|'))}};
  record.moves = find_game(record.game).split_moves(text.substr(text.find('|') + 1));
  record.from_start = true;
  return checked(record);
}

bool has(const Record& record, std::string_view code, std::size_t seat = 0) {
  const auto found = std::ranges::find(all_medals(), code, &Medal::code);
  REQUIRE(found != all_medals().end());
  return medals_in(record).at(seat)[static_cast<std::size_t>(found - all_medals().begin())];
}

/// Black wins along row 8 with its last five stones. No others touch.
std::string five_with(int stones) {
  std::string moves;
  for (int i = 0; i < stones; ++i) {
    const auto apart = [&](int first_row) { return "acegikmo"[i % 8] + std::to_string(first_row + i / 8 * 2) + ' '; };
    moves += i < stones - 5 ? apart(9) : "hijkl"[i - stones + 5] + std::string("8 ");
    if (i + 1 < stones) moves += apart(1);
  }
  return moves;
}

constexpr const char* kTicTacToeDraw = "a1 b2 c3 b1 b3 a3 c1 c2 a2";
constexpr const char* kShortestOthello = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

std::vector<Trial> trials() {
  const std::string wall = "o15 a1 m15 a2 k15 a3 i15 a4 a5 c1 o13 c2 m13 c3 k13 c4 c5 e1 o11 e2 m11 e3 k11 e4 ";
  const std::string four_wins = "10 9 10 9  J 9 J 9  Q 9 Q 9  K 9 K 9 ";
  const std::string five_rounds = "|bet:1 stand bet:1 stand bet:1 stand bet:1 stand bet:1 stand";
  return {
      {"tictactoe-first-win", "a1 b1 a2 b2 a3", kTicTacToeDraw},
      {"tictactoe-block", "a1 b1 c3 b2 b3", "a1 b1 c3 b2 a3 b3"},
      {"tictactoe-quick", "a1 b1 a2 b2 a3", "a1 b1 a2 c2 c3 b2 a3"},
      {"tictactoe-slant", "a1 b1 b2 c1 c3", "a1 b1 a2 b2 a3"},
      {"tictactoe-fork", "a1 b1 b2 c3 a3 a2 c1", "a1 b1 b2 c3 a3 c1 b3 c2"},
      {"tictactoe-outside", "a1 b2 a2 b1 a3", "a1 c2 a2 b1 a3"},
      // Othello's were picked from random games by a separate program, by the count that each rule names.
      {"othello-corner", "c4b4a3d4c1a2a4a1b1d1d3d2", "a2a1c4d4d3a3b1d2c1d1a4b4", "4"},
      {"othello-four-corners", "d3b4a1b1a4d2d4a2c1c4a3d1", "c4d4d3d2d1b1a1b4a4a3a2c1", "4"},
      {"othello-edge", "a2a3d4d1a4d3d2c1c4a1b4b1", "d3b4a4d2c4a3a2d4d1b1c1a1", "4"},
      {"othello-photo-finish", "d3b4a4d2c4a3a2d4d1b1c1a1", "b1c1d3c4d4a1d2a2a4a3b4", "4"},
      {"othello-landslide", "c4d2c1b4a2d4d3b1d1a1a4", "d3d2b1d4a3a4c1d1b4a2a1c4", "4"},
      {"othello-wipe-out", "a2a3c4c1a1d3b4b1a4d4d1d2", "c4b4a4d2a1a2a3d4d3d1c1", "4"},
      {"othello-first-win", "c4b4a3d2a4d3d4d1c1b1a1", "c4b4a2d4c1d2b1a4d3d1a3a1", "4"},
      {"othello-passes", "a2a3c4c1a1d3b4b1a4d4d1d2", "c4d2c1b4a2d4d3b1d1a1a4", "4"},
      {"othello-great-flip", "c2d2e1b3b4a4a5b1e5d1c1b2a1b5c5d6d5e6a3f4f6f5e2a2f3b6c6e3a6f2e4f1",
       "b3d2e4f5e3d5c1f3e6c6e5a2f2f1c5b5f4b2b4e2a1a4a5d1f6a6b6c2d6b1e1a3", "6"},
      {"othello-starburst", "e4c5b4e5d6a4f4e3d2c6d5e1b2e2c2e6c1b1a1f3b6b3f6a2f5b5f1d1a5a6f2a3",
       "c2d2e5b4e2e3b2e4d5c6f4c1a5f1d6f3b6b3c5a1f2d1b1f6b5a3a2a4e6a6e1f5", "6"},
      {"othello-comeback",
       "d3c5d6e3b4c3f4f6d2c4b5c7e7a5b6e2g5g4f2a4a3g1d8e1b2e6b3b8f1a1a6a7h4g7f7f8f5g3g8g6c2d7h8h6b1a2h2e8f3c1h7h5h1c8a8c"
       "6h3g2b7d1",
       "c4c5f6f5f4c3c6e3d3g4b5c7b3e6c8a2g6g7g8c2b2b6e2f3f2h8h3g1d6e7b7h6f7f8g5a6b1a8a3h4a5c1d1a7e8e1g2h2d7g3f1b4h1b8h5a"
       "1d8d2h7a4",
       "8"},
      {"gomoku-first-win", five_with(5), "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5"},
      {"gomoku-four", "h8 a1 i8 a3 j8 a5 l8", "h8 a1 i8 a3 j8 a5 m8"},
      {"gomoku-wall", wall + "e5", wall + "e6"},
      {"gomoku-bridge", "h8 a1 i8 a3 k8 a5 l8 a7 j8", "h8 a1 j8 a3 k8 a5 l8 a7 i8"},
      {"gomoku-quick", five_with(8), five_with(9)},
      {"gomoku-double-four", "h8 a1 i8 a3 j8 a5 k9 a7 k10 a9 k11 a11 k8", "h8 a1 i8 a3 j8 a5 k9 a7 k10 a9 k8"},
      {"gomoku-six", "h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", "h8 a1 i8 a3 j8 a5 l8 a7 n8 a9 k8"},
      {"gomoku-marathon", five_with(30), five_with(29)},
      {"blackjack-first-win", "10 9 10 10|bet:1 stand", "10 9 9 10|bet:1 stand"},
      {"blackjack-natural", "A 9 K 9|bet:1", "A 9 A 9 K Q|bet:1 split"},
      {"blackjack-twenty-one", "10 9 6 9 5|bet:1 hit", "A 9 K 9|bet:1"},
      {"blackjack-five-cards", "2 9 3 9 4 5 7|bet:1 hit hit hit", "2 9 3 9 6 10|bet:1 hit hit"},
      {"blackjack-sevens", "7 9 7 9 7|bet:1 hit", "7 9 6 9 8|bet:1 hit"},
      {"blackjack-double", "5 9 6 9 8|bet:1 double", "5 9 6 9 7|bet:1 double"},
      {"blackjack-split", "9 8 9 10 K Q|bet:1 split stand stand", "9 8 9 10 K 9|bet:1 split stand stand"},
      {"blackjack-nerve", "10 6 3 10 K|bet:1 stand", "10 6 4 10 K|bet:1 stand"},
      {"blackjack-streak", four_wins + "10 9 K 9" + five_rounds, four_wins + "10 9 8 9" + five_rounds},
      {"blackjack-black-jack", "A 9 Jc 9|bet:1", "A 9 Jh 9|bet:1"},
  };
}

TEST_CASE("each medal is earned by a game that does its deed, and not by one that nearly does", "[medals]") {
  std::set<std::string> tried;
  for (const Trial& trial : trials()) {
    CAPTURE(trial.code);
    const std::string game = trial.code.substr(0, trial.code.find('-'));
    const auto record_of = [&](const std::string& moves) {
      return game == "blackjack" ? sitting_of(moves) : finished(game, moves, trial.size);
    };
    CHECK(has(record_of(trial.earns), trial.code));
    CHECK_FALSE(has(record_of(trial.misses), trial.code));
    tried.insert(trial.code);
  }

  const std::vector<std::tuple<std::string, int, Record>> against_characters{
      {"tictactoe-dragon", 8, finished("tictactoe", kTicTacToeDraw)},
      {"othello-fox", 5, finished("othello", kShortestOthello)},
      {"othello-dragon", 8, finished("othello", kShortestOthello)},
      {"gomoku-fox", 5, finished("gomoku", five_with(5))},
      {"gomoku-dragon", 8, finished("gomoku", five_with(5))}};
  for (auto [code, level, record] : against_characters) {
    INFO(code);
    CHECK_FALSE(has(record, code));
    record.players[1].role = Character{Level{level - 1}};
    CHECK_FALSE(has(record, code));
    record.players[1].role = Character{Level{level}};
    CHECK(has(record, code));
    record.assistance.undo = true;
    CHECK_FALSE(has(record, code));
    tried.insert(code);
  }
  CHECK(tried.size() == all_medals().size());
}

TEST_CASE("a medal goes to the seat that earned it, in a game that was played from its start to an end", "[medals]") {
  Record record = finished("tictactoe", "a1 b1 a2 b2 c3 b3");
  CHECK(has(record, "tictactoe-first-win", 1));
  CHECK_FALSE(has(record, "tictactoe-first-win", 0));
  record.from_start = false;
  CHECK(medals_in(record) == std::vector<MedalSet>(2));

  record = finished("tictactoe", "a1 b1 c3 b2 b3");
  record.ending.reset();
  CHECK(medals_in(record) == std::vector<MedalSet>(2));
  CHECK(medals_in(finished("tictactoe", "a1")) == std::vector<MedalSet>(2));
}

TEST_CASE("every medal has a picture", "[medals]") {
  for (const Medal& medal : all_medals())
    CHECK(std::filesystem::exists(test::source_folder() / "assets/medals" / (std::string(medal.code) + ".svg")));
}

}  // namespace
}  // namespace parlour
