#include "ui/damage.hpp"

#include <utility>

namespace parlour::ui {
namespace {

float area_of(Rect rect) { return rect.w * rect.h; }

/// Two rectangles become one where that costs fewer pixels than a further pass over the drawing is worth.
void add_damage(std::vector<Rect>& all, Rect rect) {
  constexpr float kWorthOfAPass = 60 * 60;
  const auto joins = [&](Rect other) {
    return area_of(rect.joined(other)) <= area_of(rect) + area_of(other) + kWorthOfAPass;
  };
  for (auto other = std::ranges::find_if(all, joins); other != all.end(); other = std::ranges::find_if(all, joins)) {
    rect = rect.joined(*other);
    all.erase(other);
  }
  all.push_back(rect);
}

}  // namespace

std::vector<Rect> damage(const Drawing& before, const Drawing& after) {
  // Items that stand in both frames in the same order need no drawing; every other item of either frame does.
  std::vector<Rect> changed;
  const auto add = [&](const Item& item) {
    if (const Rect rect = bounds(item); !rect.empty()) add_damage(changed, rect);
  };
  auto unmatched = before.begin();
  for (const Item& item : after) {
    const auto twin = std::find(unmatched, before.end(), item);
    if (twin == before.end()) {
      add(item);
      continue;
    }
    std::for_each(unmatched, twin, add);
    unmatched = std::next(twin);
  }
  std::for_each(unmatched, before.end(), add);
  return changed;
}

Rect common(Rect one, Rect other) {
  const Vec from{std::max(one.x, other.x), std::max(one.y, other.y)};
  return {from.x, from.y, std::min(one.right(), other.right()) - from.x,
          std::min(one.bottom(), other.bottom()) - from.y};
}

std::array<Rect, 4> strips_around(Rect rect, Rect hole) {
  const Rect inner = common(rect, hole);
  if (inner.empty()) return {rect};
  return {{{rect.x, rect.y, rect.w, inner.y - rect.y},
           {rect.x, inner.bottom(), rect.w, rect.bottom() - inner.bottom()},
           {rect.x, inner.y, inner.x - rect.x, inner.h},
           {inner.right(), inner.y, rect.right() - inner.right(), inner.h}}};
}

std::vector<Rect> uncovered(Rect rect, std::span<const Rect> covers) {
  std::vector<Rect> left{rect};
  for (const Rect cover : covers) {
    if (!cover.overlaps(rect)) continue;
    for (const Rect piece : std::exchange(left, {})) {
      for (const Rect strip : strips_around(piece, cover)) {
        if (!strip.empty()) left.push_back(strip);
      }
    }
  }
  return left;
}

}  // namespace parlour::ui
