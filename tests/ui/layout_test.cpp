#include "support/catch.hpp"
#include "ui/typesetter.hpp"
#include "ui/widgets.hpp"

namespace parlour::ui {
namespace {

Widget cell(Need width) { return worked({}, space()).wide(width); }

/// The widths that the controls of `tree` get in a box of this width.
std::vector<long> widths(Widget tree, float width) {
  Typesetter typesetter;
  const Catalogue english;
  const Ruler ruler(typesetter, english);
  Layout layout{ruler};
  tree.place(layout, {0, 0, width, 100});
  std::vector<long> all;
  for (const Control& control : layout.controls) all.push_back(std::lround(control.rect.w));
  return all;
}

using Widths = std::vector<long>;

}  // namespace

TEST_CASE("a row gives each what it wants, and the rest to those that grow") {
  CHECK(widths(row(10, cell({10, 50}), cell({10, 30})), 300) == Widths{50, 30});
  CHECK(widths(row(10, cell({10, 50}), cell({0, 0}).grow(), cell({0, 0}).grow(3)), 270) == Widths{50, 50, 150});
  CHECK(widths(row(0, cell({0, 120}).grow(), cell({0, 10}).grow(), cell({0, 0}).grow(1, 20)), 200) ==
        Widths{120, 60, 20});
}

TEST_CASE("short of room all give way alike, and what is optional is left out first") {
  CHECK(widths(row(0, cell({20, 100}), cell({40, 60})), 110) == Widths{60, 50});
  CHECK(widths(row(0, cell({20, 100}), cell({40, 60})), 30) == Widths{10, 20});
  CHECK(widths(row(0, cell({20, 100}), cell({40, 60}).optional()), 110) == Widths{100});
}

TEST_CASE("a flow takes another line when its children cannot have their least") {
  const auto four = [] { return flow(0, gathered(cell({50, 50}), cell({50, 50}), cell({50, 50}), cell({50, 50}))); };
  CHECK(widths(four(), 240) == Widths{60, 60, 60, 60});
  CHECK(widths(four(), 160) == Widths{80, 80, 80, 80});
}

TEST_CASE("a longer label makes a wider button") {
  const Widths both = widths(row(0, button({.label = "OK"}), button({.label = "Something much longer"})), 900);
  CHECK(both.at(1) > both.at(0) + 100);
}

}  // namespace parlour::ui
