#include "store/store.hpp"

#include "store/recovery.hpp"
#include "store/schema.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::store {
namespace {

constexpr Page kEverything{0, 100'000};
constexpr Stamp kNoon{std::chrono::hours(12)};

Entry game_between(const std::string& first, const std::string& second, std::optional<Result> result = {},
                   const std::string& game = "othello") {
  const auto opposite = result ? std::optional(static_cast<Result>(2 - static_cast<int>(*result))) : std::nullopt;
  return {.record = {.game = {game}, .moves = {"f5"}, .players = {{first}, {second}}},
          .seats = {{first, result}, {second, opposite}},
          .over = result.has_value()};
}

std::vector<std::string> first_players(Store& store, const Filter& filter = {}, Page page = kEverything) {
  std::vector<std::string> names;
  for (const StoredGame& game : store.list(filter, page)) names.push_back(game.entry.seats[0].name);
  return names;
}

using Names = std::vector<std::string>;

}  // namespace

TEST_CASE("a game comes back from the disk exactly as it went in", "[store]") {
  const test::Scratch folder;
  Entry entry = game_between("Robert'); DROP TABLE games;--", "山田 \"%_\\", Result::Won);
  entry.record.options = {{"size", "6"}, {"cards", "10h 6s"}};
  entry.record.seed = Seed{~std::uint64_t{0}};
  entry.record.moves = {"c2", "pass", "bet:10"};
  entry.record.given_moves = 1;
  entry.record.players[1].role = OutsideEngine{Protocol::Gtp, "engine --level 3"};
  entry.record.date = "2024-03";
  entry.record.assistance.undo = true;
  entry.given_up = true;
  entry.fingerprint = -5;
  const Version version = Store::open(folder / "new/folder").put(entry, kNoon);
  CHECK(Store::open_to_read(folder / "new/folder").value().find(version.number) == StoredGame{version, entry});
}

TEST_CASE("games are listed by their last change, even when the clock goes back", "[store]") {
  Store store = Store::in_memory();
  const Version ann = store.put(game_between("Ann", "Bo"), kNoon);
  store.put(game_between("Bo", "Cy", {}, "gomoku"), Stamp{});
  store.put(game_between("Cy", "100%"), Stamp{});
  CHECK(first_players(store) == Names{"Cy", "Bo", "Ann"});
  CHECK(store.put(game_between("Ann", "Bo"), Stamp{}, ann).number == ann.number);
  CHECK(first_players(store) == Names{"Ann", "Cy", "Bo"});
  CHECK(first_players(store, {}, {1, 1}) == Names{"Cy"});
  CHECK(first_players(store, {GameId{"othello"}}) == Names{"Ann", "Cy"});
  CHECK(first_players(store, {.player = "bO"}) == Names{"Ann", "Bo"});
  CHECK(first_players(store, {GameId{"gomoku"}, "cy"}) == Names{"Bo"});
  CHECK(first_players(store, {.player = "%"}) == Names{"Cy"});
}

TEST_CASE("a write over someone else's becomes a game of its own", "[store]") {
  Store store = Store::in_memory();
  const Version shared = store.put(game_between("start", ""), kNoon);
  const Version one = store.put(game_between("one", ""), kNoon, shared);
  const Version two = store.put(game_between("two", ""), kNoon, shared);
  CHECK(one.number == shared.number);
  CHECK(two.number != shared.number);
  CHECK(first_players(store) == Names{"two", "one"});
}

TEST_CASE("a deleted game returns to its number and its place", "[store]") {
  Store store = Store::in_memory();
  store.put(game_between("Ann", "Bo"), kNoon);
  const StoredGame last = store.find(store.put(game_between("Bo", "Cy"), kNoon).number).value();
  store.remove(last.version.number);
  CHECK(store.put(game_between("Cy", "Di"), kNoon + std::chrono::seconds(1)).number != last.version.number);
  store.restore(last);
  store.restore(last);
  CHECK(first_players(store) == Names{"Cy", "Bo", "Ann"});
  CHECK(store.find(last.version.number) == last);
}

TEST_CASE("the statistics equal a plain count after any changes", "[store]") {
  Store store = Store::in_memory();
  Random random(Seed{1});
  const Names names{"Ann", "Bo", "Cy", ""};
  std::vector<Version> versions;
  for (int step = 0; step < 400; ++step) {
    const int result = random.below(4);
    const Entry entry = game_between(random.pick(names), random.pick(names),
                                     result < 3 ? std::optional(static_cast<Result>(result)) : std::nullopt,
                                     random.below(2) == 0 ? "othello" : "gomoku");
    const int action = versions.empty() ? 0 : random.below(4);
    if (action == 3) store.remove(random.pick(versions).number);
    versions.push_back(store.put(entry, kNoon, action == 2 ? std::optional(random.pick(versions)) : std::nullopt));
  }
  const auto count = [&](const Filter& filter, const std::string& player, const std::optional<std::string>& rival) {
    std::array<int, 3> results{};
    for (const StoredGame& game : store.list(filter, kEverything)) {
      for (const std::size_t seat : {0, 1}) {
        const Listing& own = game.entry.seats[seat];
        const bool counts = own.name == player && own.result && (!rival || game.entry.seats[1 - seat].name == rival);
        if (counts) ++results[static_cast<int>(*own.result)];
      }
    }
    return Tally{results[2], results[1], results[0]};
  };
  const std::vector<Standing> standings = store.standings({}, kEverything);
  REQUIRE(standings.size() == 3);
  CHECK(standings[0].tally.played() >= standings[2].tally.played());
  for (const Standing& standing : standings) {
    CHECK(standing.tally == count({}, standing.player, {}));
    CHECK(store.tally({"gomoku"}, standing.player) == count({GameId{"gomoku"}}, standing.player, {}));
    const std::vector<Standing> rivals = store.head_to_head(GameId{"othello"}, standing.player, kEverything);
    CHECK(rivals.size() == 2);
    for (const Standing& rival : rivals)
      CHECK(rival.tally == count({GameId{"othello"}}, standing.player, rival.player));
  }
}

TEST_CASE("writes that belong together are kept together or not at all", "[store]") {
  Store store = Store::in_memory();
  store.set_settings("window", {{"size", "800x600"}, {"old", "1"}});
  store.set_settings("window", {{"size", "640x480"}});
  const auto fail_half_way = [&] {
    store.put(game_between("Ann", "Bo"), kNoon);
    store.set_settings("window", {});
    throw InputError("stop");
  };
  CHECK_THROWS_AS(store.atomically(fail_half_way), InputError);
  CHECK(first_players(store).empty());
  CHECK(store.settings("window") == Options{{"size", "640x480"}});
}

TEST_CASE("a later release migrates the database, and this one then leaves it untouched", "[store]") {
  const test::Scratch folder;
  Store::open(folder.path()).put(game_between("Ann", "Bo"), kNoon);
  {
    Database database(database_file(folder.path()), Database::Access::Write);
    std::vector<std::string_view> steps(migrations().begin(), migrations().end());
    steps.emplace_back("ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 3");
    steps.emplace_back("this step fails");
    CHECK_THROWS_AS(migrate(database, steps), StoreError);
    CHECK(is_up_to_date(database));
    steps.pop_back();
    migrate(database, steps);
    CHECK(database.number("SELECT stars FROM games") == 3);
  }
  const std::string before = folder.read("parlour.db");
  CHECK_THROWS_WITH(open_or_recover(folder.path()), "the database is from a newer Parlour, and was left untouched");
  CHECK(folder.read("parlour.db") == before);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a damaged file is set aside whole, and never over an earlier one", "[store]") {
  const test::Scratch folder;
  for (const std::string number : {"1", "2"}) {
    folder.write("parlour.db", std::string(5000, number[0]));
    Opened opened = open_or_recover(folder.path());
    CHECK(opened.notice.english().find("parlour.db.damaged-" + number) != std::string::npos);
    opened.store.put(game_between("Ann", "Bo"), kNoon);
  }
  CHECK(folder.read("parlour.db.damaged-1") == std::string(5000, '1'));
  CHECK(folder.read("parlour.db.damaged-2") == std::string(5000, '2'));
}

TEST_CASE("a bad page costs only the games that were on it", "[store]") {
  const test::Scratch folder;
  constexpr std::size_t kGames = 300;
  constexpr std::size_t kPageBytes = 4096;
  {
    Store store = Store::open(folder.path());
    store.set_settings("window", {{"size", "800x600"}});
    store.atomically([&] {
      for (std::size_t i = 0; i < kGames; ++i) {
        Entry entry = game_between("Ann", "Bo", Result::Won);
        entry.record.moves = {std::string(200, 'x') + std::to_string(i)};
        store.put(entry, kNoon);
      }
    });
  }
  std::string bytes = folder.read("parlour.db");
  bytes.replace(bytes.find("xxx150") / kPageBytes * kPageBytes, kPageBytes, kPageBytes, '?');
  folder.write("parlour.db", bytes);

  Store recovered = set_aside(folder.path()).store;
  const std::size_t left = first_players(recovered).size();
  CHECK(left < kGames);
  CHECK(left >= kGames - kPageBytes / 200);
  CHECK(recovered.tally({"othello"}, "Ann").won == static_cast<int>(left));
  CHECK(recovered.settings("window").text("size") == "800x600");
  CHECK(folder.read("parlour.db.damaged-1") == bytes);
}

}  // namespace parlour::store
