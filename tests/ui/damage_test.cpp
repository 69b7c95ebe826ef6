#include "ui/damage.hpp"

#include <random>

#include "support/catch.hpp"

namespace parlour::ui {
namespace {

int rects_holding(std::span<const Rect> rects, Vec point) {
  return static_cast<int>(std::ranges::count_if(rects, [&](Rect rect) { return rect.contains(point); }));
}

constexpr int kField = 400;

Rect any_rect(std::mt19937& random) {
  const auto below = [&](int limit) { return static_cast<float>(random() % limit); };
  return {below(kField), below(kField), 1 + below(kField / 3), 1 + below(kField / 3)};
}

template <class Holds>
bool holds_everywhere(const Holds& holds) {
  for (int y = 0; y < kField; y += 3) {
    for (int x = 0; x < kField; x += 3) {
      if (!holds(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F})) return false;
    }
  }
  return true;
}

/// The boxes that lie on a point, from the back: all that decides its colour.
std::vector<Box> boxes_on(const Drawing& drawing, Vec point) {
  std::vector<Box> boxes;
  for (const Item& item : drawing) {
    if (std::get<Box>(item).rect.contains(point)) boxes.push_back(std::get<Box>(item));
  }
  return boxes;
}

}  // namespace

TEST_CASE("only what differs between two frames is drawn again", "[damage]") {
  const Box left{{0, 0, 10, 10}, 0, colour::kWhite};
  const Box middle{{300, 300, 10, 10}, 0, colour::kWhite};
  const Box right{{600, 600, 10, 10}, 0, colour::kWhite};
  CHECK(damage({left, right}, {left, right}).empty());
  CHECK(damage({left, right}, {left}) == std::vector{bounds(right)});
  CHECK(damage({right}, {left, right}) == std::vector{bounds(left)});
  CHECK(damage({left, middle, right}, {middle}) == std::vector{bounds(left), bounds(right)});
}

TEST_CASE("wherever two frames differ there is damage", "[damage]") {
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    Drawing before;
    for (int i = 0; i < 10; ++i) before.emplace_back(Box{any_rect(random), 0, colour::kWhite});
    Drawing after = before;
    std::swap(after[random() % 10], after[random() % 10]);
    after[random() % 10] = Box{any_rect(random), 0, colour::kRoomDark};
    after.erase(after.begin() + static_cast<int>(random() % 10));
    const std::vector<Rect> changed = damage(before, after);
    CHECK(holds_everywhere([&](Vec point) {
      return rects_holding(changed, point) > 0 || boxes_on(before, point) == boxes_on(after, point);
    }));
  }
}

TEST_CASE("what is not covered is drawn exactly once, and what is covered never", "[damage]") {
  std::mt19937 random(2);
  for (int round = 0; round < 20; ++round) {
    const Rect rect = any_rect(random).inset(-100);
    std::vector<Rect> covers(8);
    for (Rect& cover : covers) cover = any_rect(random);
    const std::vector<Rect> pieces = uncovered(rect, covers);
    CHECK(holds_everywhere([&](Vec point) {
      return rects_holding(pieces, point) == (rect.contains(point) && rects_holding(covers, point) == 0 ? 1 : 0);
    }));
  }
}

}  // namespace parlour::ui
