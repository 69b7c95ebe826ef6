#include "ui/widget.hpp"

namespace parlour::ui {

Widget Widget::grow(float weight, float most) && {
  share_.growth = weight;
  share_.most = most;
  return std::move(*this);
}

Widget Widget::optional() && {
  share_.optional = true;
  return std::move(*this);
}

Widget Widget::wide(Need need) && {
  across_ = need;
  return std::move(*this);
}

Widget Widget::high(Need need) && {
  down_ = need;
  measured_at_.reset();
  return std::move(*this);
}

Widget Widget::steady(float height) && {
  steady_ = height;
  return std::move(*this);
}

Need Widget::across(const Ruler& ruler) {
  if (!across_ && element_) across_ = element_->across(ruler);
  return across_.value_or(Need{});
}

Need Widget::down(const Ruler& ruler, float width) {
  if (!element_) return {};
  if (!down_ || measured_at_.value_or(width) != width) {
    down_ = element_->down(ruler, width);
    measured_at_ = width;
  }
  return {down_->least, std::max(down_->wanted, steady_)};
}

void Widget::place(Layout& layout, Rect rect) {
  if (element_) element_->place(layout, rect);
}

}  // namespace parlour::ui
