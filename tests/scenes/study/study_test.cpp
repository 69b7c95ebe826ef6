#include "coach/study/rehearsal.hpp"
#include "library/imports.hpp"
#include "library/settings.hpp"
#include "library/vault.hpp"
#include "scenes/rig.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::test {
namespace {

using ui::Key;

std::vector<StoredGame> all_stored(Rig& rig) { return rig.library.list({}, {0, 99}); }

Record tree_of(const std::string& pgn) { return open_text("[Game \"othello\"]\n" + pgn).record; }

void study(Rig& rig, const Record& record, const std::optional<StoredGame>& stored = {}) {
  show_title(rig.house);
  rig.library.settings().set(Section::View, "values-hidden", "on");
  rig.house.go(scenes::route::Study{{checked(record), {}, stored}});
  rig.settle();
}

void keys(Rig& rig, std::initializer_list<Key> all) {
  for (const Key key : all) rig.press(key);
  rig.settle();
}

}  // namespace

TEST_CASE("a move becomes a variation, which is promoted, deleted and brought back, and all is saved", "[study]") {
  Rig rig(0);
  study(rig, {.game = {"othello"}});
  CHECK(all_stored(rig).empty());
  const auto saved = [&] { return all_stored(rig).at(0).entry.record.moves; };
  rig.type("f5\nd6\nc3\n");
  keys(rig, {Key::Left, Key::Left});
  rig.type("f6\n!e6\n");
  rig.control('n');
  rig.type("the usual\n");
  CHECK(saved() == tree_of("1. f5 d6 (1... f6! 2. e6 {the usual}) 2. c3").moves);
  rig.control('u');
  CHECK(saved() == tree_of("1. f5 f6! (1... d6 2. c3) 2. e6 {the usual}").moves);
  keys(rig, {Key::Left, Key::Delete});
  CHECK(saved() == MoveTree{"f5", "d6", "c3"});
  rig.control('z');
  rig.control('z');
  CHECK(saved() == tree_of("1. f5 d6 (1... f6! 2. e6 {the usual}) 2. c3").moves);
  keys(rig, {Key::Up});
  CHECK((rig.heard("view 2 d6") && rig.shows("Perpendicular Opening")));
  CHECK(all_stored(rig).size() == 1);
}

TEST_CASE("on the study board an opening's choices are buttons with keys, and each is a variation", "[study]") {
  Rig rig(0);
  study(rig, {.game = {"gomoku"}, .options = {{"opening", "swap2"}}});
  rig.type("h8\nh9\nj10\n");
  rig.settle();
  rig.click_on("Add two");
  keys(rig, {Key::Left});
  rig.type("wa1\n");
  rig.settle();
  const MoveTree saved = all_stored(rig).at(0).entry.record.moves;
  CHECK(joined(saved.line(), " ") == "h8 h9 j10 add");
  CHECK((rig.heard("view 4 white") && rig.heard("view 5 a1")));
}

TEST_CASE("a finished game takes notes in place, however the board lies, and keeps its moves", "[study]") {
  Rig rig(0);
  Record game = checked({.game = {"othello"}, .moves = {"f5", "d6"}, .players = {{"Ann"}, {"Bo"}}});
  game.ending = Ending::lost_by(Seat::Two, Ending::Cause::Resigned);
  rig.library.save(rig.library.new_key(), game);
  const StoredGame before = all_stored(rig).at(0);
  study(rig, game, before);
  rig.control('t');
  keys(rig, {Key::Left});
  CHECK(rig.heard("view 1 c4"));
  rig.type("c3\n");
  rig.control('m');
  rig.type("a1\n");
  keys(rig, {Key::Escape});
  REQUIRE(all_stored(rig).size() == 1);
  const StoredGame after = all_stored(rig).at(0);
  const NodeId variation = after.entry.record.moves.sibling(after.entry.record.moves.end()).value();
  CHECK(after.entry.record.moves.move(variation) == "f6");
  CHECK(after.entry.record.moves.notes(variation).marks == std::vector<Mark>{{"h8"}});
  CHECK((after.version.stamp == before.version.stamp && after.entry.record.ending == game.ending));

  rig.control('u');
  REQUIRE(all_stored(rig).size() == 2);
  CHECK(all_stored(rig).at(1) == after);
  CHECK(all_stored(rig).at(0).entry.record.moves.line() == std::vector<std::string>{"f5", "f6"});
  CHECK(rig.library.standings({}, {0, 9}).at(0).tally.played() == 1);
}

TEST_CASE("a game in progress is helped once it is studied, and not by stepping through it", "[study]") {
  Rig rig(0);
  rig.library.save(rig.library.new_key(), checked({.game = {"tictactoe"}, .moves = {"a1"}}));
  show_title(rig.house);
  rig.house.go(scenes::route::Viewer{all_stored(rig).at(0)});
  keys(rig, {Key::Left, Key::Right});
  CHECK_FALSE((all_stored(rig).at(0).entry.record.assistance.hints || rig.shows("Draw")));
  if (GENERATE(true, false)) {
    rig.control('h');
  } else {
    rig.type("c3\n");
  }
  rig.until([&] { return rig.shows("Draw"); });
  const Record game = all_stored(rig).back().entry.record;
  CHECK((game.assistance.hints && game.moves == MoveTree{"a1"}));
}

TEST_CASE("the values name a forced win with its length, and rest while the window is out of sight", "[study]") {
  Rig rig(0);
  show_title(rig.house);
  rig.stage.set_hidden(true);
  rig.house.go(scenes::route::Study{{checked({.game = {"gomoku"}, .moves = split("h8 a1 i8 a3 j8 a5")})}});
  for (int turn = 0; turn < 20; ++turn, std::this_thread::sleep_for(std::chrono::milliseconds(10))) rig.frame();
  CHECK_FALSE(rig.shows("W2"));
  rig.stage.set_hidden(false);
  rig.until([&] { return rig.shows("W2") && rig.shows("A proved win in 2 moves"); });
}

TEST_CASE("the explorer narrows to one player's moves, and opens a game as the board lies", "[study]") {
  const Scratch folder;
  folder.write("cup.pgn",
               "[Black \"Ann\"]\n[White \"Bo\"]\n1. f5 d6 2. c3\n\n[Black \"Bo\"]\n[White \"Cy\"]\n1. c4 c3 2. d3\n");
  Rig rig(0);
  rig.library.imports().add(folder / "cup.pgn");
  study(rig, {.game = {"othello"}, .moves = {"f5"}});
  CHECK(rig.heard("explorer 2 d6:1 f6:1"));
  rig.click_on("player");
  rig.settle();
  rig.type("cy\n");
  rig.settle();
  CHECK(rig.heard("explorer 1 f6:1"));
  rig.control('g');
  keys(rig, {Key::Enter});
  keys(rig, {Key::End});
  CHECK((rig.heard("view 3 e6") && rig.shows("Bo – Cy")));
}

TEST_CASE("a position is put up, studied and played against a character", "[study]") {
  Rig rig(0);
  study(rig, {.game = {"tictactoe"}});
  rig.control('e');
  rig.settle();
  rig.type("a1\nb1\n");
  rig.control('b');
  rig.type("c3\nc2\nc2\n");
  rig.control('a');
  rig.settle();
  REQUIRE(rig.scene() == "study");
  const auto position = all_stored(rig).at(0).entry.record.options.text("position");
  CHECK(parse_diagram(position.value()) == parse_diagram("--O---XX- X"));
  keys(rig, {Key::Enter});
  rig.type("o");
  keys(rig, {Key::Down, Key::Enter});
  REQUIRE(rig.scene() == "tictactoe");
  const Record game = all_stored(rig).at(0).entry.record;
  CHECK((game.options.text("position") == position && game.players.at(1).character()->level == Level{2}));
}

TEST_CASE("a collection is renamed, exported, deleted and brought back, and is gone once the library closes",
          "[study]") {
  const Scratch folder;
  std::filesystem::create_directory(folder / "club");
  folder.write("club/a.txt", "f5d6c3\nf5f6e6");
  folder.write("club/b.txt", "f5f4");
  Rig rig(0);
  rig.library.settings().set(Section::Files, "folder", (folder / "club").string());
  show_title(rig.house);
  rig.house.go(scenes::route::OpenFile{});
  rig.settle();
  rig.control('a');
  rig.until([&] { return rig.shows("Added 3 games") && rig.shows("club"); });
  const auto manage = [&](const ui::KeyPress& key) {
    rig.control('e');
    rig.press(key);
    rig.settle();
  };
  manage({.character = 'r'});
  rig.type(" night\n");
  rig.settle();
  manage({.character = 'e'});
  keys(rig, {Key::Enter});
  CHECK(open_file(folder / "club/club night.json", {}, 3).record.moves == MoveTree{"f5", "f4"});
  manage({Key::Delete});
  CHECK(all_stored(rig).empty());
  rig.control('z');
  rig.settle();
  CHECK((all_stored(rig).size() == 3 && rig.shows("3 games")));
  manage({Key::Delete});
  keys(rig, {Key::Escape});
  CHECK(rig.library.vault().read(
            [](store::Database& database) { return database.number("SELECT count(*) + 1 FROM games"); }) == 1);
}

TEST_CASE("a board with a handicap that allows no turn is mirrored instead", "[study]") {
  Rig rig(0);
  study(rig, checked({.game = {"othello"}, .options = {{"handicap", "1"}}, .moves = {"e3", "d3"}}));
  rig.control('t');
  keys(rig, {Key::Home, Key::Right});
  CHECK(rig.heard("view 1 c5"));
}

TEST_CASE("practice asks every line, and what is missed comes back sooner", "[study]") {
  using namespace std::chrono;
  using enum Rehearsal::Answer;
  const Record lines = tree_of("1. f5 d6 (1... f6 2. e6) 2. c3 (2. c7?)");
  const auto at = [](std::string_view cell) { return *Notation{8, RowNumbers::FromTop}.parse(cell); };
  const sys_seconds now{days(20'000)};
  Rehearsal first(lines, Side::First, {}, now);
  REQUIRE(first.questions() == 3);
  const auto line = [&](std::string_view reply,
                        std::initializer_list<std::pair<const char*, Rehearsal::Answer>> tries) {
    REQUIRE((first.begin_line() && first.answer(at("f5")) == Right && !first.asks() && first.expected() == at(reply)));
    first.go_on();
    for (const auto& [cell, answer] : tries) CHECK(first.answer(at(cell)) == answer);
    CHECK(first.line_over());
  };
  CHECK(first.answer(at("d3")) == Mirrored);
  line("d6", {{"c7", Wrong}, {"c3", Right}});
  line("d6", {{"c3", Right}});
  line("f6", {{"e6", Right}});
  CHECK_FALSE(first.begin_line());
  const Recalls known = first.take_changes();
  const auto due_after = [&](hours wait) {
    return Rehearsal(turned(lines, kSymmetries[2]), Side::First, known, now + wait).due();
  };
  CHECK((due_after(1h) == 0 && due_after(24h) == 1 && due_after(72h) == 3));
}

}  // namespace parlour::test
