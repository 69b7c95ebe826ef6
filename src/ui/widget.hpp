// A screen is a tree of widgets, made afresh from its state for each frame. Layout has two passes: each widget measures
// the room that it needs, and is then given a box.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <algorithm>
#include <iterator>
#include "rules/board.hpp"
#include "ui/control.hpp"

namespace parlour::ui {

/// A length along one axis: what still reads, and what reads best.
struct Need {
  float least = 0;
  float wanted = 0;
};

/// Where the pointer and the focus are.
struct Attention {
  std::optional<Vec> pointer;
  std::string_view focus;

  [[nodiscard]] ControlState on(const Control& control) const {
    return {pointer && control.rect.contains(*pointer), !focus.empty() && control.id == focus};
  }
};

/// What placing a tree comes to. The paints refer to the tree, which must outlive them.
struct Layout {
  const Ruler& ruler;
  std::vector<Control> controls{};                                       ///< In the order that Tab visits them.
  std::vector<std::function<void(Canvas&, const Attention&)>> paints{};  ///< From back to front.
  Rect kept_in_view{};                                                   ///< No tip covers it.
};

class Element {
 public:
  virtual ~Element() = default;
  [[nodiscard]] virtual Need across(const Ruler& /*ruler*/) { return {}; }
  [[nodiscard]] virtual Need down(const Ruler& /*ruler*/, float /*width*/) { return {}; }
  virtual void place(Layout& layout, Rect rect) = 0;
};

/// An element, and how it takes its share of a row or a column. One made by default is nothing, and is skipped.
class Widget {
 public:
  /// Along its row or column.
  struct Share {
    float growth = 0;
    float most = std::numeric_limits<float>::max();
    bool optional = false;
  };

  Widget() = default;
  explicit Widget(std::unique_ptr<Element> element) : element_(std::move(element)) {}

  /// It takes spare room. Those that grow end in proportion to their weights, as far as their needs allow.
  [[nodiscard]] Widget grow(float weight = 1, float most = std::numeric_limits<float>::max()) &&;
  /// It is left out where the others would have to give way for it.
  [[nodiscard]] Widget optional() &&;
  /// These replace what it measures.
  [[nodiscard]] Widget wide(Need need) &&;
  [[nodiscard]] Widget high(Need need) &&;
  [[nodiscard]] Widget wide(float width) && { return std::move(*this).wide({width, width}); }
  [[nodiscard]] Widget high(float height) && { return std::move(*this).high({height, height}); }
  /// It wants at least this height, so that what lies below stays put as its words change.
  [[nodiscard]] Widget steady(float height) &&;

  explicit operator bool() const { return element_ != nullptr; }
  [[nodiscard]] const Share& share() const { return share_; }
  [[nodiscard]] Need across(const Ruler& ruler);
  [[nodiscard]] Need down(const Ruler& ruler, float width);
  void place(Layout& layout, Rect rect);

 private:
  std::unique_ptr<Element> element_;
  Share share_;
  std::optional<Need> across_;
  std::optional<Need> down_;
  std::optional<float> measured_at_;  ///< The width that `down_` is for; none if it holds for any.
  float steady_ = 0;
};

using Widgets = std::vector<Widget>;

/// Widgets, and lists of them, as one list without those that are nothing.
template <class... Parts>
[[nodiscard]] Widgets gathered(Parts... parts) {
  Widgets all;
  const auto add = Overloaded{[&](Widget one) { all.push_back(std::move(one)); },
                              [&](Widgets some) { std::ranges::move(some, std::back_inserter(all)); }};
  (add(std::move(parts)), ...);
  std::erase_if(all, [](const Widget& one) { return !one; });
  return all;
}

}  // namespace parlour::ui
