#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/psq.hpp"
#include "reading.hpp"

namespace parlour::test {

using namespace std::string_literals;

TEST_CASE("text is decoded from the charset that is given, or else declared, or else from UTF-8", "[formats]") {
  CHECK(formats::decode_text("\xEF\xBB\xBFz\r\ny\rx\x1A", "UTF-8") == "z\ny\nx");
  const auto name_in = [](const std::string& bytes, std::optional<std::string> encoding = {}) {
    std::string name;
    formats::read_any({.bytes = bytes, .encoding = std::move(encoding)}, {},
                      [&](const formats::Found& found) { name = found.record.players.at(0).name; });
    return name;
  };
  CHECK(name_in("(;GM[4]CA[Shift_JIS]PB[\x95\x5C])") == "表");
  CHECK(name_in("(;GM[4]PB[\x95\x5C]CA[sjis])") == "表");
  CHECK(name_in("(;GM[4]CA[UTF-8]PB[J\xF6rg])", "latin1") == "Jörg");
  CHECK(name_in("\xEF\xBB\xBF(;GM[4]CA[latin1]PB[Jörg])") == "Jörg");
  CHECK(name_in("[Black \"Jörg (;CA[latin1]\"]\nf5") == "Jörg (;CA[latin1]");
  CHECK_THROWS_AS(name_in("(;GM[4]PB[J\xF6rg])"), WrongCharset);
  CHECK_THROWS_AS(name_in("f\0005\0d\0006\0"s), WrongCharset);
}

TEST_CASE("a date is kept as far as it is certain", "[formats]") {
  CHECK(formats::tidy_date("2003.12.15_12:33:18.MST") == "2003-12-15");
  CHECK(formats::tidy_date("2024年04月25日") == "2024-04-25");
  CHECK(formats::tidy_date("20240425") == "2024-04-25");
  CHECK(formats::tidy_date("947375357") == "2000-01-08");
  CHECK(formats::tidy_date("1984.??.??") == "1984");
  CHECK(formats::tidy_date("2023-02-30") == "2023-02");
  CHECK(formats::tidy_date("03/04/2024") == "2024");
  CHECK(formats::tidy_date("spring").empty());
}

TEST_CASE("GGF is written as the GGS server writes it", "[formats]") {
  const Record record{
      .game = {"othello"}, .options = {{"size", "4"}}, .moves = {"a2", "a1"}, .players = {{"A]"}, {"B"}}};
  const std::string text =
      "(;GM[Othello]PC[Parlour]PB[A\\]]PW[B]RE[?]TI[0]TY[4]BO[4 ---- -O*- -*O- ---- *]B[A2]W[A1];)";
  CHECK(formats::write_ggf(record) == text);
  CHECK(formats::read_ggf(text) == record);
  CHECK_THROWS_AS(formats::read_ggf("(;GM[Othello]B[f5]"), InputError);
}

TEST_CASE("GGF takes evaluations, times and either case, and refuses other games", "[formats]") {
  CHECK(games_in("1 (;gm[othello]ty[8]b[F5/1.5/2]w[d6//3];)") == Lines{"othello: f5 d6"});
  CHECK(games_in("(;GM[Othello]TY[8a]B[f5];)") == Lines{"it is anti-Othello, in which the fewest discs win"});
  CHECK(games_in("(;GM[Amazons]BO[10];)") == Lines{"it is a game of 'Amazons'"});
}

TEST_CASE("of SGF's variations the first is the main line", "[formats]") {
  MoveTree tree{"h8", "i9", "a15"};
  tree.annotate(NodeId::Root, {"a ] (;B[aa]"});
  tree.add(tree.after(2), "b14");
  tree.annotate(tree.add(tree.after(1), "o1"), {"first\nlast"});
  CHECK(only_game("(;GM[4]C[a \\] (;B[aa\\]];B[hh](;W[ig](;B[aa])(;B[bb]))(;C[first];W[oo];C[last]))").record.moves ==
        tree);
}

TEST_CASE("SGF is read in the dialects that programs write", "[formats]") {
  CHECK(games_in("(;GaMe[4]SiZe[9];Black[ee];White[aa])") == Lines{"gomoku: e5 a9"});
  CHECK(games_in("(;GM[4];B[HH];w[ig];B[resign])") == Lines{"gomoku: h8 i9"});
  CHECK(games_in("(;GM[2]SZ[15];B[hh];W[];B[tt])") == Lines{"gomoku: h8 pass pass"});
  CHECK(games_in("(;GM[4]SZ[20];B[tt];W[pa])") == Lines{"gomoku: t1 p20"});
  CHECK(games_in("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])") == Lines{"gomoku: h8 h9 j10 i9 g9"});
  CHECK(games_in("(;GM[4];QPR[hh,hg,jf];QSLW[ig];QPR[gg,ii];QSLB[ii])") == Lines{"gomoku: h8 h9 j10 i9 i7"});
  CHECK(games_in("(;GM[2];B[fe];B[df])") == Lines{"othello: f5 pass d6"});
  CHECK(games_in("(;GM[2]SZ[9];B[aa])", {GameId{"gomoku"}}) == Lines{"gomoku: a9"});
}

TEST_CASE("SGF's set-up stones become the starting position", "[formats]") {
  CHECK(only_game("(;GM[4]SZ[5]AB[aa:ba]AW[ee];W[cc])").record.options.text("position") ==
        "XX----------------------O O");
  CHECK_FALSE(only_game("(;GM[2]AB[e4][d5]AW[d4][e5]PL[B])").record.options.has("position"));
}

TEST_CASE("a broken SGF game says what is wrong, and spares its neighbours", "[formats]") {
  CHECK(
      games_in("(;GM[4];B[hh];B[ii])(;GM[4];B[hh])(;GM[33])(;GM[4]SZ[15:10])(;GM[4];B[az])(;GM[4];B[hh];AW[aa])(;GM[4]"
               ";B[h") == Lines{"move 2: Black moves out of turn", "gomoku: h8",
                                "its game is 'GM[33]': only Othello, GM[2], and Gomoku, GM[4], can be read",
                                "its board size is '15:10': only square boards of up to 20 can be read",
                                "move 1: 'az' is off the board",
                                "move 2: pieces are set up by hand in the middle of the game",
                                "the file ends before this game does: a closing ')' is missing"});
}

TEST_CASE("nesting deeper than 2,000 is refused before any game is delivered", "[formats]") {
  const auto sgf = [](int depth) { return "(;GM[4]" + std::string(depth - 1, '(') + std::string(depth, ')'); };
  CHECK(games_in(sgf(2000)).size() == 1);
  const auto json = [](int depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  CHECK(games_in(json(2000)).size() == 1);
  for (const std::string& text : {sgf(1) + sgf(2001), json(2) + json(2001), std::string(5000, '[')}) {
    int delivered = 0;
    CHECK_THROWS_WITH(formats::read_any({text}, {}, [&](const formats::Found&) { ++delivered; }),
                      Catch::Matchers::EndsWith("nested more than 2,000 deep"));
    CHECK(delivered == 0);
  }
}

TEST_CASE("PSQ counts from one at the top, and its last lines are no moves", "[formats]") {
  const formats::Found found =
      only_game("Round 1\nPiskvorky 15x15, 11:11, 0\r\n1,13,0\r\n\r\n3,15\r\nA.zip\r\nB.zip\r\n-1\r\n2,Caro\r\n");
  CHECK(found.record.moves.line() == Lines{"a3", "c1"});
  CHECK(found.record.options == Options{{"size", "15"}, {"rules", "caro"}});
  CHECK(found.record.players == std::vector<Player>{{"A.zip"}, {"B.zip"}});
  CHECK(only_game("Piskvorky 20x20, 0:5, 1\n1,1,0\nA\nB").record.players[0].name == "B");
  CHECK(games_in("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,x,0\n3,3,0\nPiskvorky 15x15, 0:0, 0\n16,1,0") ==
        Lines{"move 2: '2,x,0' is not a move: use x,y,milliseconds", "move 1: '16,1,0' is off the board"});
}

TEST_CASE("a name in PSQ is never taken for a move, a code or a comment", "[formats]") {
  for (const char* name : {"#8", "1,2", "-1", "?", "\"A\"", "Piskvorky 9x9"}) {
    const Record record{.game = {"gomoku"}, .players = {{name}, {"9o"}}};
    CHECK(only_game(formats::write_psq(record)).record.players == record.players);
  }
}

TEST_CASE("a WTHOR file gives its games, its year and, with the list of players, their names", "[formats]") {
  const std::string header = "\x14\x1A\x01\x01\x02\0\0\0\0\0\xBD\x07\x08\0\x18\0"s;
  const std::string game = "\0\0\x01\0\0\0\0\0\x38\x40"s + std::string(58, '\0');
  CHECK(games_in(header + game + game.substr(0, 30)) == Lines{"othello: f5 d6", "the file ends before this game does"});
  const std::string players = std::string(16, '\0') + "Ana\xEFs" + std::string(15, '\0') + "Bo" + std::string(18, '\0');
  Record record;
  formats::read_any({.bytes = header + game + game, .wthor_players = players}, {},
                    [&](const formats::Found& found) { record = found.record; });
  CHECK(record.date == "1981");
  CHECK(record.players == std::vector<Player>{{"Bo"}, {"Anaïs"}});
}

TEST_CASE("our JSON is read alone, in an array, or as edited by hand", "[formats]") {
  const std::string game = R"({"parlour": 1, "game": "othello", "moves": ["f5"]})";
  CHECK(games_in("[" + game + R"(, {"parlour": 2}, {"parlour": 1, "moves": oops}, )" + game + "]") ==
        Lines{"othello: f5", "it was written by a newer Parlour: update to open it", "its JSON is broken near 'oops}'",
              "othello: f5"});
  CHECK(games_in(R"({"Parlour": "1", "game": "Ｏthello.", "moves": ["F5",],})") == Lines{"othello: f5"});
  CHECK(games_in(game.substr(0, 30)) == Lines{"its JSON is cut short"});
  CHECK(formats::tidy_name("\x1B[32mAnn\x1B[0m\tLee\n") == "Ann Lee");
}

TEST_CASE("a file never supplies a command to run", "[formats]") {
  const formats::Found found = only_game(
      R"({"parlour": 1, "game": "othello", "moves": [], "players": [{"name": "A", "control": "gtp:engine"}]})");
  CHECK(found.record.players == std::vector<Player>{{"A", Member{}}});
  CHECK(found.notes.size() == 1);
}

}  // namespace parlour::test
