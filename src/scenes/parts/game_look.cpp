#include "scenes/parts/game_look.hpp"

#include "game/seats.hpp"
#include "scenes/parts/board_view.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

Phrase board_standing(const Record& record) {
  const BoardGame game(record);
  const std::size_t move = game.placements(game.plies().size()) + 1;
  return lone_human(record) == game.position().seat_to_move() ? tr("move {1}, your turn", move) : tr("move {1}", move);
}

Summary board_summary(const GameLook& look, const Record& record, const Options& view) {
  const BoardGame game(record);
  const BoardArt& art = look.art(record.options, view);
  const Position& position = game.position();
  Summary summary{[&art, diagram = diagram_of(position)](Canvas& canvas, Rect rect) {
    draw_thumbnail(canvas, art, rect, diagram);
  }};
  for (const Side side : {Side::First, Side::Second}) {
    const Phrase name = shown_name(record.players[index(position.seat_of(side))]);
    const auto piece = [&art, side](Canvas& canvas, Rect rect) {
      if (art.traits().solid_pieces) canvas.circle(rect.centre(), rect.w / 2 - 0.5F, colour::kEdge);
      draw_token(canvas, art, rect, side);
    };
    summary.players.push_back({name.empty() ? side_title(side, position.notation()) : name,
                               art.traits().counts_pieces ? std::to_string(score_of(position, side)) : "",
                               game.outcome() == Outcome{side}, piece});
  }
  if (record.finished())
    summary = {summary.picture, summary.players, ending_in_brief(game), assistance_words(record.assistance)};
  if (summary.remark.empty()) summary.remark = trn("{1} move", "{1} moves", game.placements(game.plies().size()));
  return summary;
}

std::vector<KeyHelp> board_keys(std::vector<KeyHelp> own) {
  own.insert(own.begin(), {{tr("Arrows, Enter"), tr("Move the cursor, and place")},
                           {tr("A cell, Enter"), tr("Place there, such as b2")},
                           {"Ctrl+Z, Ctrl+Y", tr("Undo, redo")},
                           {"Ctrl+H, Ctrl+R", tr("Hint, review")},
                           {"Ctrl+G", tr("Resign")}});
  return own;
}

}  // namespace parlour::scenes
