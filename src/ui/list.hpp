// A list of equal rows of which only some fit: which are in view, and the bar that shows it.
#pragma once

#include "ui/widgets.hpp"

namespace parlour::ui {

class List {
 public:
  explicit List(float row_height) : row_height_(row_height) {}

  /// Only the rows in view are made. The wheel scrolls it, and the bar lies just outside its right edge.
  [[nodiscard]] Widget view(std::size_t rows, std::function<Widget(std::size_t)> make_row);

  void scroll(int rows) { top_ += rows; }
  /// Scrolls no further than it must to show `row`.
  void reveal(std::size_t row) { wanted_ = row; }
  /// Where Up, Down, PgUp and PgDn lead from `row` among `rows`; none for any other key, or in an empty list.
  [[nodiscard]] std::optional<std::size_t> step(std::optional<std::size_t> row, std::size_t rows, Key key) const;
  /// The rows in view, as last laid out.
  [[nodiscard]] std::size_t begin() const { return static_cast<std::size_t>(std::max(top_, 0L)); }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

 private:
  float row_height_;
  long top_ = 0;
  std::size_t capacity_ = 1;
  std::optional<std::size_t> wanted_;
};

/// A row that a click chooses, lit while it is chosen or hovered.
[[nodiscard]] Widget list_row(Widget child, bool chosen, std::function<void()> choose);

}  // namespace parlour::ui
