#include "scenes/parts/board_panels.hpp"

#include "game/characters.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The side's piece; for the computer, as a badge on its emblem.
Widget token(const BoardArt& art, const PlayerCard& card, float side) {
  const auto paint = [&art, piece = card.side, level = card.level](Canvas& canvas, Rect rect) {
    if (level) {
      canvas.add(Sprite{std::string(opponent_at(*level).emblem), rect.centre(), rect.inset(-2).size()});
      rect = Rect::around(rect.at(0.88F, 0.86F), rect.size() * 0.52F);
    }
    draw_token(canvas, art, rect, piece);
  };
  return square(paint).wide(side).high(side);
}

Widget player_card(const BoardArt& art, const PlayerCard& card, bool small) {
  Widget line = label(card.line, type::kCaption.in(card.to_move ? colour::kAccent : colour::kDimText));
  return panel(row(small ? 8 : 14, token(art, card, small ? 34 : 44),
                   middle(column(0, label(card.name, type::kLabel.sized(small ? 16 : 18)), std::move(line)))
                       .wide(0)
                       .grow(),
                   label(card.figure, type::kFigure.sized(small ? 24 : 30))),
               {.inset = {small ? 12 : kPadding, 4}, .lit = card.to_move})
      .steady(small ? 56 : 72);
}

}  // namespace

Widget player_cards(const BoardArt& art, const std::array<PlayerCard, 2>& cards, bool compact, bool below) {
  const float gap = compact || below ? 8 : kGap;
  return grid_of(below ? 2 : 1, {gap, gap},
                 gathered(player_card(art, cards[0], compact || below), player_card(art, cards[1], compact || below)));
}

Widget status_panel(const Status& status) {
  return panel(middle(column(0, label(status.headline, type::kHeading.sized(20)),
                             prose(status.detail, type::kCaption.in(status.detail_colour)))))
      .steady(84);
}

Widget MoveList::view(const BoardGame& game, const Notation& notation, std::size_t current,
                      std::vector<std::string> badges, std::function<void(std::size_t)> pick) {
  const std::size_t count = game.plies().size();
  if (count == 0)
    return panel(label(tr("The moves will be listed here"), type::kCaption.in(colour::kDisabledText), Align::Centre))
        .grow()
        .optional();
  if (std::exchange(following_, false)) rows_.reveal(current == 0 ? 0 : (current - 1) / 2);
  const auto make_row = [&game, notation, current, count, badges = std::move(badges),
                         pick = std::move(pick)](std::size_t line) {
    const std::size_t first = game.placements(2 * line);
    const bool numbered = game.placements(std::min(count, 2 * line + 2)) > first;
    Widgets cells = gathered(padded({4, 0}, label(numbered ? std::to_string(first + 1) : "", type::kCaption)).wide(44));
    for (std::size_t ply = 2 * line; ply < 2 * line + 2; ++ply) {
      Widget cell = space();
      if (ply < count) {
        const Move move = game.plies()[ply].move;
        cell = list_row(
            row(6,
                label(move_in_words(move, notation), type::kBody.in(move.places() ? colour::kText : colour::kDimText)),
                label(badges.empty() ? "" : badges[ply], type::kLabel.in(colour::kBad))),
            ply + 1 == current, pick ? [pick, ply] { pick(ply + 1); } : std::function<void()>());
      }
      cells.push_back(std::move(cell).wide(0).grow(1, 136));
    }
    return row(4, std::move(cells));
  };
  return panel(rows_.view((count + 1) / 2, make_row), {.inset = {12, 6}}).grow().optional();
}

Widget beside_board(bool compact, std::function<Widget()> board, std::function<Widget(bool)> panel) {
  return fitting([compact, board = std::move(board), panel = std::move(panel)](Rect room, const Ruler& ruler) {
    constexpr float kLeastPanelBelow = 244;
    const float gutter = compact ? 16 : 48;
    const float beside = std::floor(std::min(room.h, room.w - gutter - (compact ? 264.0F : 340.0F)));
    const float below = std::floor(std::min(room.w, room.h - kLeastPanelBelow));
    if (below <= beside) {
      return centred(row(gutter, middle(board().wide(beside).high(beside)),
                         panel(false).wide(std::min(room.w - gutter - beside, 430.0F)))
                         .high(std::max(beside, 560.0F)));
    }
    // The board gives way only to a panel that could not be read otherwise.
    const float width = std::max(below, std::min(room.w, 640.0F));
    Widget words = panel(true);
    const float side = std::floor(std::min(below, room.h - 12 - words.down(ruler, width).least));
    return centred(column(12, centred(board().wide(side).high(side)), std::move(words).high(0).grow())
                       .wide(width)
                       .high(side + 420));
  });
}

}  // namespace parlour::scenes
