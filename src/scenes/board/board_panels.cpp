#include "scenes/board/board_panels.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/ladder/stars.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The side's piece; for the computer, as a badge on its emblem.
void draw_token(Canvas& canvas, Rect rect, const BoardArt& art, const PlayerCard& card) {
  Spot spot{rect.centre(), rect.w};
  if (card.level) {
    draw_emblem(canvas, spot.centre, spot.pitch + 4, *card.level);
    spot = {spot.centre + Vec{0.38F, 0.36F} * rect.w, rect.w * 0.52F};
  }
  if (!art.traits().solid_pieces) {
    const Rect tile = Rect::around(spot.centre, {spot.pitch, spot.pitch});
    art.draw_board(canvas, {tile, tile, 1});
  }
  art.draw_piece(canvas, spot, card.side, 1);
}

void draw_clock(Canvas& canvas, Rect rect, const PlayerCard& card) {
  const bool short_of_time = *card.clock <= std::chrono::seconds(10);
  const Colour lit = short_of_time ? colour::kBad : colour::kAccent;
  canvas.box(rect, rect.h / 4, card.to_move ? lit : colour::kWell);
  const Colour ink = card.to_move ? colour::kOnAccent : short_of_time ? colour::kBad : colour::kText;
  canvas.text(clock_face(*card.clock), rect.inset(3, 0), type::kFigure.sized(rect.h < 30 ? 15 : 24).in(ink),
              Align::Centre);
}

}  // namespace

void draw_player_card(Canvas& canvas, Rect rect, const BoardArt& art, const PlayerCard& card) {
  const bool small = rect.h < 64;
  canvas.panel(rect);
  if (card.to_move) canvas.outline(rect, kPanelCorner, 2, colour::kAccent);
  Rect inside = rect.inset(small ? 12 : kPadding, 4);
  const Rect token = inside.cut_left(small ? 34 : 44, small ? 10 : 14);
  canvas.unthemed([&] { draw_token(canvas, token, art, card); });
  const bool clock_beside = card.clock && !small && rect.w >= 400;
  if (clock_beside) draw_clock(canvas, Rect::around(inside.cut_right(84, 12).centre(), {84, 42}), card);
  const TextStyle figure = type::kFigure.sized(small ? 24 : 30);
  if (!card.figure.empty())
    canvas.text(card.figure, inside.cut_right(canvas.width_of(card.figure, figure) + 4, 6), figure);

  // A long name takes two lines, and the room that lay above and below.
  const TextStyle name = type::kLabel.sized(small ? 16 : 18);
  if (canvas.width_of(card.name, name) <= inside.w) inside = Rect::around(inside.centre(), {inside.w, 44});
  Rect line = inside.cut_bottom(19);
  if (card.clock && !clock_beside) draw_clock(canvas, line.cut_right(50, 4), card);
  canvas.fitted(card.name, inside, name);
  canvas.text(card.line, line, type::kCaption.in(card.to_move ? colour::kAccent : colour::kDimText));
}

void draw_status(Canvas& canvas, Rect rect, const Status& status) {
  canvas.panel(rect);
  Rect inside = rect.inset(kPadding, 8);
  const TextStyle style = type::kCaption.in(status.detail_colour);
  const float detail =
      status.detail.empty() ? 0 : std::min(inside.h - 26, canvas.height_of(status.detail, inside.w, style));
  inside = Rect::around(inside.centre(), {inside.w, 26 + detail});
  canvas.fitted(status.headline, inside.cut_top(26), type::kHeading.sized(20));
  canvas.paragraph(status.detail, inside, style);
}

void MoveList::draw(Canvas& canvas, Rect rect, const BoardGame& game, const Notation& notation, std::size_t current,
                    std::span<const std::string> badges) {
  constexpr float kRow = 28;
  drawn_.clear();
  if (rect.h < kRow + 8) return;
  canvas.panel(rect);
  const auto count = static_cast<int>(game.plies().size());
  if (count == 0) {
    canvas.text(tr("The moves will be listed here"), rect.inset(kPadding, 0), type::kCaption.in(colour::kDisabledText),
                Align::Centre);
    return;
  }
  const int rows = (count + 1) / 2;
  const int visible = std::max(1, static_cast<int>((rect.h - 12) / kRow));
  const int last_top = std::max(0, rows - visible);
  const int natural_top = std::clamp((static_cast<int>(current) + 1) / 2 - (visible + 1) / 2, 0, last_top);
  const int top = std::clamp(natural_top + scrolled_, 0, last_top);
  scrolled_ = top - natural_top;

  Rect inside = Rect::around(rect.centre(), {rect.w - 2 * kPadding, static_cast<float>(visible) * kRow});
  if (rows > visible) {
    const float share = inside.h / static_cast<float>(rows);
    canvas.box({rect.right() - 9, inside.y + share * static_cast<float>(top), 4, share * static_cast<float>(visible)},
               2, colour::kEdge);
  }
  for (int row = top; row < std::min(rows, top + visible); ++row) {
    Rect line = inside.cut_top(kRow);
    canvas.text(std::to_string(2 * row + 1), line.cut_left(44).inset(4, 0), type::kCaption);
    const float width = std::min(line.w / 2, 140.0F);
    for (int ply = 2 * row; ply < std::min(count, 2 * row + 2); ++ply) {
      const Rect cell = line.cut_left(width).inset(4, 1);
      const Move move = game.plies()[ply].move;
      drawn_.emplace_back(cell, ply + 1);
      if (drawn_.back().second == current) canvas.box(cell, 7, colour::kAccentWash);
      const Rect words = canvas.text(move_in_words(move, notation), cell.inset(12, 0),
                                     type::kBody.in(move.places() ? colour::kText : colour::kDimText));
      if (!badges.empty())
        canvas.text(badges[ply], {words.right() + 6, cell.y, 24, cell.h}, type::kLabel.in(colour::kBad));
    }
  }
}

std::optional<std::size_t> MoveList::move_at(Vec point) const {
  for (const auto& [rect, count] : drawn_) {
    if (rect.contains(point)) return count;
  }
  return std::nullopt;
}

}  // namespace parlour::scenes
