#include "scenes/games/blackjack/parts/felt_layout.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

float widest_card(Rect room, float cards, float widest) {
  return std::min({widest, room.h / kCardAspect, room.w / (1 + kCardIndexWidth * (cards - 1))});
}

/// How far the felt's lower edge has risen at `x`.
float rise_at(const FeltLayout& layout, float x) {
  const float into_corner = std::abs(x - layout.felt.centre().x) - (layout.felt.w / 2 - layout.lower_corners.x);
  const float across = std::clamp(into_corner / layout.lower_corners.x, 0.0F, 1.0F);
  return layout.lower_corners.y * (1 - std::sqrt(1 - across * across));
}

/// `rect`, less whatever would lie on the rim where the felt curves away.
Rect on_felt(const FeltLayout& layout, Rect rect) {
  const float down = std::clamp(1 - (layout.felt.bottom() - rect.bottom()) / layout.lower_corners.y, 0.0F, 1.0F);
  const Rect felt = layout.felt.inset(layout.lower_corners.x * (1 - std::sqrt(1 - down * down)), 0);
  const float left = std::max(rect.x, felt.x);
  return {left, rect.y, std::min(rect.right(), felt.right()) - left, rect.h};
}

}  // namespace

FeltLayout felt_layout(Rect table, std::size_t seats, bool betting) {
  FeltLayout layout{.rim = table, .felt = table.inset(std::clamp(table.h * 0.026F, 8.0F, 18.0F))};
  const Rect felt = layout.felt;
  layout.lower_corners = {felt.w * 0.3F, std::min(felt.h * 0.34F, felt.w * 0.24F)};
  layout.card_width = std::floor(std::min(felt.h * (seats > 2 ? 0.18F : 0.205F), felt.w * 0.155F));
  layout.label_size = std::clamp(layout.card_width * 0.145F, 13.0F, 17.0F);
  const float column = std::min(felt.w * 0.97F / static_cast<float>(seats), felt.w * 0.8F);
  layout.chip_width = std::floor(std::min(layout.card_width * 0.6F, column * 0.24F));

  Rect rest = felt;
  rest.cut_top(felt.h * 0.035F);
  const Rect top = rest.cut_top(layout.card_width * kCardAspect, felt.h * 0.015F);
  const float card = layout.card_width;
  layout.portrait = {felt.x + card * 0.16F, top.y, std::floor(card * 1.08F), std::floor(card * 1.08F)};
  layout.shoe = {felt.right() - card * 0.74F, top.y + card * 0.56F};
  layout.tray = {felt.right() - card * 1.8F, top.y + card * 0.46F};
  // The dealer's cards lie in the middle, unless that leaves too little room beside the tray.
  const float last = layout.tray.x - card * 0.44F;
  const float spread = std::max(2 * (last - felt.centre().x), card * 2.25F);
  layout.dealer = {last - spread, top.y, spread, top.h};
  layout.bank = felt.at(0.5F, 0.1F);
  layout.motto = rest.cut_top(layout.label_size * 3.1F, felt.h * 0.012F);
  rest.cut_bottom(felt.h * 0.025F);

  for (std::size_t seat = 0; seat < seats; ++seat) {
    const float x = felt.centre().x + column * (static_cast<float>(seat) - static_cast<float>(seats - 1) / 2);
    const float outward = x < felt.centre().x + 1 ? -1 : 1;
    const float radius = layout.circle_radius();
    // Among several, a seat has its name above its stake, on the inside. A narrow one moves its circle out for them.
    const bool stacked = seats > 1;
    const bool narrow = seats > 2 && betting;
    const float circle_x = narrow ? x + outward * column * 0.14F : x;
    const float rise = rise_at(layout, circle_x + outward * (betting ? radius * 0.9F : column * 0.2F));
    Rect place{x - column / 2, rest.y, column, rest.h - rise};
    // An outer seat may also reach up beside the motto.
    if (seats > 3 && (seat == 0 || seat + 1 == seats)) {
      place.cut_top(-std::min(rise, layout.motto.h * (felt.w > 7.5F * layout.card_width ? 1 : 0.3F)));
    }
    const Rect strip = place.cut_bottom(betting ? 2 * radius : layout.pill_height() * 1.5F, 6);
    const Vec circle{circle_x, strip.centre().y};
    const auto beside = [&](float way) {
      const float width = std::min(column / 2 + way * (x - circle_x) - radius - 9, layout.card_width * 1.8F);
      return Rect::around(circle + Vec{way * (radius + 6 + width / 2), 0}, {width, layout.label_size * 1.3F});
    };
    const Vec half_line{0, layout.label_size * 0.65F};
    Rect name = stacked ? beside(-outward).moved(half_line * -1) : beside(-1);
    const Rect amount = stacked ? name.moved(half_line * 2) : beside(1);
    const float side = std::floor(betting ? std::min(1.35F * radius, column * 0.35F - radius - 6) : strip.h);
    // Where the felt curves up beside the circle, so does the face.
    const float face_x = circle.x + outward * (radius + 7 + side / 2);
    const float lowest = felt.bottom() - rise_at(layout, face_x + outward * side * 0.4F) - side * 0.4F;
    Rect face = Rect::around({face_x, std::min(circle.y, lowest)}, {side, side});
    if (!betting) {
      name = on_felt(layout, strip.inset(column * 0.08F, layout.pill_height() * 0.3F));
      name.cut_left(std::max(0.0F, name.w / 2 - side - layout.label_size * 1.5F));
      face = Rect::around(name.cut_left(side, 6).centre(), face.size());
    } else if (!stacked) {
      name = on_felt(layout, name.moved({-side - 6, 0}));
    }
    layout.seats.push_back({.hands = place.inset(7, 0),
                            .circle = circle,
                            .face = face,
                            .name = name,
                            .amount = amount,
                            .insurance = circle + Vec{(stacked ? outward : 1) * 0.7F, -0.85F} * radius,
                            .purse = {x, table.bottom()}});
  }
  return layout;
}

std::vector<Rect> hand_cells(const FeltLayout& layout, std::size_t seat, std::size_t hands) {
  constexpr float kUsualCards = 3;
  const Rect room = layout.seats[seat].hands;
  const auto card_width = [&](Rect cell) {
    cell.cut_bottom(layout.pill_height());
    return widest_card(cell, kUsualCards, layout.card_width);
  };
  std::vector<Rect> row = grid(room, hands, 1, 6);
  std::vector<Rect> square = grid(room, 2, 2, 4);
  return hands > 2 && card_width(square[0]) > card_width(row[0]) ? square : row;
}

Fan fan_in(Rect room, float cards, float widest) {
  constexpr float kLoosestStep = 0.42F;
  const float count = std::max(cards, 2.0F);
  const float width = widest_card(room, std::max(count, 3.0F), widest);
  const float step = std::min(width * kLoosestStep, (room.w - width) / (count - 1));
  return {room.centre() - Vec{step * (count - 1) / 2, 0}, step, width};
}

}  // namespace parlour::blackjack
