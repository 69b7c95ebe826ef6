#include "ui/typesetter.hpp"

#include "support/catch.hpp"

namespace parlour::ui {

TEST_CASE("Vietnamese and Japanese have every glyph in every face, and an unassigned character has none", "[text]") {
  Typesetter typesetter;
  for (const Face face : {Face::Body, Face::Title}) {
    CHECK(typesetter.measure({"Người chơi thắng: Nguyễn Đặng Ỷ", face, 20}).missing_glyphs == 0);
    CHECK(typesetter.measure({"五目並べ、リバーシ。", face, 20}).missing_glyphs == 0);
    CHECK(typesetter.measure({"张伟, 陳美玲, 김민준, Иван", face, 20}).missing_glyphs == 0);
    CHECK(typesetter.measure({"a\u0378b\u0379", face, 20}).missing_glyphs == 2);
  }
}

TEST_CASE("a tone mark takes no room of its own, composed or not", "[text]") {
  Typesetter typesetter;
  for (const Face face : {Face::Body, Face::Title}) {
    const Extent plain = typesetter.measure({"Viet", face, 20});
    for (const char* const marked : {"Vi\u1EC7t", "Vie\u0323\u0302t"}) {
      CHECK(std::abs(typesetter.measure({marked, face, 20}).size.x - plain.size.x) < 0.5F);
      CHECK(typesetter.measure({marked, face, 20}).size.y == plain.size.y);  // So no other font has stepped in.
    }
  }
}

TEST_CASE("Japanese wraps between characters, but no line begins with a full stop", "[text]") {
  Typesetter typesetter;
  const auto width_of = [&](const char* text, float room) {
    return typesetter.measure({text, Face::Body, 20, 0, room, 10}).size.x;
  };
  const float room_for_four = width_of("黒白黒白", 0) + 1;
  CHECK(width_of("黒白黒白黒白", room_for_four) == width_of("黒白黒白", 0));
  CHECK(width_of("黒白黒白。", room_for_four) == width_of("黒白黒", 0));
}

}  // namespace parlour::ui
