#include "system/unicode.hpp"

#include "support/catch.hpp"

using namespace parlour;
using namespace std::string_literals;

TEST_CASE("a clean line is composed, and has no control or direction codes") {
  CHECK(clean_line("Tha\u0309o") == "Th\u1EA3o");
  CHECK(clean_line("a\tb\x1B\x7F\u009B\u2028c") == "a b    c");
  CHECK(clean_line(to_utf8(std::u32string{U'e', 0x202E, 0x301, 0x2066, 0x200F})) == "\u00E9");
  CHECK(clean_line("caf\xE9") == "caf\uFFFD");
  CHECK(clean_line("").empty());
}

TEST_CASE("codes that a terminal would obey are spelled out") {
  CHECK(codes_spelled_out("a\x1B[2J\u009B\t\n" + to_utf8(char32_t{0x202E}) + "Tha\u0309o") ==
        "a\\u001b[2J\\u009b\t\n\\u202eTha\u0309o");
}

TEST_CASE("a search key knows no case, mark or form") {
  for (const char* name : {"Đức", "đức", "DUC", "duc", "\u0110u\u031B\u0301c", "ＤＵＣ"})
    CHECK(search_key(name) == "duc");
  CHECK(search_key("Straße") == "strasse");
  CHECK(search_key("ИВАН") == "иван");
  CHECK(search_key("김민준") == "김민준");
}

TEST_CASE("characters are counted whole") {
  CHECK(to_utf32("aả张😀") == U"aả张😀");
  CHECK(to_utf8(U"aả张😀") == "aả张😀");
}

TEST_CASE("bytes are decoded by the charset named, or not at all") {
  CHECK(decoded("\x8E\x52\x93\x63\\\x87\x40", "Shift_JIS") == "山田\\①");
  CHECK(decoded("\x8E\x52\x93\x63", "Windows-31J") == "山田");
  CHECK(decoded("\xD5\xC5\xCE\xB0", "gbk") == "张伟");
  CHECK(decoded("\xC8\xE2\xE0\xED", "windows-1251") == "Иван");
  CHECK(decoded("Lan", "windows-1258") == "Lan");
  CHECK(decoded("\xFF\xFEx\0\x10\x01"s, "UTF-16") == "xĐ");
  CHECK(decoded("a\0b\0"s, "UTF-8") == "a\0b\0"s);
  for (const char* broken : {"caf\xE9 noir", "\xE5\xBC", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    CHECK_FALSE(decoded(broken, "UTF-8"));
  }
  CHECK(is_charset("koi8-r"));
  for (const char* name : {"", " ", "klingon", "UTF-8//IGNORE"}) CHECK_FALSE(is_charset(name));
}
