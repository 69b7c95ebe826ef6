#include "formats/any_format.hpp"
#include "support/catch.hpp"

namespace parlour::formats {

TEST_CASE("a transcript names a game that the formats were not written for, and its own options") {
  const GameInfo hex{{"hex"}, tr("Hex"), "", {{"pie", tr("Pie"), "on or off"}}};
  std::vector<Record> records;
  read_any({"[Game \"hex\"]\n[Pie \"off\"]\nd1d2"}, {.known = {&hex}},
           [&](const Found& found) { records.push_back(found.record); });
  REQUIRE(records.size() == 1);
  CHECK(records[0].game == hex.id);
  CHECK(records[0].options.text("pie") == "off");
  CHECK(records[0].moves.line() == std::vector<std::string>{"d1", "d2"});
}

}  // namespace parlour::formats
