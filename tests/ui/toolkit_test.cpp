#include "support/catch.hpp"
#include "ui/canvas.hpp"
#include "ui/text_field.hpp"
#include "ui/timeline.hpp"
#include "ui/typesetter.hpp"

namespace parlour::ui {

TEST_CASE("tweens run one after another, and finishing ends them all") {
  Timeline timeline;
  const Tween first = timeline.after(Time(100), Time(200));
  const Tween second = timeline.then(Time(100));
  timeline.advance(Time(200));
  CHECK(timeline.progress(first) == 0.5F);
  CHECK_FALSE(timeline.begun(second));
  CHECK(timeline.remaining() == Time(200));
  timeline.finish();
  CHECK((timeline.ended(second) && !timeline.busy()));
}

TEST_CASE("a layout has at least 600 units each way, and grows with a large window") {
  CHECK(scale_for({1280, 800}) == 1);
  CHECK(scale_for({640, 480}) == 0.8F);
  CHECK(scale_for({480, 640}) == 0.8F);
  CHECK(scale_for({3840, 2160}) == 2.7F);
}

TEST_CASE("text stays inside its place, however long it is") {
  Typesetter typesetter;
  const Catalogue english;
  Canvas canvas(typesetter, english, ui::Theme::Warm);
  const std::string name(200, 'W');
  CHECK(canvas.text(name, {0, 0, 120, 20}, type::kLabel).w <= 120);
  const Rect paragraph = canvas.paragraph(name + " 日本語の名前", {0, 0, 120, 60}, type::kBody);
  CHECK((paragraph.w <= 120 && paragraph.h <= 60 && paragraph.h > 30));
}

TEST_CASE("a narrow letter is drawn in a place that is just wide enough, and a word is not") {
  Typesetter typesetter;
  const Catalogue english;
  Canvas canvas(typesetter, english, ui::Theme::Warm);
  const Rect place{0, 0, canvas.width_of("I", type::kKey) + 1, 20};
  CHECK(canvas.text("I", place, type::kKey).w > 0);
  CHECK(canvas.text("Insure", place, type::kKey).w == 0);
}

TEST_CASE("a text field composes tone marks, counts characters, and deletes whole ones") {
  TextField field(4, "Vie");
  field.edit({.character = U'\u0323'});
  field.edit({.character = U'\u0302'});
  field.append("t\nNam");
  CHECK(field.text() == "Vi\u1EC7t");
  field.edit({Key::Backspace});
  field.edit({Key::Backspace});
  CHECK(field.text() == "Vi");
}

}  // namespace parlour::ui
