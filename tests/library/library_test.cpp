#include "library/library.hpp"

#include <atomic>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

constexpr store::Page kWholeLibrary{0, 1000};

Record played(const std::string& game, std::string_view moves, std::vector<Player> players = {}) {
  const Game& entry = find_game(game);
  return entry.check(
      {.game = {game}, .seed = Seed{7}, .moves = entry.split_moves(moves), .players = std::move(players)});
}

std::string moves_to_continue(Library& library, const std::string& game) {
  const auto resumed = library.to_continue({game});
  return resumed ? joined(resumed->game.record.moves, " ") : "nothing";
}

std::vector<std::string> library_of(Library& library) {
  library.flush();
  std::vector<std::string> games;
  for (const auto& game : library.list({}, kWholeLibrary)) games.push_back(joined(game.entry.record.moves, " "));
  return games;
}

using Library = std::vector<std::string>;

}  // namespace

TEST_CASE("the next launch offers each game where it stood", "[storage][threads]") {
  const test::Scratch folder;
  const Record blackjack = played("blackjack", "bet:25");
  {
    Library library(folder.path(), {});
    const GameKey key = library.new_key();
    for (const char* moves : {"f5", "f5 d6", "f5 d6 c3", "f5 d6"}) library.save(key, played("othello", moves));
    library.save(library.new_key(), blackjack);
    library.save(library.new_key(), played("tictactoe", "a1 b1 a2 b2 a3"));
    library.save(library.new_key(), played("gomoku", ""));
    library.remember("window", {{"size", "800x600"}});
  }
  Library library(folder.path(), {});
  CHECK(moves_to_continue(library, "othello") == "f5 d6");
  CHECK(library.to_continue({"blackjack"}).value().game.record == blackjack.record);
  CHECK(moves_to_continue(library, "tictactoe") == "nothing");
  CHECK(moves_to_continue(library, "gomoku") == "nothing");
  CHECK(library.remembered("window").text("size") == "800x600");
  library.save(library.to_continue({"othello"}).value().key, played("othello", "f5 d6 c5"));
  CHECK(library_of(library) == Library{"f5 d6 c5", "a1 b1 a2 b2 a3", "bet:25"});
  CHECK_FALSE(library.trouble());
}

TEST_CASE("a callback runs in its turn, and only once its move is on the disk", "[storage][threads]") {
  const test::Scratch folder;
  std::atomic<int> wakes = 0;
  std::vector<std::size_t> order;
  {
    Library library(folder.path(), [&] { ++wakes; });
    const GameKey key = library.new_key();
    std::string moves;
    for (const char* move : {"f5", "d6", "c3", "d3", "c4"}) {
      library.save(key, played("othello", moves += move));
      library.after_saved([&, count = moves.size() / 2] {
        const auto stored = store::Store::open_to_read(folder.path()).value().last_played({"othello"});
        CHECK(stored.value().entry.record.moves.size() >= count);
        order.push_back(count);
      });
      library.poll();
    }
    library.flush();
  }
  CHECK(order == std::vector<std::size_t>{1, 2, 3, 4, 5});
  CHECK(wakes > 0);
}

TEST_CASE("saving does not wait while another program holds the database", "[storage][threads]") {
  const test::Scratch folder;
  store::Store other = store::Store::open(folder.path());
  Library library(folder.path(), {});
  bool announced = false;
  other.atomically([&] {
    library.save(library.new_key(), played("othello", "f5"));
    library.after_saved([&] { announced = true; });
    library.poll();
    CHECK(library.list({}, kWholeLibrary).empty());
    CHECK(moves_to_continue(library, "othello") == "f5");
    CHECK_FALSE(announced);
  });
  CHECK(library_of(library) == Library{"f5"});
  CHECK(announced);
}

TEST_CASE("two windows that continue one game each keep their own", "[storage][threads]") {
  const test::Scratch folder;
  Library one(folder.path(), {});
  Library two(folder.path(), {});
  const GameKey first = one.new_key();
  one.save(first, played("othello", "f5"));
  one.flush();
  two.flush();
  const GameKey second = two.to_continue({"othello"}).value().key;
  two.save(second, played("othello", "f5 f6"));
  two.flush();
  one.save(first, played("othello", "f5 d6"));
  one.flush();
  two.save(second, played("othello", "f5 f6 e6"));
  CHECK(library_of(two) == Library{"f5 f6 e6", "f5 d6"});
  CHECK(moves_to_continue(one, "othello") == "f5 d6");
}

TEST_CASE("a game that is given up stays in the library, and can be brought back", "[storage]") {
  Library library;
  const GameKey key = library.new_key();
  library.save(key, played("othello", "f5"));
  library.give_up(key);
  library.save(library.new_key(), played("othello", ""));
  CHECK(moves_to_continue(library, "othello") == "nothing");
  CHECK(library.list({}, kWholeLibrary).at(0).entry.given_up);
  CHECK(library.bring_back(key).value().game.record.moves == Library{"f5"});
  CHECK(moves_to_continue(library, "othello") == "f5");

  library.save(library.new_key(), played("othello", "d3"));
  library.give_up(key);
  CHECK(library_of(library) == Library{"d3", "f5"});
}

TEST_CASE("a deleted game is not offered until it is restored", "[storage]") {
  Library library;
  library.save(library.new_key(), played("othello", "f5"));
  const store::StoredGame stored = library.list({}, kWholeLibrary).at(0);
  library.remove(stored);
  CHECK(moves_to_continue(library, "othello") == "nothing");
  library.restore(stored);
  CHECK(moves_to_continue(library, "othello") == "f5");
}

TEST_CASE("an import is whole, adds nothing the second time, and is not offered to continue", "[storage]") {
  const test::Scratch folder;
  folder.write("games.txt", "f5d6c3\nf5f6e6\nf5d6c3\nf5a1e6\n");
  Library library;
  std::string summary;
  library.import(folder / "games.txt", [&](const Phrase& line) { summary = line.english(); });
  CHECK(summary == "Added 3 games; 1 left out (game 4: move 2: a1 turns no disc)");
  library.import(folder / "games.txt", [&](const Phrase& line) { summary = line.english(); });
  CHECK(summary.starts_with("Added 0 games; 3 already here"));
  CHECK(library_of(library) == Library{"f5 d6 c3", "f5 f6 e6", "f5 d6 c3"});
  CHECK(moves_to_continue(library, "othello") == "nothing");
}

TEST_CASE("a file of several batches is imported in its order", "[storage][threads]") {
  const test::Scratch folder;
  std::string text;
  for (int i = 0; i < 5100; ++i) text += "(;GM[2]PB[" + std::to_string(i) + "];B[fe])";
  folder.write("games.sgf", text);
  store::Store games = store::Store::in_memory();
  CHECK(import_file(games, folder / "games.sgf").added == 5100);
  CHECK(games.list({}, {100, 1}).at(0).entry.seats[0].name == "4999");
}

TEST_CASE("a player's tally follows the results, and an undo", "[storage]") {
  Library library;
  const std::vector<Player> players{{}, {"", Character{Level{3}}}};
  const GameKey key = library.new_key();
  library.save(key, played("tictactoe", "a1 b1 a2 b2 a3", players));
  library.save(library.new_key(), played("tictactoe", "a1 b1 a2 b2 c3 b3", players));
  CHECK(library.tally({"tictactoe"}) == store::Tally{1, 0, 1});
  library.save(key, played("tictactoe", "a1 b1 a2 b2", players));
  CHECK(library.tally({"tictactoe"}, "Computer, level 3") == store::Tally{1, 0, 0});
}

TEST_CASE("where nothing can be saved play goes on, and is saved once it can be", "[storage][threads]") {
  const test::Scratch folder;
  folder.write("data", "a file where the folder should be");
  Library library(folder / "data", {});
  library.save(library.new_key(), played("othello", "f5"));
  bool announced = false;
  library.after_saved([&] { announced = true; });
  library.flush();
  CHECK(announced);
  CHECK(library.trouble().value().english().starts_with("Games are not being saved: the data folder cannot be made"));
  CHECK(moves_to_continue(library, "othello") == "f5");

  std::filesystem::remove(folder / "data");
  library.save(library.new_key(), played("gomoku", "h8"));
  CHECK(library_of(library) == Library{"h8", "f5"});
  CHECK_FALSE(library.trouble());
}

TEST_CASE("a window goes on saving after its database is deleted under it", "[storage][threads]") {
  const test::Scratch folder;
  Library library(folder / "data", {});
  const GameKey key = library.new_key();
  library.save(key, played("othello", "f5"));
  CHECK(library_of(library) == Library{"f5"});
  std::filesystem::remove_all(folder / "data");
  library.save(key, played("othello", "f5 d6"));
  CHECK(library_of(library) == Library{"f5 d6"});
}

TEST_CASE("damage that shows only on reading is set aside too", "[storage][threads]") {
  const test::Scratch folder;
  {
    Library library(folder.path(), {});
    library.save(library.new_key(), played("othello", "f5 d6 c3"));
  }
  constexpr std::size_t kPageBytes = 4096;
  std::string bytes = folder.read("parlour.db");
  bytes.replace(bytes.find("f5 d6 c3") / kPageBytes * kPageBytes, kPageBytes, kPageBytes, '?');
  folder.write("parlour.db", bytes);
  Library library(folder.path(), {});
  CHECK(moves_to_continue(library, "othello") == "nothing");
  library.save(library.new_key(), played("othello", "d3"));
  CHECK(library_of(library) == Library{"d3"});
  CHECK(library.trouble().value().english().starts_with(
      "The database was damaged, and was set aside as parlour.db.damaged-1"));
  CHECK(folder.read("parlour.db.damaged-1") == bytes);
}

}  // namespace parlour
