#include "library/library.hpp"

#include <atomic>

#include "game/night.hpp"
#include "library/careers.hpp"
#include "library/drills.hpp"
#include "library/imports.hpp"
#include "library/practice.hpp"
#include "library/settings.hpp"
#include "store/games.hpp"
#include "store/opening.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr store::Page kWholeLibrary{0, 1000};

Record played(const std::string& game, std::string_view moves, std::vector<Player> players = {}) {
  const Game& entry = find_game(game);
  return entry.check(
      {.game = {game}, .seed = Seed{7}, .moves = entry.split_moves(moves), .players = std::move(players)});
}

std::string moves_to_continue(Library& library, const std::string& game) {
  const auto resumed = library.to_continue({game});
  return resumed ? joined(resumed->record.moves.line(), " ") : "nothing";
}

std::vector<std::string> library_of(Library& library) {
  library.flush();
  std::vector<std::string> games;
  for (const auto& game : library.list({}, kWholeLibrary)) games.push_back(joined(game.entry.record.moves.line(), " "));
  return games;
}

using Lines = std::vector<std::string>;

/// Polls, as a window's loop does.
void poll_until(Library& library, const std::function<bool()>& done) {
  for (int waited = 0; library.poll(), !done(); ++waited) {
    if (waited == 30'000) FAIL("it never happened");
    std::this_thread::sleep_for(2ms);
  }
}

std::string imported(Library& library, const std::filesystem::path& file) {
  library.imports().add(file);
  poll_until(library, [&] { return !library.imports().progress(); });
  return library.imports().take_news().value().english();
}

std::string many_games(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += "(;GM[2]PB[" + std::to_string(i) + "];B[fe])";
  return text;
}

Record annotated(Record record, const std::string& comment) {
  record.moves.annotate(record.moves.end(), {comment});
  return record;
}

Record ended(Record record, Ending ending) {
  record.ending = ending;
  return record;
}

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
    library.settings().set(Section::Window, "size", "800x600");
  }
  Library library(folder.path(), {});
  CHECK(moves_to_continue(library, "othello") == "f5 d6");
  CHECK(library.to_continue({"blackjack"}).value().record == blackjack);
  CHECK(moves_to_continue(library, "tictactoe") == "nothing");
  CHECK(moves_to_continue(library, "gomoku") == "nothing");
  CHECK(library.settings().of(Section::Window).text("size") == "800x600");
  library.save(library.to_continue({"othello"}).value().key, played("othello", "f5 d6 c5"));
  CHECK(library_of(library) == Lines{"f5 d6 c5", "a1 b1 a2 b2 a3", "bet:25"});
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
        store::Database reader = store::open_to_read(folder.path()).value();
        const auto stored = store::on_tile(reader, {"othello", Player{}});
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
  store::Database other = store::open(folder.path());
  Library library(folder.path(), {});
  bool announced = false;
  {
    const store::Transaction lock(other);
    library.save(library.new_key(), played("othello", "f5"));
    library.after_saved([&] { announced = true; });
    library.poll();
    CHECK(library.list({}, kWholeLibrary).empty());
    CHECK(moves_to_continue(library, "othello") == "f5");
    CHECK_FALSE(announced);
    CHECK(library.unsaved());
  }
  CHECK(library_of(library) == Lines{"f5"});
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
  CHECK(library_of(two) == Lines{"f5 f6 e6", "f5 d6"});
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
  CHECK(library.bring_back(key).value().record.moves.line() == Lines{"f5"});
  CHECK(moves_to_continue(library, "othello") == "f5");

  library.save(library.new_key(), played("othello", "d3"));
  library.give_up(key);
  CHECK(library_of(library) == Lines{"d3", "f5"});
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

TEST_CASE("a deleted game is not offered while its removal waits for the database", "[storage][threads]") {
  const test::Scratch folder;
  Library library(folder.path(), {});
  library.save(library.new_key(), played("othello", "f5"));
  library.flush();
  store::Database other = store::open(folder.path());
  const store::Transaction lock(other);
  library.remove(library.list({}, kWholeLibrary).at(0));
  CHECK_FALSE(library.to_continue({"othello"}));
  library.abandon();
}

TEST_CASE("a file with the same moves and the seats exchanged leaves a game that was played here alone", "[storage]") {
  const test::Scratch folder;
  folder.write("return.sgf", "(;GM[2]PB[Bo]PW[Ann];B[fe];W[df])");
  Library library;
  Record game = played("othello", "f5 d6", {{"Ann"}, {"Bo"}});
  library.save(library.new_key(), game);
  CHECK(imported(library, folder / "return.sgf") == "Added 1 game");
  CHECK(library.list({}, kWholeLibrary).at(1).entry.record.players == game.players);
}

TEST_CASE("a game goes on with the seat of an unnamed member who was removed", "[storage]") {
  Library library;
  const Record game = played("othello", "f5 d6", {{"", Stranger{}}, {"Bo"}});
  library.save(library.new_key(), game);
  CHECK(library.list({}, kWholeLibrary).at(0).entry.record.players == game.players);
}

TEST_CASE("an import is whole, adds nothing the second time, and is not offered to continue", "[storage]") {
  const test::Scratch folder;
  folder.write("games.txt", "f5d6c3\nf5f6e6\nf5d6c3\nf5a1e6\n");
  Library library;
  CHECK(imported(library, folder / "games.txt") == "Added 3 games; 1 left out (game 4: move 2: a1 turns no disc)");
  CHECK(imported(library, folder / "games.txt").starts_with("Added 0 games; 3 already here"));
  CHECK(library_of(library) == Lines{"f5 d6 c3", "f5 f6 e6", "f5 d6 c3"});
  CHECK(moves_to_continue(library, "othello") == "nothing");
}

TEST_CASE("a file of several batches is imported in its order", "[storage][threads]") {
  const test::Scratch folder;
  folder.write("games.sgf", many_games(4100));
  Library library(folder.path(), {});
  CHECK(imported(library, folder / "games.sgf") == "Added 4100 games");
  CHECK(library.list({}, {100, 1}).at(0).entry.record.players[0].name == "3999");
}

TEST_CASE("a move is saved in the middle of an import, which can then be cancelled", "[storage][threads]") {
  const test::Scratch folder;
  constexpr int kGames = 200'000;
  folder.write("games.sgf", many_games(kGames));
  Library library(folder.path(), {});
  library.imports().add(folder / "games.sgf");
  library.imports().add(folder / "games.sgf");
  poll_until(library, [&] { return library.imports().progress() > 0U; });
  bool saved = false;
  library.save(library.new_key(), played("gomoku", "h8"));
  library.after_saved([&] { saved = true; });
  poll_until(library, [&] { return saved; });
  CHECK(library.list({GameId{"gomoku"}}, kWholeLibrary).size() == 1);
  library.imports().cancel();
  poll_until(library, [&] { return !library.imports().progress(); });
  const std::string news = library.imports().take_news().value().english();
  const int added = std::stoi(news.substr(std::string("Added ").size()));
  CHECK(news == "Added " + std::to_string(added) + " games; the import was cancelled");
  CHECK(added < kGames);
  CHECK(library.list({GameId{"othello"}}, {static_cast<std::size_t>(added - 1), 2}).size() == 1);
}

TEST_CASE("a game gains its result and notes in place, and one that says otherwise is another game", "[storage]") {
  const test::Scratch folder;
  Library library;
  const auto import = [&](const Record& record) {
    write_file(folder / "game.json", record);
    return imported(library, folder / "game.json");
  };
  const Record bare = played("othello", "f5 d6 c3", {{"Ann"}, {"Bo"}});
  Record whole = annotated(ended(bare, {Ending::Cause::Resigned, 0}), "The Tiger");
  whole.moves.add(whole.moves.after(1), "f6");
  whole.details.event = "Cup";
  import(bare);
  import(played("gomoku", "h8"));
  const store::StoredGame before = library.list({}, kWholeLibrary).at(1);

  CHECK(import(whole) == "Added 0 games; 1 already here; 1 gained a result or notes");
  for (const Record& lesser : {whole, bare, ended(bare, {Ending::Cause::Stated, 0}), annotated(bare, "Tiger")}) {
    CHECK(import(lesser) == "Added 0 games; 1 already here");
  }
  const store::StoredGame after = library.list({}, kWholeLibrary).at(1);
  CHECK(after.version.number == before.version.number);
  CHECK(after.entry.record.moves == whole.moves);
  CHECK(after.entry.record.details.event == "Cup");
  CHECK(library.tally({"othello"}, {"Ann"}) == store::Tally{1, 0, 0});

  for (const Record& other : {ended(bare, {Ending::Cause::Resigned, 1}), ended(bare, {Ending::Cause::Agreed}),
                              ended(bare, {Ending::Cause::Time, 0})}) {
    CHECK(import(other) == "Added 1 game");
    CHECK(import(other) == "Added 0 games; 1 already here");
  }
  CHECK(library.tally({"othello"}, {"Ann"}) == store::Tally{2, 1, 1});
  import(annotated(played("gomoku", "h8"), "Good"));
  CHECK(import(annotated(played("gomoku", "h8"), "Bad")) == "Added 1 game");
}

TEST_CASE("opening a file completes its stored game too", "[storage]") {
  Library library;
  const Record bare = played("gomoku", "h8 i9");
  const Record whole = annotated(ended(bare, {Ending::Cause::Agreed}), "A short one");
  for (const Record& opened : {bare, whole, bare}) library.save(library.key_for_copy(opened), opened);
  REQUIRE(library_of(library) == Lines{"h8 i9"});
  const Record stored = library.list({}, kWholeLibrary).at(0).entry.record;
  CHECK((stored.moves == whole.moves && stored.ending == whole.ending));
}

TEST_CASE("only a game played here from its start earns a star", "[storage]") {
  const test::Scratch folder;
  Library library;
  Record game = played("tictactoe", "a1 b1 a2 b2 a3", {{}, {"", Character{Level{3}}}});
  library.save(library.new_key(), game);
  CHECK(bouts_of(library, {}).empty());

  Record begun = played("tictactoe", "b2 a1", game.players);
  begun.from_start = true;
  library.save(library.new_key(), begun);
  write_file(folder / "edited.json", ended(begun, {Ending::Cause::Resigned, 0}));
  CHECK(imported(library, folder / "edited.json").ends_with("1 gained a result or notes"));
  CHECK(bouts_of(library, {}).empty());

  game.from_start = true;
  library.save(library.new_key(), game);
  CHECK(career_of(library, {"tictactoe"}, {}).has_star(Level{3}));
}

TEST_CASE("a game that is only looked at leaves the tile to the game in progress", "[storage][threads]") {
  const test::Scratch folder;
  {
    Library library(folder.path(), {});
    const GameKey older = library.new_key();
    library.save(older, played("tictactoe", "c3"));
    library.save(library.new_key(), played("tictactoe", "b2"));
    const Record finished = played("tictactoe", "a1 b1 a2 b2 a3");
    library.save(library.key_for_copy(finished), finished);
    library.flush();
    library.save(library.key_for_copy(finished), finished);
    library.mark_helped(older);
    library.give_up(older);
    library.save(library.new_key(), NightStanding(Night{{{}, {"", Guest{2}}}, usual_programme()}).next_game(Seed{1}));
    CHECK(moves_to_continue(library, "tictactoe") == "b2");
  }
  Library library(folder.path(), {});
  CHECK(moves_to_continue(library, "tictactoe") == "b2");
  CHECK(library.night_to_continue().value().record.moves.empty());
  CHECK(library_of(library) == Lines{"", "a1 b1 a2 b2 a3", "b2", "c3"});
  CHECK(library.list({}, kWholeLibrary).back().entry.record.assistance.hints);
}

TEST_CASE("a mark of help from another window stays", "[storage][threads]") {
  const test::Scratch folder;
  Library one(folder.path(), {});
  const GameKey key = one.new_key();
  one.save(key, played("othello", "f5"));
  one.flush();
  Library two(folder.path(), {});
  two.mark_helped(two.to_continue({"othello"}).value().key);
  two.flush();
  one.save(key, played("othello", "f5 d6"));
  REQUIRE(library_of(one) == Lines{"f5 d6"});
  CHECK(one.list({}, kWholeLibrary).at(0).entry.record.assistance.hints);
}

TEST_CASE("two windows add to each other's settings, puzzles and drills", "[storage][threads]") {
  const test::Scratch folder;
  constexpr auto kCasino = blackjack::RuleSet::Casino;
  {
    std::array<Library, 2> windows{Library(folder.path(), {}), Library(folder.path(), {})};
    for (Library& window : windows) {
      window.flush();
      CHECK(window.practice().progress(PuzzleShelf::Othello).solved.empty());
      CHECK(window.settings().of(Section::View) == Options{});
      CHECK_FALSE(window.drills().weaknesses(kCasino, {"Ann"}));
    }
    for (int i = 0; i < 2; ++i) {
      windows[i].practice().add(PuzzleShelf::Othello, {.solved = {PuzzleId{i}}});
      windows[i].practice().add(PuzzleShelf::Othello, {.open = PuzzleId{i + 5}});
      CHECK(windows[i].practice().progress(PuzzleShelf::Othello).solved.contains(PuzzleId{i}));
      windows[i].settings().set(Section::View, std::to_string(i), "on");
      windows[i].drills().keep_weaknesses(kCasino, {"Ann"},
                                          blackjack::Weaknesses::parse(i == 0 ? "hard:16:10=2" : "soft:18:9=2"));
      windows[i].flush();
    }
  }
  Library library(folder.path(), {});
  CHECK(library.practice().progress(PuzzleShelf::Othello).solved == std::set{PuzzleId{0}, PuzzleId{1}});
  CHECK(library.practice().progress(PuzzleShelf::Othello).open == PuzzleId{6});
  CHECK(library.settings().of(Section::View) == Options{{"0", "on"}, {"1", "on"}});
  CHECK(library.drills().weaknesses(kCasino, {"Ann"}).value().text() == "hard:16:10=2 soft:18:9=2");
  CHECK_FALSE(library.drills().weaknesses(blackjack::RuleSet::Simple, {"Ann"}));
}

TEST_CASE("what fails under a lock is written by itself afterwards, an undelete too", "[storage][threads]") {
  const test::Scratch folder;
  Library library(folder.path(), {});
  library.save(library.new_key(), played("othello", "f5"));
  library.flush();
  const store::StoredGame stored = library.list({}, kWholeLibrary).at(0);
  library.remove(stored);
  REQUIRE(library_of(library).empty());
  store::Database other = store::open(folder.path());
  {
    const store::Transaction lock(other);
    library.settings().set(Section::View, "dots", "on");  // It is given up on sooner than a game.
    library.flush();
    CHECK_FALSE(library.unsaved());
    library.restore(stored);
    library.save(library.new_key(), played("gomoku", "h8"));
    library.flush();
    CHECK(library.trouble().value().english() == "Games are not being saved: another program has locked the database");
    CHECK(library.unsaved());
  }
  poll_until(library, [&] { return !library.unsaved(); });
  CHECK_FALSE(library.trouble());
  CHECK(store::list(other, {}, kWholeLibrary).size() == 2);
  CHECK(store::on_tile(other, {"othello", Player{}}) == stored);
}

TEST_CASE("the database's file alone soon holds every move, though a reader was in the way", "[storage][threads]") {
  const test::Scratch folder;
  const auto file_holds = [&](std::string_view moves) {
    const test::Scratch backup;
    backup.write("parlour.db", folder.read("parlour.db"));
    Library copy(backup.path(), {});
    return moves_to_continue(copy, "othello") == moves;
  };
  store::Database other = store::open(folder.path());
  {
    Library library(folder.path(), {});
    const GameKey key = library.new_key();
    {
      const store::Transaction reading(other, store::Transaction::Kind::Read);
      CHECK(store::list(other, {}, kWholeLibrary).empty());
      library.save(key, played("othello", "f5"));
      std::this_thread::sleep_for(1200ms);
    }
    poll_until(library, [&] { return file_holds("f5"); });
    library.save(key, played("othello", "f5 d6"));
  }
  CHECK(file_holds("f5 d6"));
}

TEST_CASE("a player's tally follows the results, and an undo", "[storage]") {
  Library library;
  const std::vector<Player> players{{}, {"", Character{Level{3}}}};
  const GameKey key = library.new_key();
  library.save(key, played("tictactoe", "a1 b1 a2 b2 a3", players));
  library.save(library.new_key(), played("tictactoe", "a1 b1 a2 b2 c3 b3", players));
  CHECK(library.tally({"tictactoe"}, {}) == store::Tally{1, 0, 1});
  library.save(key, played("tictactoe", "a1 b1 a2 b2", players));
  CHECK(library.tally({"tictactoe"}, players[1]) == store::Tally{1, 0, 0});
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
  CHECK(library_of(library) == Lines{"h8", "f5"});
  CHECK_FALSE(library.trouble());
}

TEST_CASE("a window goes on saving after its database is deleted under it", "[storage][threads]") {
  const test::Scratch folder;
  Library library(folder / "data", {});
  const GameKey key = library.new_key();
  library.save(key, played("othello", "f5"));
  CHECK(library_of(library) == Lines{"f5"});
  std::filesystem::remove_all(folder / "data");
  library.save(key, played("othello", "f5 d6"));
  CHECK(library_of(library) == Lines{"f5 d6"});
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
  CHECK(library_of(library) == Lines{"d3"});
  CHECK(library.trouble().value().english().starts_with(
      "The database was damaged, and was set aside as parlour.db.damaged-1"));
  CHECK(folder.read("parlour.db.damaged-1") == bytes);
}

}  // namespace parlour
