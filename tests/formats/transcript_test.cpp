#include "reading.hpp"

namespace parlour::test {

TEST_CASE("a transcript reads the same however it is laid out", "[formats]") {
  const std::string text = GENERATE(
      "f5d6c3d3c4f4", "F5D6C3D3C4F4\r\n", "f5 d6 c3 d3 c4 f4", "f5, d6, c3, d3, c4, f4.", "f5-d6-c3-d3-c4-f4",
      "f5;d6;c3;d3;c4;f4", "f5\nd6\n\nc3\nd3\nc4\nf4", "f5d6c3\nd3c4f4", "1. f5 d6\n2. c3 d3\n3. c4 f4",
      "1.f5 2.d6 3.c3 4.d3 5.c4 6.f4", "1) f5\n2) d6\n3) c3\n4) d3\n5) c4\n6) f4", "1\tf5\td6\n2\tc3\td3\n3\tc4\tf4",
      "1. f5\n1... d6\n2. c3\n2... d3\n3. c4\n3... f4",
      "1. Black f5\n2. White d6\n3. Black c3\n4. White d3\n5. c4\n6. f4",
      "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4\nWhite: f4", "Moves: f5 d6 c3 d3 c4 f4 33-31",
      "Game 1\n======\nf5d6c3d3c4f4", "Club night, board A1, round 3\n----------\n\nf5d6c3d3c4f4\n\nWell played!",
      "U12 final\nf5d6c3d3c4f4", "A1 League\nf5d6c3d3c4f4", "# from the e4 book\nf5d6c3d3c4f4 # the Tiger",
      "f5 d6 {or f6} c3 d3 (not f4) c4! f4?", "\"f5d6c3d3c4f4\"", "F 5 D 6 C 3 D 3 C 4 F 4", "5F 6D 3C 3D 4C 4F",
      "ｆ５ｄ６ｃ３　ｄ３ｃ４ｆ４", "f5\u00A0d6 → c3 – d3 c4 f4", "第3局\nf5d6c3d3c4f4",
      "No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,f4", "f5d6c3d3c4f4\nBlack wins 33-31", "f5d6c3d3c4f4\nEOF",
      "f5d6c3d3c4f4\nGG", "●f5 ○d6 ●c3 ○d3 ●c4 ○f4",
      "1.⚫️f5 2.⚪️d6 3.⚫️c3 4.⚪️d3 5.⚫️c4 6.⚪️f4", "黒f5 白d6 黒c3 白d3 黒c4 白f4",
      "棋譜：F5D6C3D3C4F4です", "1手目 黒 f5\n2手目 白 d6\nc3d3c4f4", "Đen f5 Trắng d6 c3 d3 c4 f4",
      "> f5 d6 c3\n>\n> d3 c4 f4", "Here is the game that I played last night f5d6c3d3c4f4",
      "we played f5 d6 c3 d3 c4 f4 and I lost", "f5d6c3d3c4f4\nBlack should try e6 or b3 next",
      "f5 d6 {a long\n\nremark on e6} c3 d3\nc4 f4", "https://example.org/view?v=2&moves=f5d6c3d3c4f4#3",
      "See https://example.org/a1/#F5%20D6%20C3%20D3%20C4%20F4 for it",
      "f5d6c3d3c4f4\nfrom https://example.org/games/1234");
  CAPTURE(text);
  CHECK(games_in(text) == Lines{"othello: f5 d6 c3 d3 c4 f4"});
}

TEST_CASE("a pass is read under each of its spellings", "[formats]") {
  for (const char* text : {"f5passd6", "f5 PA d6", "f5pad6", "f5 ps d6", "F5PPD6", "1. f5 Pass 2. d6"}) {
    CHECK(games_in(text) == Lines{"othello: f5 pass d6"});
  }
}

TEST_CASE("a mistyped move stays in the list, for the replay to name", "[formats]") {
  CHECK(games_in("f5 d6 zz c3") == Lines{"othello: f5 d6 zz c3"});
  CHECK(games_in("f5 d6 c3 d") == Lines{"othello: f5 d6 c3 d"});
  CHECK(games_in("f5\nd6\ncc\nd3") == Lines{"othello: f5 d6 cc d3"});
  CHECK(games_in("1. f5\n2. d6\n3. cc") == Lines{"othello: f5 d6 cc"});
  CHECK(games_in("f5 d6 с3 d3") == Lines{"othello: f5 d6 с3 d3"});  // A Cyrillic letter.
  CHECK(games_in("f5 d6 better c3 d3") == Lines{"othello: f5 d6 better c3 d3"});
  CHECK(games_in("f5d6qq3d3") == Lines{"othello: f5 d6 qq3d3"});
}

TEST_CASE("the game of a bare list is told by its cells", "[formats]") {
  CHECK(games_in("h8i9") == Lines{"gomoku: h8 i9"});
  CHECK(games_in("h8 g7 g8") == Lines{"gomoku: h8 g7 g8"});
  CHECK(games_in("g2 e4 b3 c7") == Lines{"gomoku: g2 e4 b3 c7"});
  CHECK(games_in("f5 k10 j9 i8") == Lines{"gomoku: f5 k10 j9 i8"});
  CHECK(games_in("b2 a1 c3") == Lines{"tictactoe: b2 a1 c3"});
  CHECK(games_in("f5 z9") == Lines{"othello: f5 z9"});
  CHECK(games_in("a1 d6 c3 d3") == Lines{"othello: a1 d6 c3 d3"});
  CHECK(games_in("f5 d6", {GameId{"gomoku"}}) == Lines{"gomoku: f5 d6"});
  CHECK(only_game("j10 q17").record.options.text("size") == "19");
}

TEST_CASE("a file of transcripts is cut into its games", "[formats]") {
  const Lines two{"othello: f5 d6 c3", "othello: f5 f6 e6"};
  CHECK(games_in("f5d6c3\nf5f6e6") == two);
  CHECK(games_in("1. f5d6c3\n2. f5f6e6") == two);
  CHECK(games_in("1. f5 d6\n2. c3\n\n1. f5 f6\n2. e6") == two);
  CHECK(games_in("Game 1\nf5\nd6\nc3\nGame 2\nf5\nf6\ne6") == two);
  CHECK(games_in("[Black \"A\"]\nf5 d6 c3\n[Black \"B\"]\nf5 f6 e6") == two);
  CHECK(games_in("f5d6c3\ne6f4c3") == Lines{"othello: f5 d6 c3", "othello: e6 f4 c3"});
  CHECK(games_in("f5d6c3\nf5a1e6\nf5f6e6").size() == 3);
  CHECK(games_in("h8i9j10\nh8h9h10").size() == 2);
  CHECK(games_in("h8 i9 j10\nk4 k5 h8").size() == 1);

  std::string many;
  for (int i = 0; i < 1001; ++i) many += "f5d6c3\n";
  CHECK(games_in(many) == Lines(1001, "othello: f5 d6 c3"));
}

TEST_CASE("tags give the players, the date and the setup", "[formats]") {
  const Record record =
      only_game(
          "[Game \"Gomoku\"]\n[Size \"9\"]\n[Rules \"Renju\"]\n[Black \"A \\\"B\\\"\"]\nWhite: Bo\nDate: 2024/3/9\ne5")
          .record;
  CHECK(record.options == Options{{"size", "9"}, {"rules", "renju"}});
  CHECK(record.players == std::vector<Player>{{"A \"B\""}, {"Bo"}});
  CHECK(record.date == "2024-03-09");
  CHECK(games_in("[Game \"Final\"]\n[Opening \"Tiger\"]\nf5d6") == Lines{"othello: f5 d6"});
  CHECK(games_in("Game: Gomoku\nSize: 9\nf5d6") == Lines{"gomoku: f5 d6"});
}

TEST_CASE("a board string is a position to start from", "[formats]") {
  const std::string text = GENERATE(
      "-----OX--XXX---- O", ".....ox..xxx.... o", "-----O*--***---- W", "-----wb--bbb---- w",
      ". . . .\n. w b .\n. b b b\n. . . .\nw", "-----OX--XXX---- O; a2:+2; c1:-4;",
      "Puzzle 3\n--------\n-----OX--XXX---- O", "----\n-OX-\n-XXX\n----\nWhite to move", "----\n-OX-\n-XXX\n----",
      "  a b c d\n1 . . . .\n2 . O X .\n3 . X X X\n4 . . . .\nO", "---- -OX- -XXX ---- O");
  CAPTURE(text);
  const Record record = only_game(text).record;
  CHECK(record.game.name == "othello");
  CHECK(record.options.text("position") == "-----OX--XXX---- O");
  CHECK(record.moves.empty());
}

TEST_CASE("moves may follow a board, and a board of the wrong length is refused", "[formats]") {
  CHECK(games_in("-----OX--XXX---- O d2 a1\n-----OX--XXX---- X") == Lines{"othello: d2 a1", "othello: "});
  CHECK(games_in(std::string(30, '-') + "XO" + std::string(30, '-') + " X") ==
        Lines{"its board has 63 marks: give the cells of a square board, then a space and X or O to move"});
}

TEST_CASE("a line that may have been moves or a tag is not skipped in silence", "[formats]") {
  CHECK(only_game("f5 d6\nand after that c3 d3").notes.at(0).english() ==
        "the line 'and after that c3 d3' was taken for a remark, and left out");
  CHECK(only_game("[Black \"Ann]\nf5 d6").notes.size() == 1);
}

TEST_CASE("PlayOK's record reads the same from a web page, a word processor, a mail or a spreadsheet", "[formats]") {
  const std::string text =
      GENERATE("[Black\u00A0\"A\"]\n[GameType\u00A0\"61,19\"]\n1. a1 b2 2. c3 white 3. -- d4 4. e5 f6",
               "[Black “A”]\n[GameType “61,19”]\n1. a1 b2 2. c3 white 3. – d4 4. e5 f6",
               "> [Black \"A\"]\n> [GameType \"61,19\"]\n> 1. a1 b2 2. c3 white 3. — d4 4. e5 f6",
               "\"[Black \"\"A\"\"]\";\n\"[GameType \"\"61\";\"19\"\"]\"\n1. a1 b2 2. c3 white 3. -- d4 4. e5 f6;");
  CAPTURE(text);
  const Record record = only_game(text).record;
  CHECK(record.options == Options{{"size", "19"}, {"rules", "standard"}});
  CHECK(record.players[0].name == "A");
  CHECK(record.moves.size() == 6);
}

TEST_CASE("text with no moves in it holds no game", "[formats]") {
  for (const char* text : {"", " \n\n", "Dear Ann,\nsee you at 5.\n----------\n", "name,age\nAnn,31\n"}) {
    CHECK(games_in(text).empty());
  }
}

}  // namespace parlour::test
