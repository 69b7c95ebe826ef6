#include "rules/notation.hpp"

#include "base/errors.hpp"
#include "base/random.hpp"
#include "rules/diagram.hpp"
#include "support/catch.hpp"

namespace parlour {

TEST_CASE("a cell may be typed in either order and any case, with or without a space") {
  const Notation notation{8, RowNumbers::FromTop, {"black", "white"}};
  for (const char* typed : {"f2", "F2", "2f", "2 F", " f 2 "}) CHECK(notation.parse(typed) == Move::at({5, 1}));
  for (const char* typed : {"", "f", "22", "ff2", "f2f", "f-2", "f99999999999", "é2"})
    CHECK_FALSE(notation.parse(typed));
}

TEST_CASE("rows count from the top, from the bottom, or from zero") {
  CHECK(Notation{15, RowNumbers::FromTop, {}}.text(Cell{8, 0}) == "i1");
  CHECK(Notation{15, RowNumbers::FromBottom, {}}.text(Cell{8, 0}) == "i15");
  CHECK(Notation{15, RowNumbers::FromZero, {}}.text(Cell{8, 0}) == "i0");
  CHECK(Notation{15, RowNumbers::FromZero, {}}.parse("0 I") == Move::at({8, 0}));
}

TEST_CASE("a list of moves is cut the same way however it is written") {
  const std::vector<std::string> moves{"f5", "d6", "pass", "c10"};
  for (const char* list : {"f5 d6 pass c10", "F5D6PASSC10", "f5, d6,pass; c10", "1. f5 d6\r\n2. pass c10.",
                           "1.f5 2.d6 3.pass 4)c10", "f5d6pac10", "f 5 d 6 pass c 10"}) {
    CHECK(split_moves(list) == moves);
  }
  CHECK(split_moves("5 F 6d") == std::vector<std::string>{"5f", "6d"});
  CHECK(split_moves("f5 zz9 what d6") == std::vector<std::string>{"f5", "zz9", "what", "d6"});
}

TEST_CASE("a board string needs a square of cells and a side to move") {
  CHECK(to_text(parse_diagram("x.o ... --X  o")) == "X-O-----X O");
  for (const char* text : {"", "X-O-----X", "X-O-----X -", "X-O----X O", "X-O--?--X O"})
    CHECK_THROWS_AS(parse_diagram(text), OptionError);
}

TEST_CASE("the generator gives SplitMix64's published sequence") {
  Random random(Seed{1234567});
  CHECK(random.next() == 6457827717110365317ULL);
  CHECK(random.next() == 3203168211198807973ULL);
}

}  // namespace parlour
