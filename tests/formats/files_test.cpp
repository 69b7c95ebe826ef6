#include "formats/files.hpp"

#include "formats/annotations.hpp"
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
    record.options = {
        {"size", random.pick(std::array{"5", "8", "15", "15", "19", "20"})},
        {"rules", random.pick(std::array{"freestyle", "freestyle", "standard", "renju", "caro", "caro-overline"})},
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
  record.players = {{awkward_name(random), Stranger{}}, {awkward_name(random), Stranger{}}};
  record.date = random.pick(std::array{"", "1984", "2024-03", "2024-03-09"});
  BoardGame game(record);
  play_on(game, random.below(2) == 0 ? random.below(8) : 110);
  if (game.position().may_pass() && random.below(2) == 0) game.play(Move::pass());
  play_on(game, random.below(3));
  if (!game.outcome() && random.below(2) == 0) {
    using enum Ending::Cause;
    const Ending::Cause cause = random.pick(std::array{Resigned, Time, Foul, Stated, Agreed});
    game.end({cause, cause == Agreed ? std::nullopt : std::optional<std::size_t>(random.below(2))});
  }
  return game.record();
}

/// Adds legal variations, comments, marks and other programs' properties anywhere in the tree.
Record annotated(Record record, Random& random) {
  const BoardGame game(record);
  std::vector<std::pair<NodeId, PositionPtr>> places;
  for (std::size_t count = 0; count <= record.moves.size(); ++count)
    places.emplace_back(record.moves.after(count), game.position_after(count));
  for (int step = 0; step < 20; ++step) {
    const auto [node, position] = random.pick(places);
    const Notation notation = position->notation();
    Notes notes{awkward_name(random)};
    std::ranges::replace(notes.comment, '}', ')');
    if (random.below(3) == 0) notes.marks = {{notation.text(Cell{1, 2}), Mark::Shape::Label, awkward_name(random)}};
    if (random.below(3) == 0) notes.foreign = {{"XY", {awkward_name(random), "2"}}};
    record.moves.annotate(node, notes);
    if (node == record.moves.end() || position->outcome() || position->must_pass()) continue;
    const Move move = random.pick(position->legal_moves());
    places.emplace_back(record.moves.add(node, notation.text(move)), position->after(move).position);
  }
  record.details = {"Cup [A]", "3", "Hà Nội", {"5d", ""}};
  return record;
}

MoveTree with_comments_only(MoveTree tree) {
  for (std::vector open{NodeId::Root}; !open.empty();) {
    const NodeId node = open.back();
    open.pop_back();
    tree.annotate(node, {tree.notes(node).comment});
    std::ranges::copy(tree.children(node), std::back_inserter(open));
  }
  return tree;
}

/// What a format that knows only stones and colours must keep.
void check_same_game(const Record& original, const Record& read, std::string_view extension) {
  if (extension == ".json") {
    CHECK(read == original);
    return;
  }
  const BoardGame before(original);
  const BoardGame after(read);
  std::vector<std::string> moves = original.moves.line();
  std::erase_if(moves, [](const std::string& move) { return move == "black" || move == "white" || move == "add"; });
  CHECK(read.game == original.game);
  CHECK(read.moves.line() == moves);
  CHECK(read.options.text("rules") == original.options.text("rules"));
  CHECK(diagram_of(*after.position_after(0)) == diagram_of(*before.position_after(0)));
  if (extension == ".txt") return;
  for (const Side side : {Side::First, Side::Second}) {
    CHECK(read.players[index(side)].name == original.players[index(before.position().seat_of(side))].name);
  }
  CHECK(after.outcome() == before.outcome());
  if (extension != ".psq") CHECK(read.date == original.date);
  if (original.ending && read.ending && (extension == ".sgf" || extension == ".pgn"))
    CHECK(read.ending->cause == original.ending->cause);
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
      check_same_game(record, opened.record, extension);
    }
    CHECK(open_text(clipboard_text(record), {.current = record}).record.moves == record.moves);
  }
}

TEST_CASE("variations and notes survive the store, JSON and SGF, and PGN but for marks and properties", "[storage]") {
  Random random(Seed{15});
  for (int i = 0; i < 100; ++i) {
    const Record bare = random_board_game(random);
    const Record record = annotated(bare, random);
    Record stored = bare;
    read_annotations(write_annotations(record), stored);
    CHECK(stored == record);
    CHECK(write_annotations(bare).empty());
    for (const std::string extension : {".json", ".sgf", ".pgn"}) {
      if (std::ranges::count(extensions_for(record), extension) == 0) continue;
      const std::string text = file_text(record, extension);
      CAPTURE(text);
      const Record read = open_text(text).record;
      check_same_game(record, read, extension);
      CHECK(read.details.place == record.details.place);
      if (record.options.text("opening") == "swap2") continue;
      CHECK(read.moves == (extension == ".pgn" ? with_comments_only(record.moves) : record.moves));
      CHECK(read.details == record.details);
    }
  }
}

TEST_CASE("reading stops when it is asked to", "[storage]") {
  const test::Scratch folder;
  folder.write("games", "f5d6c3\nf5f6e6\nf5f4e3\nf5d6c5\n");
  std::stop_source stop;
  const ReadReport report =
      read_each(folder / "games", {.stop = stop.get_token()}, [&](std::size_t number, const Record&) {
        if (number == 2) stop.request_stop();
      });
  CHECK(report.found == 2);
  CHECK(holds_many_games(folder / "games"));
}

TEST_CASE("a file that is not UTF-8 is offered in each usual charset that it fits", "[storage]") {
  const test::Scratch folder;
  folder.write("a.sgf", "(;GM[4]PB[\x8E\x52\x93\x63]PW[Bo];B[hh])");
  CHECK_THROWS_AS(open_file(folder / "a.sgf"), WrongCharset);
  std::map<std::string, std::vector<std::string>> names;
  for (const CharsetGuess& guess : charsets_for(folder / "a.sgf")) names[guess.title.english()] = guess.names;
  CHECK(names["Japanese (Shift_JIS)"] == std::vector<std::string>{"山田", "Bo"});
  CHECK(names["Western European (Windows-1252)"] == std::vector<std::string>{"ŽR“c", "Bo"});
  CHECK_FALSE(names.contains("Unicode (UTF-8)"));
  CHECK_FALSE(names.contains("Unicode (UTF-16LE)"));
  CHECK(open_text("(;GM[4]CA[gb2312]PB[山];B[hh])").record.players[0].name == "山");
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
        check_same_game(written.at(number - 1), game, extension);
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
                                    .players = {{"山田", Stranger{}}}});
  CHECK(open_text(clipboard_text(record)).record == record);
  CHECK(open_text(file_text(record, ".Parlour")).record == record);
  CHECK(looks_like_a_game_file("sitting.parlour"));
  CHECK_THROWS_WITH(file_text(record, ".sgf"), ".sgf cannot hold this Blackjack game: use .json");
}

TEST_CASE("SGF and GGF say who resigned or ran out of time", "[storage]") {
  using Catch::Matchers::ContainsSubstring;
  Record record = BoardGame({.game = {"othello"}, .moves = {"f5", "f6"}}).record();
  record.ending = Ending::lost_by(Seat::One, Ending::Cause::Resigned);
  CHECK_THAT(file_text(record, ".sgf"), ContainsSubstring("RE[W+R]"));
  CHECK_THAT(file_text(record, ".ggf"), ContainsSubstring("RE[-64.000:r]"));
  record.ending = Ending::lost_by(Seat::Two, Ending::Cause::Time);
  CHECK_THAT(file_text(record, ".sgf"), ContainsSubstring("RE[B+T]"));
  CHECK_THAT(file_text(record, ".ggf"), ContainsSubstring("RE[+64.000:t]"));
  for (const char* format : {".sgf", ".ggf"})
    CHECK(open_text(file_text(record, format)).record.ending == record.ending);

  // The second seat has taken Black here, so its resignation is White's win.
  Record swapped{{"gomoku"}, {{"opening", "swap2"}}, {}, {"h8", "i9", "j8", "black"}};
  swapped.ending = Ending::lost_by(Seat::Two, Ending::Cause::Resigned);
  CHECK_THAT(file_text(swapped, ".sgf"), ContainsSubstring("RE[W+R]"));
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
  const Record pasted = open_text("f5 d6", at_renju).record;
  CHECK(pasted.options.text("rules") == "renju");
  CHECK(pasted.options.text("size") == "9");
  CHECK(open_text("h8 m13", at_renju).record.options.text("size") == "15");
  CHECK(open_text("f5d6c3d3c4f4f6f3", at_renju).record.game.name == "othello");
  CHECK(open_text("h8i9", {.current = Record{{"blackjack"}}}).record.game.name == "gomoku");
  CHECK_THROWS_WITH(open_text("f5 f5", {.current = Record{{"othello"}}}), "the text, game 1: move 2: f5 is occupied");
}

TEST_CASE("a game that goes on after six in a row is not freestyle", "[storage]") {
  const OpenedGame opened = open_text("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 a11");
  CHECK(opened.record.options.text("rules") == "standard");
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
