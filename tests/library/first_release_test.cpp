// A database that release 1.0 wrote. What is expected is what that release's window showed, or its tables held.
#include "game/night.hpp"
#include "library/careers.hpp"
#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "library/practice.hpp"
#include "library/settings.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

struct Household {
  Household() { std::filesystem::copy(test::source_folder() / "tests/fixtures/household-1/parlour.db", folder.path()); }

  test::Scratch folder;
};

std::string career_in_words(const Career& career) {
  std::string stars;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) stars += career.has_star(level) ? '*' : '-';
  return listed_name(career.player()).english() + " " + stars + " streak " + std::to_string(career.streak()) + "/" +
         std::to_string(career.longest_streak()) + " quickest " + std::to_string(career.quickest_win().value_or(0));
}

}  // namespace

TEST_CASE_METHOD(Household, "release 1.0's stars and streaks come out equal", "[storage]") {
  Library library(folder.path(), {});
  std::vector<std::string> careers;
  for (const Player& player : {Player{"Kenji"}, Player{"Linh"}, Player{"", Guest{2}}, Player{"", Guest{1}}, Player{}})
    careers.push_back(career_in_words(career_of(library, {"tictactoe"}, player)));
  CHECK(careers ==
        std::vector<std::string>{"Kenji -------- streak 1/1 quickest 6", "Linh *-*-*--- streak 0/2 quickest 5",
                                 "Player 2 -------- streak 0/0 quickest 0", "Player 1 -------- streak 0/1 quickest 5",
                                 "You *------* streak 0/3 quickest 5"});
}

TEST_CASE_METHOD(Household, "release 1.0's tallies come out equal", "[storage]") {
  std::set<std::string> before;
  {
    store::Database old(folder / "parlour.db", store::Database::Access::Frozen);
    for (store::Rows row = old.query("SELECT printf('%s %s v %s: %d %d %d', game, player, opponent, won, drawn, lost) "
                                     "FROM tallies");
         row.next();) {
      before.insert(row.text(0));
    }
  }
  Library library(folder.path(), {});
  std::set<std::string> after;
  for (const Game& game : games()) {
    const auto note = [&](const Player& player, const Player& rival, store::Tally tally) {
      after.insert(game.info->id.name + " " + listed_name(player).english() + " v " + listed_name(rival).english() +
                   ": " + std::to_string(tally.won) + " " + std::to_string(tally.drawn) + " " +
                   std::to_string(tally.lost));
    };
    for (const store::Standing& own : library.standings({game.info->id}, {0, 100})) {
      note(own.player, {"", Stranger{}}, own.tally);
      for (const store::Standing& rival : library.head_to_head(game.info->id, own.player, {0, 100})) {
        note(own.player, rival.player, rival.tally);
      }
    }
  }
  REQUIRE(before.size() > 30);
  CHECK(after == before);
}

TEST_CASE_METHOD(Household, "release 1.0's games go on where they stood", "[storage]") {
  Library library(folder.path(), {});
  library.household().play_as({"Kenji"});
  const Record othello = library.to_continue({"othello"}).value().record;
  library.household().play_as({});
  CHECK(othello.players == std::vector<Player>{{"", Guest{1}}, {"Kenji"}});
  CHECK(othello.clocks == Clocks{{TimeControl{5min, 3s}, TimeControl{5min, 3s}}, {302258ms, 299958ms}});
  CHECK(othello.given_moves == 8);
  CHECK(othello.from_start);
  CHECK(library.to_continue({"gomoku"}).value().record.moves == MoveTree{"h8"});
  CHECK(library.to_continue({"blackjack"}).value().record.moves == MoveTree{"bet:10", "hit"});
  CHECK_FALSE(library.to_continue({"tictactoe"}));

  const Record latest = library.night_to_continue().value().record;
  const NightStanding night(latest);
  CHECK(latest.moves == MoveTree{"h8", "i9"});
  CHECK((night.night().players[1] == Player{"Kenji"} && night.leader() == 1U));
  CHECK(night.next_game(Seed{}).players == latest.players);

  const std::vector<store::StoredGame> all = library.list({}, {0, 100});
  const auto game = [&](std::size_t number) { return all.at(30 - number).entry.record; };
  CHECK(game(19).night.value().earlier.empty());
  CHECK(NightStanding(game(22)).points(0) == "2½");
  CHECK_FALSE(NightStanding(game(22)).due());
  CHECK(game(16).players == std::vector<Player>{{}, {"", OutsideEngine{Protocol::Gtp, "false"}}});
  CHECK(game(14).ending == Ending{Ending::Cause::Time, 0});
  CHECK(game(11).ending == Ending{Ending::Cause::Resigned, 1});
  CHECK(game(3).players[0] == Player{"", Stranger{}});
  CHECK(game(1).players[0] == Player{"Anaïs", Stranger{}});
}

TEST_CASE_METHOD(Household, "release 1.0's settings, puzzles and drills are kept, from a damaged file too",
                 "[storage]") {
  if (GENERATE(false, true)) {
    std::string bytes = folder.read("parlour.db");
    constexpr std::size_t kPageBytes = 4096;
    bytes.replace(bytes.rfind("Computer, level 5Linh") / kPageBytes * kPageBytes, kPageBytes, kPageBytes, '?');
    folder.write("parlour.db", bytes);
    Library library(folder.path(), {});
    library.flush();
    CHECK(library.trouble().value().english().ends_with("parlour.db.damaged-1; 30 games recovered"));
    CHECK(folder.read("parlour.db.damaged-1") == bytes);
  }
  Library library(folder.path(), {});
  CHECK(library.settings().of(Section::Window) == Options{{"size", "900x700"}});
  CHECK(library.settings().of(Section::Preferences) == Options{{"theme", "light"}});
  CHECK(library.settings().of(Section::View) == Options{{"numbers", "on"}});
  CHECK(library.settings().of(Section::Files).text("format") == ".sgf");
  CHECK(library.settings().of(Section::Blackjack) == Options{{"count", "shown"}});
  CHECK(library.settings().of(Section::NightSetup) == Options{{"name1", "Linh"}, {"name2", "Kenji"}});
  CHECK(library.household().last_setup({"tictactoe"}).has("name1"));

  const std::vector<Puzzle> shipped = read_puzzles(test::source_folder() / "assets/puzzles/othello.tsv");
  std::set<std::string> answers;
  for (const PuzzleId id : library.practice().progress(PuzzleShelf::Othello).solved) {
    answers.insert(std::ranges::find(shipped, id, &Puzzle::id)->answers.front());
  }
  CHECK(answers == std::set<std::string>{"h3", "a4"});
  CHECK(library.practice().progress(PuzzleShelf::Othello).open == PuzzleId{3});
  CHECK(library.practice().progress(PuzzleShelf::Gomoku).solved == std::set{PuzzleId{1}});

  constexpr std::chrono::sys_seconds kDue(1'798'631'421s);
  const BoardGame learnt({.game = {"tictactoe"}, .moves = {"a1", "b2", "c3", "c1"}});
  library.practice().collect_mistakes(learnt, {{}, {}, {}, Judgement{.loss = 1, .verdict = Verdict::Blunder}},
                                      Seat::Two);
  CHECK(library.practice().mistakes_due(kDue - 1s).empty());
  REQUIRE(library.practice().mistakes_due(kDue).size() == 1);
  CHECK(library.practice().mistakes_due(kDue).front().mistake == "c3");

  using blackjack::RuleSet;
  CHECK(library.drills().weaknesses(RuleSet::Casino, {}).value().text() == "pair:10:6=2");
  CHECK(library.drills().weaknesses(RuleSet::Casino, {"", Guest{2}}).value().text() == "hard:10:10=2 hard:13:7=2");
  CHECK(library.drills().weaknesses(RuleSet::Simple, {"Linh"}).value().text() == "hard:20:6=2");
}

}  // namespace parlour
