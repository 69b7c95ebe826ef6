#include "scenes/screens/board/table_panel.hpp"

#include "scenes/parts/faces.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

using Sitter = TablePanel::Sitter;

Widget clock_view(const Sitter& sitter, Vec size) {
  if (!sitter.clock) return {};
  const auto paint = [left = *sitter.clock, running = sitter.to_move](Canvas& canvas, Rect rect) {
    const bool short_of_time = left <= std::chrono::seconds(10);
    const Colour lit = short_of_time ? colour::kBad : colour::kAccent;
    canvas.box(rect, rect.h / 4, running ? lit : colour::kWell);
    const Colour ink = running ? colour::kOnAccent : short_of_time ? colour::kBad : colour::kText;
    canvas.text(clock_face(left), rect.inset(3, 0), type::kFigure.sized(rect.h < 30 ? 15 : 22).in(ink), Align::Centre);
  };
  return middle(picture(paint).wide(size.x).high(size.y));
}

/// The side's piece, and the figure beside it.
Widget piece_view(const BoardArt& art, const Sitter& sitter, float side) {
  const auto paint = [&art, piece = sitter.side](Canvas& canvas, Rect rect) { draw_token(canvas, art, rect, piece); };
  return row(6, square(paint).wide(side).high(side), label(sitter.figure, type::kFigure.sized(side - 4)));
}

Widget line_view(const Sitter& sitter, float size) {
  return label(sitter.line, sitter.to_move ? type::kLabel.in(colour::kAccent).sized(size) : type::kCaption.sized(size));
}

Widget small_card(const BoardArt& art, const Sitter& sitter) {
  Widget words = column(0, label(sitter.name, type::kHeading.sized(18)),
                        row(4, line_view(sitter, 14).wide(0).grow(), clock_view(sitter, {54, 19})));
  return kept_in_view(panel(row(8, middle(square(sitter.face).high(52)).wide(52),
                                middle(std::move(words)).wide(0).grow(), piece_view(art, sitter, 26)),
                            {.inset = {8, 4}, .lit = sitter.to_move}))
      .steady(64);
}

Widget large_card(const BoardArt& art, const Sitter& sitter) {
  const float side = sitter.talks ? 168 : 108;
  Widget standing = row(8, middle(line_view(sitter, 16)).wide(0).grow(),
                        sitter.talks ? Widget() : clock_view(sitter, {76, 36}), piece_view(art, sitter, 36));
  Widget name = row(8, label(sitter.name, type::kTitle.sized(32)).wide(0).grow(),
                    sitter.talks ? clock_view(sitter, {76, 36}) : Widget());
  Widget words = sitter.talks
                     ? column(0, middle(sitter.remark.empty() ? space() : speech_bubble(sitter.remark)).high(0).grow(),
                              std::move(name).high(42), std::move(standing))
                     : middle(column(0, std::move(name), std::move(standing)));
  return kept_in_view(panel(row(20, square(sitter.face).wide({side * 0.7F, side}).high({side * 0.6F, side}),
                                std::move(words).wide({200, 200}).grow()),
                            {.inset = {20, 16}, .lit = sitter.to_move}))
      .grow(sitter.talks ? 1.6F : 1, sitter.talks ? 256 : 200);
}

Widget lead_bar(float lead) {
  return picture([lead](Canvas& canvas, Rect rect) {
           canvas.box(rect, rect.h / 2, colour::kPaperLight);
           if (lead > 0)
             canvas.box({rect.x, rect.y, std::max(rect.h, rect.w * lead), rect.h}, rect.h / 2, colour::kRoomDark);
           canvas.outline(rect, rect.h / 2, 1, colour::kEdge);
         })
      .high(14);
}

Widget status_view(const TablePanel::Content& content, bool small) {
  const auto star = [earned = content.star == true](Canvas& canvas, Rect rect) {
    draw_star(canvas, rect.centre(), rect.w, earned);
  };
  const Status& status = content.status;
  return row(14, content.star && !small ? square(star).wide(44).high(0) : Widget(),
             middle(column(0, label(status.headline, type::kLabel.sized(small ? 15 : 18)),
                           prose(status.detail, type::kCaption.sized(small ? 14 : 15).in(status.detail_colour))))
                 .wide(0)
                 .grow());
}

Phrase last_moves(const BoardGame& game, const Notation& notation, std::size_t most) {
  std::vector<Phrase> moves;
  const std::size_t count = game.plies().size();
  for (std::size_t ply = count - std::min(count, most); ply < count; ++ply) {
    const Move move = game.plies()[ply].move;
    moves.push_back((move.places() ? std::to_string(game.placements(ply + 1)) + " " : "") +
                    move_in_words(move, notation));
  }
  return joined(moves, "   ");
}

Widget link_view(const Control& link) {
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(3), 6);
  };
  return worked(link, padded({7, 0}, label(link.label, type::kLabel.sized(15), Align::Centre)), behind);
}

}  // namespace

Widget TablePanel::view(Content content, Room room) {
  const bool ample = room == Room::Ample && !lists_moves_;
  const float gap = room == Room::Ample ? 14 : 8;
  const auto card = [&](const Sitter& sitter) { return (ample ? large_card : small_card)(content.art, sitter); };
  const auto& [upper, lower] = content.sitters;

  Widgets links;
  for (const Control& link : content.links) links.push_back(link_view(link));
  const std::size_t recent = lists_moves_ ? 0 : room == Room::Ample && links.size() < 3 ? 3 : 1;
  Widget footer =
      content.entry
          ? with_keys(std::move(content.entry), content.links)
          : row(0, label(last_moves(content.game, content.notation, recent), type::kCaption.sized(15)).optional(),
                space(), std::move(links));
  Widget moves = lists_moves_ ? list_.view(content.game, content.notation, content.game.plies().size()) : Widget();
  Widget bubble = ample || upper.remark.empty()
                      ? Widget()
                      : padded({6, 2}, aligned({0, 0}, speech_bubble(upper.remark, 15, Tail::UpLeft)));

  if (room == Room::Below) {
    Widget words =
        bubble && !content.urgent ? std::move(bubble) : panel(status_view(content, true), {.inset = {12, 4}});
    return column(gap, grid_of(2, {gap, gap}, gathered(card(upper), card(lower))),
                  row(gap, std::move(words).wide(0).grow(), std::move(moves).wide(0).grow())
                      .high({60, 60})
                      .grow(1, lists_moves_ ? 400 : 120),
                  row(gap, std::move(footer).wide(0).grow(), std::move(content.actions).wide(0).grow(1.1F)));
  }
  const auto rule = [](Canvas& canvas, Rect rect) { canvas.box(rect, 0, colour::kHairline); };
  Widget notes = panel(column(6, status_view(content, room != Room::Ample).steady(64).grow(), picture(rule).high(1),
                              std::move(footer).high(40)),
                       {.inset = {room == Room::Ample ? 20.0F : 10, 8}});
  const bool keeps_room_to_talk = upper.talks && !ample && !lists_moves_;
  return column(gap, card(upper),
                keeps_room_to_talk ? (bubble ? std::move(bubble) : space()).high({56, 72}).grow(1, 110) : Widget(),
                content.lead && ample ? lead_bar(*content.lead) : Widget(), card(lower), std::move(moves),
                std::move(notes).grow(lists_moves_ ? 0 : 1), std::move(content.actions));
}

}  // namespace parlour::scenes
