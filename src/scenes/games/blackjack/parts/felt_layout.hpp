// Where things lie on the felt, as pure functions of the room there is.
#pragma once

#include <vector>

#include "ui/geometry.hpp"

namespace parlour::blackjack {

inline constexpr float kCardAspect = 1.4F;
/// The share of a card's width that must stay uncovered for its corner to be read.
inline constexpr float kCardIndexWidth = 0.27F;

struct SeatLayout {
  ui::Rect hands;
  ui::Vec circle;  ///< Where the bet lies.
  ui::Rect face;
  ui::Rect name;
  ui::Rect amount;
  ui::Vec insurance;
  ui::Vec purse;  ///< Where the player's chips come from and go to.
};

struct FeltLayout {
  ui::Rect rim;
  ui::Rect felt;
  ui::Vec lower_corners;
  float card_width = 0;  ///< Of a card with room to spare.
  float chip_width = 0;
  float label_size = 0;
  ui::Rect portrait;  ///< The dealer's.
  ui::Rect dealer;
  ui::Rect motto;
  ui::Vec shoe;
  ui::Vec tray;
  ui::Vec bank;  ///< Where the dealer's chips come from and go to.
  std::vector<SeatLayout> seats;

  [[nodiscard]] float pill_height() const { return label_size * 1.6F; }
  [[nodiscard]] float circle_radius() const { return chip_width * 0.66F; }
};

[[nodiscard]] FeltLayout felt_layout(ui::Rect table, std::size_t seats, bool betting);

/// The room of each of a seat's hands, label included: in a row, or two by two where that leaves the cards larger.
[[nodiscard]] std::vector<ui::Rect> hand_cells(const FeltLayout& layout, std::size_t seat, std::size_t hands);

/// Cards laid over one another from left to right, so that every corner can be read.
struct Fan {
  ui::Vec first;  ///< The centre of the first card.
  float step = 0;
  float width = 0;  ///< Of one card.

  [[nodiscard]] ui::Vec centre_of(float place) const { return {first.x + step * place, first.y}; }
};

/// In the middle of `room`. `cards` has a fraction while one is on its way.
[[nodiscard]] Fan fan_in(ui::Rect room, float cards, float widest);

}  // namespace parlour::blackjack
