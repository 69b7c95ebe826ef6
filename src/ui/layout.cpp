#include "ui/layout.hpp"

#include <cmath>

namespace parlour::ui {
namespace {

Need operator+(Need one, Need other) { return {one.least + other.least, one.wanted + other.wanted}; }
Need larger(Need one, Need other) { return {std::max(one.least, other.least), std::max(one.wanted, other.wanted)}; }

struct Claim {
  Widget* widget;
  Need need;
  float length = 0;
};

/// Those that are left out for want of room are removed.
void share_out(std::vector<Claim>& claims, float room, float gap) {
  const auto sum = [&](const auto& length_of) {
    float total = -gap;
    for (const Claim& claim : claims) total += length_of(claim) + gap;
    return total;
  };
  const auto modest = [](const Claim& one) { return one.widget->share().optional ? one.need.least : one.need.wanted; };
  for (std::size_t i = claims.size(); i-- > 0 && sum(modest) > room + 0.5F;) {
    if (claims[i].widget->share().optional) claims.erase(claims.begin() + static_cast<std::ptrdiff_t>(i));
  }
  // One level fixes every length: from -2 to -1 they rise to their least, up to 0 to what they want, and then grow.
  const auto length_at = [](const Claim& one, float level) {
    if (level < -1) return one.need.least * (level + 2);
    if (level < 0) return mix(one.need.least, one.need.wanted, level + 1);
    return std::max(one.need.wanted, std::min(level * one.widget->share().growth, one.widget->share().most));
  };
  const auto fits = [&](float level) { return sum([&](const Claim& one) { return length_at(one, level); }) <= room; };
  float low = fits(0) ? 0 : -2;
  float high = low == 0 ? 256 * room : 0;
  for (int step = 0; step < 28; ++step) (fits((low + high) / 2) ? low : high) = (low + high) / 2;
  for (Claim& claim : claims) claim.length = length_at(claim, low);
}

class Line final : public Element {
 public:
  Line(Axis axis, float gap, Widgets children) : axis_(axis), gap_(gap), children_(std::move(children)) {}

  Need across(const Ruler& ruler) override {
    return total(axis_ == Axis::Across, [&](Widget& child) { return child.across(ruler); });
  }

  Need down(const Ruler& ruler, float width) override {
    if (axis_ == Axis::Down) return total(true, [&](Widget& child) { return child.down(ruler, width); });
    Need tallest;
    for (const Claim& claim : claims(ruler, {width, 0}))
      tallest = larger(tallest, claim.widget->down(ruler, claim.length));
    return tallest;
  }

  void place(Layout& layout, Rect rect) override {
    for (const Claim& claim : claims(layout.ruler, rect.size())) {
      claim.widget->place(layout,
                          axis_ == Axis::Across ? rect.cut_left(claim.length, gap_) : rect.cut_top(claim.length, gap_));
    }
  }

 private:
  Need total(bool along, const std::function<Need(Widget&)>& need_of) {
    Need all = along && !children_.empty() ? Need{-gap_, -gap_} : Need{};
    for (Widget& child : children_) {
      Need need = need_of(child);
      if (child.share().optional) need.least = -gap_;
      all = along ? all + need + Need{gap_, gap_} : larger(all, need);
    }
    return all;
  }

  std::vector<Claim> claims(const Ruler& ruler, Vec room) {
    std::vector<Claim> all;
    all.reserve(children_.size());
    for (Widget& child : children_)
      all.push_back({&child, axis_ == Axis::Across ? child.across(ruler) : child.down(ruler, room.x)});
    share_out(all, axis_ == Axis::Across ? room.x : room.y, gap_);
    return all;
  }

  Axis axis_;
  float gap_;
  Widgets children_;
};

class Grid final : public Element {
 public:
  Grid(std::size_t columns, Vec gap, Widgets cells) : columns_(columns), gap_(gap), cells_(std::move(cells)) {}

  Need across(const Ruler& ruler) override {
    return repeated(columns_, gap_.x, [&](Widget& cell) { return cell.across(ruler); });
  }
  Need down(const Ruler& ruler, float width) override {
    return repeated(rows(), gap_.y, [&](Widget& cell) { return cell.down(ruler, part(width, columns_, gap_.x)); });
  }

  void place(Layout& layout, Rect rect) override {
    const Vec size{part(rect.w, columns_, gap_.x), part(rect.h, rows(), gap_.y)};
    Rect line;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      if (i % columns_ == 0) line = rect.cut_top(size.y, gap_.y);
      cells_[i].place(layout, line.cut_left(size.x, gap_.x));
    }
  }

 private:
  static float part(float length, std::size_t count, float gap) {
    return (length + gap) / static_cast<float>(count) - gap;
  }
  [[nodiscard]] std::size_t rows() const { return (cells_.size() + columns_ - 1) / columns_; }

  Need repeated(std::size_t count, float gap, const std::function<Need(Widget&)>& need_of) {
    Need most;
    for (Widget& cell : cells_) most = larger(most, need_of(cell));
    const auto times = static_cast<float>(count);
    return {(most.least + gap) * times - gap, (most.wanted + gap) * times - gap};
  }

  std::size_t columns_;
  Vec gap_;
  Widgets cells_;
};

class Flow final : public Element {
 public:
  Flow(float gap, Widgets children) : gap_(gap), children_(std::move(children)) {}

  Need across(const Ruler& ruler) override {
    Need all{-gap_, -gap_};
    for (Widget& child : children_) all = all + child.across(ruler) + Need{gap_, gap_};
    return all;
  }

  Need down(const Ruler& ruler, float width) override {
    const auto all = lines(ruler, width);
    Need tallest;
    for (const std::vector<Claim>& line : all) {
      for (const Claim& claim : line) tallest = larger(tallest, claim.widget->down(ruler, claim.length));
    }
    const auto count = static_cast<float>(all.size());
    return {(tallest.least + gap_) * count - gap_, (tallest.wanted + gap_) * count - gap_};
  }

  void place(Layout& layout, Rect rect) override {
    const auto all = lines(layout.ruler, rect.w);
    std::vector<Rect> strips = grid(rect, 1, all.size(), gap_);
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (const Claim& claim : all[i]) claim.widget->place(layout, strips[i].cut_left(claim.length, gap_));
    }
  }

 private:
  std::vector<std::vector<Claim>> lines(const Ruler& ruler, float width) {
    for (std::size_t count = 1;; ++count) {
      const std::size_t each = (children_.size() + count - 1) / count;
      std::vector<std::vector<Claim>> all;
      for (std::size_t i = 0; i < children_.size(); ++i) {
        if (i % each == 0) all.emplace_back();
        all.back().push_back({&children_[i], children_[i].across(ruler)});
      }
      bool fits = true;
      for (std::vector<Claim>& line : all) {
        share_out(line, width, gap_);
        fits = fits && line.front().length > line.front().need.least - 0.1F;
      }
      if (fits || each == 1) return all;
    }
  }

  float gap_;
  Widgets children_;
};

/// Measures as its child with an inset, and places it in a way of its own.
class Holder final : public Element {
 public:
  using Placer = std::function<void(Layout&, Rect, Widget&)>;
  Holder(Widget child, Placer placer, Vec inset)
      : child_(std::move(child)), placer_(std::move(placer)), inset_(inset) {}

  Need across(const Ruler& ruler) override { return child_.across(ruler) + Need{2 * inset_.x, 2 * inset_.x}; }
  Need down(const Ruler& ruler, float width) override {
    return child_.down(ruler, width - 2 * inset_.x) + Need{2 * inset_.y, 2 * inset_.y};
  }
  void place(Layout& layout, Rect rect) override { placer_(layout, rect.inset(inset_.x, inset_.y), child_); }

 private:
  Widget child_;
  Placer placer_;
  Vec inset_;
};

Widget holding(Widget child, Holder::Placer placer, Vec inset = {}) {
  return Widget(std::make_unique<Holder>(std::move(child), std::move(placer), inset));
}

void place_in(Layout& layout, Rect room, Widget& child, Vec where, float width) {
  const float height = std::min(room.h, child.down(layout.ruler, width).wanted);
  child.place(layout, {room.x + (room.w - width) * where.x, room.y + (room.h - height) * where.y, width, height});
}

}  // namespace

Widget line_of(Axis axis, float gap, Widgets children) {
  return Widget(std::make_unique<Line>(axis, gap, std::move(children)));
}

Widget grid_of(std::size_t columns, Vec gap, Widgets cells) {
  return cells.empty() ? Widget() : Widget(std::make_unique<Grid>(columns, gap, std::move(cells)));
}

Widget flow(float gap, Widgets children) {
  for (Widget& child : children) child = std::move(child).grow();
  return children.empty() ? Widget() : Widget(std::make_unique<Flow>(gap, std::move(children)));
}

Widget space() { return line_of(Axis::Down, 0, {}).grow(); }

Widget padded(Vec inset, Widget child) {
  return holding(
      std::move(child), [](Layout& layout, Rect rect, Widget& held) { held.place(layout, rect); }, inset);
}

Widget shifted(Vec by, Widget child) {
  return holding(std::move(child),
                 [by](Layout& layout, Rect rect, Widget& held) { held.place(layout, rect.moved(by)); });
}

Widget aligned(Vec where, Widget child) {
  return holding(std::move(child), [where](Layout& layout, Rect rect, Widget& held) {
    place_in(layout, rect, held, where, std::min(rect.w, held.across(layout.ruler).wanted));
  });
}

Widget middle(Widget child) {
  return holding(std::move(child), [](Layout& layout, Rect rect, Widget& held) {
    place_in(layout, rect, held, {0, 0.5F}, rect.w);
  });
}

Widget layered(Widget back, Widget front) {
  return holding(std::move(back),
                 [over = std::make_shared<Widget>(std::move(front))](Layout& layout, Rect rect, Widget& held) {
                   held.place(layout, rect);
                   over->place(layout, rect);
                 });
}

Widget fitting(std::function<Widget(Rect, const Ruler&)> make) {
  return holding({}, [make = std::move(make)](Layout& layout, Rect rect, Widget& held) {
    held = make(rect, layout.ruler);
    held.place(layout, rect);
  });
}

Widget kept_in_view(Widget child) {
  return holding(std::move(child), [](Layout& layout, Rect rect, Widget& held) {
    layout.kept_in_view = layout.kept_in_view.joined(rect);
    held.place(layout, rect);
  });
}

Widget reserved_for(Widget child) {
  return holding(std::move(child), [](Layout& /*layout*/, Rect /*rect*/, Widget& /*held*/) {});
}

Widget reserved(Rect& room, Widget child) {
  return holding(std::move(child), [&room](Layout& /*layout*/, Rect rect, Widget& /*held*/) { room = rect; });
}

Widget placed_at(Rect room, Widget child) {
  return holding(std::move(child), [room](Layout& layout, Rect /*rect*/, Widget& held) { held.place(layout, room); });
}

}  // namespace parlour::ui
