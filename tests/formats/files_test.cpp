#include "formats/files.hpp"

#include "base/errors.hpp"
#include "game/board_game.hpp"
#include "rules/board_position.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

std::string awkward_name(Random& random) {
  constexpr std::array<std::string_view, 24> kPieces{"Ann", "山田", "é",   "]",  "[",   "\\", "\"", "'",
                                                     "(;",  ";)",   "{\"", "}",  "1,2", "-1", "f5", ":",
                                                     "%s",  "?",    "#",   " x", "CA[", "😀",  "B[", ","};
  std::string name;
  for (int count = random.below(4); count > 0; --count) name += random.pick(kPieces);
  return std::string(trimmed(name));
}

/// A legal game of any kind, size and length; some start from a set-up position.
Record random_board_game(Random& random) {
  Record record{{random.pick(std::array{"othello", "othello", "gomoku", "gomoku", "tictactoe"})}};
  if (record.game.name == "othello") record.options = {{"size", random.pick(std::array{"4", "6", "8", "8", "10"})}};
  if (record.game.name == "gomoku") {
    record.options = {{"size", random.pick(std::array{"5", "8", "15", "15", "19", "20"})},
                      {"rules", random.pick(std::array{"freestyle", "freestyle", "standard", "renju", "caro"})},
                      {"opening", random.pick(std::array{"free", "free", "swap2"})}};
  }
  const auto play_on = [&](BoardGame& game, int moves) {
    for (; moves > 0 && !game.position().outcome(); --moves) game.play(random.pick(game.position().legal_moves()));
  };
  if (random.below(5) == 0) {
    record.options.erase("opening");
    BoardGame opening(record);
    play_on(opening, 1 + random.below(4));
    record.options.set("position", to_text(diagram_of(opening.position())));
  }
  record.seed = Seed{random.next()};
  record.assistance = {random.below(2) == 0, random.below(2) == 0};
  record.players = {{awkward_name(random)}, {awkward_name(random)}};
  record.date = random.pick(std::array{"", "1984", "2024-03", "2024-03-09"});
  BoardGame game(record);
  play_on(game, random.below(2) == 0 ? random.below(8) : 110);
  return game.record();
}

/// What a format that knows only stones and colours must keep.
void check_same_game(const Record& original, const Record& read, std::string_view extension) {
  if (extension == ".json") {
    CHECK(read == original);
    return;
  }
  const BoardGame before(original);
  const BoardGame after(read);
  std::vector<std::string> moves = original.moves;
  std::erase_if(moves, [](const std::string& move) { return move == "black" || move == "white" || move == "add"; });
  CHECK(read.game == original.game);
  CHECK(read.moves == moves);
  CHECK(read.options.text("rules") == original.options.text("rules"));
  CHECK(diagram_of(*after.position_after(0)) == diagram_of(*before.position_after(0)));
  if (extension == ".txt") return;
  for (const Side side : {Side::First, Side::Second}) {
    CHECK(read.players[index(side)].name == original.players[index(before.position().seat_of(side))].name);
  }
  if (extension != ".psq") CHECK(read.date == original.date);
}

}  // namespace

TEST_CASE("any game survives every format that can hold it", "[storage]") {
  Random random(Seed{2024});
  for (int i = 0; i < 400; ++i) {
    const Record record = random_board_game(random);
    for (const std::string& extension : extensions_for(record)) {
      const std::string text = file_text(record, extension);
      CAPTURE(text);
      const OpenedGame opened = open_text(text);
      CHECK(opened.games_in_file == 1);
      check_same_game(record, opened.game.record, extension);
    }
    CHECK(open_text(clipboard_text(record), {.current = record}).game.record.moves == record.moves);
  }
}

TEST_CASE("many games survive in one file", "[storage]") {
  Random random(Seed{9});
  for (int round = 0; round < 10; ++round) {
    for (const std::string extension : {".json", ".sgf", ".ggf", ".psq", ".txt", ".pgn"}) {
      Collection file(extension);
      std::vector<Record> written;
      while (written.size() < 6) {
        Record record = random_board_game(random);
        if (std::ranges::count(extensions_for(record), extension) == 0) continue;
        file.add(written.emplace_back(std::move(record)));
      }
      CAPTURE(file.text());
      const test::Scratch folder;
      folder.write("games", file.text());
      const ReadReport report = read_each(folder / "games", {}, [&](std::size_t number, const Record& game) {
        check_same_game(written.at(number - 1), game.record, extension);
      });
      CHECK(report.found == written.size());
      CHECK(report.failed == 0);
    }
  }
}

TEST_CASE("a Blackjack sitting travels as JSON, and as nothing else", "[storage]") {
  const Record record = find_game("blackjack")
                            .check({.game = {"blackjack"},
                                    .options = {{"cards", "8h 6s 8c Td"}, {"decks", "2"}},
                                    .seed = Seed{~std::uint64_t{0}},
                                    .moves = {"bet:25", "split"},
                                    .players = {{"山田"}}})
                            .record;
  CHECK(open_text(clipboard_text(record)).game.record == record);
  CHECK_THROWS_WITH(file_text(record, ".sgf"), ".sgf cannot hold this Blackjack game: use .json");
}

TEST_CASE("SGF and GGF say who resigned or ran out of time", "[storage]") {
  using Catch::Matchers::Contains;
  Record record = BoardGame({.game = {"othello"}, .moves = {"f5", "f6"}}).record();
  record.forfeit = {Forfeit::Cause::Resigned, Seat::One};
  CHECK_THAT(file_text(record, ".sgf"), Contains("RE[W+R]"));
  CHECK_THAT(file_text(record, ".ggf"), Contains("RE[-64.000:r]"));
  record.forfeit = {Forfeit::Cause::OutOfTime, Seat::Two};
  CHECK_THAT(file_text(record, ".sgf"), Contains("RE[B+T]"));
  CHECK_THAT(file_text(record, ".ggf"), Contains("RE[+64.000:t]"));
  for (const char* format : {".sgf", ".ggf"})
    CHECK(open_text(file_text(record, format)).game.record.forfeit == record.forfeit);
  CHECK_FALSE(open_text("(;GM[4]RE[B+R];B[hh])").game.over);

  // The second seat has taken Black here, so its resignation is White's win.
  Record swapped{{"gomoku"}, {{"opening", "swap2"}}, {}, {"h8", "i9", "j8", "black"}};
  swapped.forfeit = {Forfeit::Cause::Resigned, Seat::Two};
  CHECK_THAT(file_text(swapped, ".sgf"), Contains("RE[W+R]"));
}

TEST_CASE("a wrong option inside a file is not called a flag", "[storage]") {
  CHECK_THROWS_WITH(open_text("[Game \"othello\"]\n[Size \"7\"]\nf5"),
                    "the text, game 1: its size cannot be '7': use 4, 6, 8 or 10");
}

TEST_CASE("the clipboard holds bare moves for a plain game, and never a command", "[storage]") {
  Record record = BoardGame({.game = {"othello"}, .moves = {"f5", "f6"}}).record();
  record.players[1].role = OutsideEngine{Protocol::Gtp, "secret-engine"};
  CHECK(clipboard_text(record) == "f5f6");
  CHECK(file_text(record, ".JSON").find("secret-engine") == std::string::npos);
}

TEST_CASE("pasted moves belong to the game on the table, unless they are plainly Othello", "[storage]") {
  const ReadOptions at_renju{.current = Record{{"gomoku"}, {{"size", "9"}, {"rules", "renju"}}}};
  const Record pasted = open_text("f5 d6", at_renju).game.record;
  CHECK(pasted.options.text("rules") == "renju");
  CHECK(pasted.options.text("size") == "9");
  CHECK(open_text("h8 m13", at_renju).game.record.options.text("size") == "15");
  CHECK(open_text("f5d6c3d3c4f4f6f3", at_renju).game.record.game.name == "othello");
  CHECK(open_text("h8i9", {.current = Record{{"blackjack"}}}).game.record.game.name == "gomoku");
  CHECK_THROWS_WITH(open_text("f5 f5", {.current = Record{{"othello"}}}), "the text, game 1: move 2: f5 is occupied");
}

TEST_CASE("a game that goes on after six in a row is not freestyle", "[storage]") {
  const OpenedGame opened = open_text("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 a11");
  CHECK(opened.game.record.options.text("rules") == "standard");
  CHECK(joined(opened.notes, "; ").english() == "no rules are named, and the moves fit standard");
}

TEST_CASE("saving replaces a file through its link, and leaves nothing else behind", "[storage]") {
  namespace fs = std::filesystem;
  const test::Scratch folder;
  folder.write("game.txt", "old");
  fs::permissions(folder / "game.txt", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(folder / "game.txt", folder / "link.txt");
  fs::create_hard_link(folder / "game.txt", folder / "before");
  const Record record = BoardGame({.game = {"othello"}, .moves = {"f5"}}).record();
  write_file(folder / "link.txt", record);
  CHECK(folder.read("game.txt") == "f5\n");
  CHECK(folder.read("before") == "old");  // The old content was never written over in place.
  CHECK(fs::status(folder / "game.txt").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 3);
  CHECK_THROWS_WITH(write_file(folder / "no/game.txt", record), Catch::Matchers::EndsWith("no such file or directory"));
}

}  // namespace parlour
