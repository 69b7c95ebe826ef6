#include "store/explorer/explorer.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "coach/study/symmetry.hpp"
#include "game/board_game.hpp"
#include "rules/board_position.hpp"
#include "store/games.hpp"
#include "store/household.hpp"
#include "store/opening.hpp"
#include "support/catch.hpp"

namespace parlour::store {
namespace {

Record played_further(const Record& record, int moves, Random& random) {
  BoardGame game(record);
  for (; moves > 0 && !game.outcome(); --moves) game.play(random.pick(game.position().legal_moves()));
  return game.record();
}

/// The board's least text, of four turns each with its mirror.
std::string least_image(const Position& position) {
  std::vector<std::string> rows = rows_of(diagram_of(position));
  std::set<std::string> images;
  for (int step = 0; step < 8; ++step) {
    images.insert(joined(rows, ""));
    for (std::size_t y = 0; y < rows.size() && step % 2 == 0; ++y) {
      for (std::size_t x = 0; x < y; ++x) std::swap(rows[y][x], rows[x][y]);
    }
    if (step % 2 == 1) std::ranges::reverse(rows);
  }
  return *images.begin() + position.notation().side(position.to_move());
}

Entry imported_into(const std::string& collection, const Record& record) {
  Entry entry = entry_of(checked(record), Origin::Imported);
  entry.collection = collection;
  return entry;
}

std::size_t games_at_the_start(Database& database, const Record& setup, const ExplorerFilter& filter = {}) {
  return explore(database, setup, *BoardGame(setup).position_after(0), filter).games.size();
}

}  // namespace

TEST_CASE("the explorer stays right as games are added, played on, taken back, deleted and brought back") {
  const Record setup =
      checked(GENERATE(Record{.game = {"othello"}, .options = {{"size", "4"}}}, Record{.game = {"tictactoe"}}));
  Database database = in_memory();
  database.run("INSERT INTO sqlite_sequence VALUES ('games', 1000)");  // So that the games lie in two blocks.
  Random random(Seed{3});
  std::vector<StoredGame> kept;
  std::vector<StoredGame> deleted;
  for (int step = 1; step <= 300; ++step) {
    const int deed = kept.size() < 20 ? 0 : random.below(5);
    if (deed == 0) {
      const Entry entry = entry_of(played_further(setup, random.below(14), random), Origin::Played);
      kept.push_back({put(database, entry, {}), entry});
    } else if (deed == 1 && !deleted.empty()) {
      restore(database, kept.emplace_back(deleted.back()));
      deleted.pop_back();
    } else if (random.shuffle(kept); deed == 2) {
      remove(database, deleted.emplace_back(kept.back()).version.number);
      kept.pop_back();
    } else {
      BoardGame game(kept.back().entry.record);
      game.rewind(random.below(static_cast<int>(game.plies().size()) + 1));
      kept.back().entry = entry_of(played_further(game.record(), random.below(9), random), Origin::Played);
      kept.back().version = put(database, kept.back().entry, {}, kept.back().version);
    }
    update_explorer(database);
    if (step % 10 != 0) continue;

    const BoardGame asker(random.pick(kept).entry.record);
    const Position& here = *asker.position_after(random.below(static_cast<int>(asker.plies().size()) + 1));
    std::set<GameNumber> games;
    std::map<std::string, std::array<int, 4>> wanted;
    for (const StoredGame& each : kept) {
      const BoardGame game(each.entry.record);
      const auto end = game.outcome();
      for (std::size_t ply = 0; ply <= game.plies().size(); ++ply) {
        if (least_image(*game.position_after(ply)) != least_image(here)) continue;
        games.insert(each.version.number);
        if (ply < game.plies().size())
          ++wanted[least_image(*game.position_after(ply + 1))][!end ? 3 : !end->winner ? 1 : 2 * index(*end->winner)];
      }
    }
    const Exploration found = explore(database, setup, here);
    std::map<std::string, std::array<int, 4>> counted;
    for (const auto& [move, all, results] : found.branches) {
      auto& counts = counted[least_image(*here.after(move).position)];
      for (std::size_t i = 0; i < 3; ++i) counts[i] += results[i];
      counts[3] += all - results[0] - results[1] - results[2];
    }
    REQUIRE(counted == wanted);
    REQUIRE(std::set(found.games.begin(), found.games.end()) == games);
  }
  CHECK(database.number("SELECT count(DISTINCT block) FROM explorer") == 2);
}

TEST_CASE("the explorer counts a swapped game by its colours, and follows a member who is merged into another") {
  Database database = in_memory();
  Record game = checked({.game = {"gomoku"},
                         .options = {{"opening", "swap2"}},
                         .moves = split("h8 h9 k8 black j7"),
                         .players = {{"Ann"}, {"Bo"}},
                         .ending = Ending::lost_by(Seat::One, Ending::Cause::Resigned)});
  for (int i = 0; i < 40; ++i) put(database, entry_of(game, Origin::Played), {});
  update_explorer(database);
  keep_profile(database, {{"Cy"}});
  hand_over(database, {"Bo"}, {"Cy"});
  const Exploration found =
      explore(database, game, *BoardGame(game).position_after(0), {.player = Player{"Cy"}, .side = Side::First});
  CHECK(found.branches.at(0).results == std::array{40, 0, 0});
  CHECK(games_at_the_start(database, game, {.player = Player{"Ann"}, .side = Side::First}) == 0);
}

TEST_CASE("a deleted collection is in no list and no explorer, and comes back until it is purged") {
  Database database = in_memory();
  const Record game{.game = {"tictactoe"}, .moves = split("a1 b1 a2 b2 a3"), .players = {{"Ann"}, {"Bo"}}};
  for (const char* name : {"club", "club", "cup"}) put(database, imported_into(name, game), {});
  const Shelf club = shelf_named(database, "Club");
  const auto seen = [&] {
    return std::array{games_at_the_start(database, checked(game)), list(database, {}, {0, 9}).size(),
                      collections(database).size() - 2};
  };
  hide(database, club, true);
  CHECK(seen() == std::array<std::size_t, 3>{1, 1, 1});
  hide(database, club, false);
  CHECK(seen() == std::array<std::size_t, 3>{3, 3, 2});
  rename(database, club, "cup");
  CHECK(collections(database).back() == Collection{club, "club", 2});
  hide(database, club, true);
  while (purge(database)) continue;
  hide(database, club, false);
  CHECK(seen() == std::array<std::size_t, 3>{1, 1, 1});
  CHECK(database.number("SELECT sum(won) FROM tallies") == 1);
}

TEST_CASE("games are sorted and found by date, event, opening and result") {
  Database database = in_memory();
  for (const auto& [moves, date, event, winner] :
       {std::tuple{"f5 d6 c3 d3 c4", "2001", "Paris", 1}, {"f5", "2020-05", "", 0}, {"f5 f6", "1999", "Gent", 1}}) {
    put(database,
        imported_into("cup", {.game = {"othello"},
                              .moves = split(moves),
                              .date = date,
                              .ending = Ending{Ending::Cause::Stated, winner},
                              .details = {event}}),
        {});
  }
  const auto order = [&](const Selection& selection) {
    std::string numbers;
    for (const GameNumber number : selected(database, selection, {0, 9}))
      numbers += std::to_string(static_cast<int>(number));
    return numbers;
  };
  CHECK(order({}) == "321");
  CHECK(order({.order = Order::Date}) == "213");
  CHECK(order({.order = Order::Event}) == "312");
  CHECK(order({.order = Order::Opening}) == "312");
  CHECK(order({.order = Order::Result}) == "231");
  CHECK(order({.winner = Winner::Second}) == "31");
  for (const char* text : {"tiger", "PAR", "2001"}) CHECK(order({.filter = {.player = text}}) == "1");
  CHECK(order({.shelf = Shelf::Own}).empty());
}

TEST_CASE("symmetries compose and invert as they move cells") {
  constexpr Cell kCell{1, 4};
  for (const Symmetry one : kSymmetries) {
    CHECK(one.inverse().of(one.of(kCell, 15), 15) == kCell);
    for (const Symmetry next : kSymmetries) CHECK(one.then(next).of(kCell, 15) == next.of(one.of(kCell, 15), 15));
  }
  CHECK(kSymmetries[1].of({0, 0}, 8) == Cell{7, 0});
}

}  // namespace parlour::store
