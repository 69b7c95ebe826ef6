#include "store/games.hpp"
#include "store/opening.hpp"
#include "store/players.hpp"
#include "store/practice.hpp"
#include "store/progress.hpp"
#include "store/reviews.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::store {
namespace {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

constexpr Page kEverything{0, 100'000};
constexpr Stamp kNoon{12h};
constexpr std::size_t kPageBytes = 4096;
constexpr Ending kFirstWins{Ending::Cause::Resigned, 0};

Entry game_between(const std::string& first, const std::string& second, std::optional<Ending> ending = {},
                   const std::string& game = "othello") {
  return {{.game = {game}, .moves = {"f5"}, .players = {{first, Stranger{}}, {second, Stranger{}}}, .ending = ending}};
}

Names first_players(Database& database, const Filter& filter = {}, Page page = kEverything) {
  Names names;
  for (const StoredGame& game : list(database, filter, page)) names.push_back(game.entry.record.players[0].name);
  return names;
}

/// Something for every table that a game has rows in.
Entry full_entry() {
  Entry entry = game_between("Robert'); DROP TABLE games;--", "山田 \"%_\\", kFirstWins);
  Record& record = entry.record;
  record.options = {{"size", "6"}, {"cards", "10h 6s"}};
  record.seed = Seed{~std::uint64_t{0}};
  record.moves = {"c2", "pass", "bet:10"};
  record.moves.annotate(record.moves.add(record.moves.after(1), "d2"),
                        {"two\nlines", {{"a1", Mark::Shape::Label, "A"}}});
  record.moves.annotate(NodeId::Root, {.foreign = {{"XY", {"1", "2"}}}});
  record.details = {"Cup", "3", "Huế", {"2d", "1k"}};
  record.given_moves = 1;
  record.players[1].role = OutsideEngine{Protocol::Gtp, "engine --level 3"};
  record.date = "2024-03";
  record.assistance.undo = true;
  record.clocks = Clocks{{TimeControl{5min, 3s}, std::nullopt}, {1234ms, 0ms}};
  record.night =
      Night{{{"Ann"}, {"", Guest{2}}}, {{{"gomoku"}, {{"size", "9"}}}, {{"othello"}}}, 2, true, {{0, 1}, {0, 0}}};
  record.hints_for = Seat::Two;
  record.ratings[0] = Rating{1234, 80};
  record.from_start = true;
  entry.given_up = true;
  entry.fingerprint = -5;
  return entry;
}

/// The line for the player, after the folder's database has been given up as damaged.
std::string recover(const test::Scratch& folder) {
  std::string said;
  Keeper keeper(folder.path(), [&](const Phrase& line) { said = line.english(); });
  keeper.report_damage();
  keeper.use([](Database&) {});
  return said;
}

}  // namespace

TEST_CASE("a game comes back from the disk exactly as it went in", "[store]") {
  const test::Scratch folder;
  Entry entry = full_entry();
  entry.record.players[0] =
      GENERATE(Player{}, Player{"Đức"}, Player{"", Guest{5}}, Player{"", Stranger{}}, Player{"", Character{Level{8}}});
  Database database = open(folder / "new/folder");
  const Version version = put(database, entry, kNoon);
  Database reader = open_to_read(folder / "new/folder").value();
  CHECK(find(reader, version.number) == StoredGame{version, entry});
}

TEST_CASE("a line of any length is stored whole, as it grows and as it is taken back", "[store]") {
  Database database = in_memory();
  Random random(Seed{3});
  Entry entry = game_between("Ann", "Bo");
  Version version = put(database, entry, kNoon);
  Names line;
  for (const std::size_t length : {255, 256, 257, 1000, 512, 300, 1024, 0, 700}) {
    line.resize(std::min<std::size_t>(line.size(), random.below(400)));
    while (line.size() < length) line.push_back(std::to_string(random.below(100)));
    line.resize(length);
    entry.record.moves = line;
    version = put(database, entry, kNoon, version);
    CHECK(find(database, version.number).value().entry.record.moves.line() == line);
  }
}

TEST_CASE("a move writes as few pages in a long sitting as in a short one", "[store]") {
  const auto bytes_for_a_move = [](std::size_t length) {
    const test::Scratch folder;
    Database database = open(folder.path());
    Entry entry{{.game = {"blackjack"}, .moves = Names(length, "stand"), .players = {{}}}};
    const Version version = put(database, entry, kNoon);
    database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    entry.record.moves.play("hit");
    put(database, entry, kNoon, version);
    return folder.read("parlour.db-wal").size();
  };
  CHECK(bytes_for_a_move(50'000) <= bytes_for_a_move(10) + kPageBytes);
}

TEST_CASE("games are listed by their last change, even when the clock goes back", "[store]") {
  Database database = in_memory();
  const Version ann = put(database, game_between("Ann", "Bo"), kNoon);
  put(database, game_between("Bo", "Cy", {}, "gomoku"), Stamp{});
  put(database, game_between("Cy", "100%"), Stamp{});
  CHECK(first_players(database) == Names{"Cy", "Bo", "Ann"});
  CHECK(put(database, game_between("Ann", "Bo"), Stamp{}, ann).number == ann.number);
  CHECK(first_players(database) == Names{"Ann", "Cy", "Bo"});
  CHECK(first_players(database, {}, {1, 1}) == Names{"Cy"});
  CHECK(first_players(database, {GameId{"othello"}}) == Names{"Ann", "Cy"});
  CHECK(first_players(database, {.player = "bO"}) == Names{"Ann", "Bo"});
  CHECK(first_players(database, {GameId{"gomoku"}, "cy"}) == Names{"Bo"});
  CHECK(first_players(database, {.player = "%"}) == Names{"Cy"});
}

TEST_CASE("a name is found in any case, with or without its marks, composed or not", "[store]") {
  const std::string name = GENERATE("Đức", "Đu\u031B\u0301c");
  const std::string typed = GENERATE("đức", "ĐỨC", "duc", "đu\u031B\u0301c", "ức");
  Database database = in_memory();
  put(database, game_between(name, "Bo", kFirstWins), kNoon);
  put(database, game_between("Dac", "Bo", kFirstWins), kNoon);
  CHECK(first_players(database, {.player = typed}) == Names{name});
  CHECK(standings(database, {.player = typed}, kEverything) == std::vector<Standing>{{{name, Stranger{}}, {1, 0, 0}}});
}

TEST_CASE("a write over someone else's becomes a game of its own", "[store]") {
  Database database = in_memory();
  const Version shared = put(database, game_between("start", ""), kNoon);
  const Version one = put(database, game_between("one", ""), kNoon, shared);
  const Version two = put(database, game_between("two", ""), kNoon, shared);
  CHECK(one.number == shared.number);
  CHECK(two.number != shared.number);
  revise(database, {one, game_between("revised", "")});
  CHECK(put(database, game_between("three", ""), kNoon, one).number != one.number);
  CHECK(first_players(database) == Names{"three", "two", "revised"});
}

TEST_CASE("a deleted game returns to its number and its place", "[store]") {
  Database database = in_memory();
  put(database, game_between("Ann", "Bo"), kNoon);
  const StoredGame last = find(database, put(database, game_between("Bo", "Cy"), kNoon).number).value();
  remove(database, last.version.number);
  CHECK(put(database, game_between("Cy", "Di"), kNoon + 1s).number != last.version.number);
  restore(database, last);
  restore(database, last);
  CHECK(first_players(database) == Names{"Cy", "Bo", "Ann"});
  CHECK(find(database, last.version.number) == last);
}

TEST_CASE("nothing of a deleted game stays, not its review nor a stranger's name", "[store]") {
  Database database = in_memory();
  Entry entry = full_entry();
  entry.record.players[1].role = Stranger{};
  entry.record.night->players = {{"Ann", Stranger{}}, {"Bo", Stranger{}}};
  for (int i = 0; i < 300; ++i) entry.record.moves.play("a1");
  const GameNumber number = put(database, entry, kNoon).number;
  take_tile(database, {}, number);
  keep_analysis(database, number, {"subject", "text"});
  REQUIRE(analysis(database, number).text == "text");
  remove(database, number);
  keep_analysis(database, number, {"subject", "too late"});
  CHECK(database.number("SELECT sum(ncell) FROM dbstat WHERE name NOT LIKE 'sqlite_s%' AND name != 'unindexed'") == 0);
}

TEST_CASE("the statistics equal a plain count after any changes", "[store]") {
  Database database = in_memory();
  Random random(Seed{1});
  const Names names{"Ann", "Bo", "Cy", ""};
  const std::vector<std::optional<Ending>> endings{kFirstWins, Ending{Ending::Cause::Stated, 1}, Ending{},
                                                   std::nullopt};
  std::vector<Version> versions;
  for (int step = 0; step < 400; ++step) {
    Entry entry = game_between(random.pick(names), random.pick(names), random.pick(endings),
                               random.below(2) == 0 ? "othello" : "gomoku");
    if (entry.record.players[0].name == "Ann") entry.record.players[0].role = Member{};
    const int action = versions.empty() ? 0 : random.below(4);
    if (action == 3) remove(database, random.pick(versions).number);
    versions.push_back(put(database, entry, kNoon, action == 2 ? std::optional(random.pick(versions)) : std::nullopt));
  }
  const auto count = [&](const Filter& filter, const Player& player, const std::optional<std::string>& rival) {
    Tally counted;
    for (const StoredGame& game : list(database, filter, kEverything)) {
      const Record& record = game.entry.record;
      for (const std::size_t seat : {0, 1}) {
        if (record.players[seat].name != player.name || !record.ending) continue;
        if (rival && record.players[1 - seat].name != rival) continue;
        ++(!record.ending->winner ? counted.drawn : record.ending->winner == seat ? counted.won : counted.lost);
      }
    }
    return counted;
  };
  const std::vector<Standing> all = standings(database, {}, kEverything);
  REQUIRE(all.size() == 3);
  CHECK(all[0].tally.played() >= all[2].tally.played());
  for (const Standing& standing : all) {
    CHECK(std::holds_alternative<Member>(standing.player.role) == (standing.player.name == "Ann"));
    CHECK(standing.tally == count({}, standing.player, {}));
    CHECK(tally(database, {"gomoku"}, standing.player) == count({GameId{"gomoku"}}, standing.player, {}));
    const std::vector<Standing> rivals = head_to_head(database, GameId{"othello"}, standing.player, kEverything);
    CHECK(rivals.size() == 2);
    for (const Standing& rival : rivals) {
      CHECK(rival.tally == count({GameId{"othello"}}, standing.player, rival.player.name));
    }
  }
}

TEST_CASE("writes that belong together are kept together or not at all", "[store]") {
  Database database = in_memory();
  set(database, "window", "size", "800x600");
  set(database, "window", "old", "1");
  set(database, "window", "size", "640x480");
  set(database, "window", "old", std::nullopt);
  {
    const Transaction never_committed(database);
    put(database, game_between("Ann", "Bo"), kNoon);
    set(database, "window", "size", std::nullopt);
  }
  CHECK(first_players(database).empty());
  CHECK(settings(database, "window") == Options{{"size", "640x480"}});
}

TEST_CASE("a later release's database is left untouched", "[store]") {
  const test::Scratch folder;
  open(folder.path()).run("PRAGMA user_version = 3");
  const std::string before = folder.read("parlour.db");
  CHECK_THROWS_WITH(Keeper(folder.path(), {}).use([](Database&) {}),
                    "the database is from a newer Parlour, and was left untouched");
  CHECK(folder.read("parlour.db") == before);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a damaged file is set aside whole, and never over an earlier one", "[store]") {
  const test::Scratch folder;
  for (const std::string number : {"1", "2"}) {
    folder.write("parlour.db", std::string(5000, number[0]));
    std::string said;
    Keeper(folder.path(), [&](const Phrase& line) { said = line.english(); }).use([](Database& database) {
      put(database, game_between("Ann", "Bo"), kNoon);
    });
    CHECK_THAT(said, Catch::Matchers::ContainsSubstring("parlour.db.damaged-" + number));
  }
  CHECK(folder.read("parlour.db.damaged-1") == std::string(5000, '1'));
  CHECK(folder.read("parlour.db.damaged-2") == std::string(5000, '2'));
}

TEST_CASE("a bad page, wherever it is, costs only what was on it", "[store]") {
  const test::Scratch sound;
  constexpr std::size_t kGames = 120;
  std::vector<std::int64_t> leaves;
  std::vector<std::int64_t> games_on_page;
  {
    Database database = open(sound.path());
    Transaction transaction(database);
    set(database, "window", "size", "800x600");
    add_puzzle_progress(database, {}, PuzzleShelf::Othello,
                        {PuzzleId{7}, {PuzzleId{7}}, {{PuzzleId{7}, {kNoon, 800, true}}}, {Day{}}, 1});
    for (std::size_t i = 0; i < kGames; ++i) put(database, game_between("Ann", std::to_string(i), kFirstWins), kNoon);
    transaction.commit();
    for (Rows page = database.query(
             "SELECT pageno, ncell * (name = 'games') FROM dbstat WHERE pagetype = 'leaf' AND name != 'sqlite_schema'");
         page.next();) {
      leaves.push_back(page.number(0));
      games_on_page.push_back(page.number(1));
    }
  }
  std::size_t with_settings = 0;
  std::size_t with_puzzles = 0;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const test::Scratch folder;
    const std::string bytes =
        sound.read("parlour.db").replace((leaves[i] - 1) * kPageBytes, kPageBytes, kPageBytes, '?');
    folder.write("parlour.db", bytes);
    const std::size_t left = kGames - games_on_page[i];
    CAPTURE(leaves[i]);
    CHECK_THAT(recover(folder), Catch::Matchers::EndsWith("; " + std::to_string(left) + " games recovered"));
    Database database = open(folder.path());
    CHECK(first_players(database).size() == left);
    CHECK(folder.read("parlour.db.damaged-1") == bytes);
    with_settings += settings(database, "window").all().size();
    const PuzzleProgress left_over = puzzle_progress(database, {}, PuzzleShelf::Othello);
    with_puzzles += left_over.solved.size() + left_over.tries.size() + left_over.dailies.size() + left_over.best_rush +
                    (left_over.open ? 1 : 0);
  }
  CHECK(with_settings == leaves.size() - 1);
  CHECK(with_puzzles == 5 * (leaves.size() - 2));  // Each needs its own page, and its player's.
}

}  // namespace parlour::store
