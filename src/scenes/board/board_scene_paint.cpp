// What a board's table looks like. What happens at it is in board_scene.cpp.
#include "game/seats.hpp"
#include "scenes/board/board_scene.hpp"

namespace parlour::scenes {

using namespace ui;

BoardGeometry BoardScene::geometry() const {
  return board_geometry(art(), layout().board, session_->position().size());
}

Notation BoardScene::notation() const {
  Notation shown = house().shown(session_->position().notation());
  // Marks made with a pen are X and O, once any talk of colours in the opening is over.
  if (!art().traits().solid_pieces && session_->position().instruction().empty()) shown.sides = {"x", "o"};
  return shown;
}

BoardMarks BoardScene::marks() const {
  const BoardGame& game = session_->game();
  const Position& position = game.position();
  const BoardArt::Traits traits = art().traits();
  BoardMarks marks{.last = last_placed(game, game.plies().size())};
  if (traits.solid_pieces && !traits.counts_pieces && view_options_.has("numbers")) {
    for (const BoardGame::Ply& ply : game.plies()) {
      if (ply.move.places()) marks.numbered.push_back(ply.move.cell);
    }
  }
  if (hint_) marks.values = hint_->values();
  if (focused("board") && stage().top() == this && !game.outcome()) marks.cursor = entry_->cursor();
  for (const ForbiddenCell& forbidden : position.forbidden()) marks.forbidden.push_back(forbidden.cell);
  if (session_->human_to_move())
    add_aim(marks, position, art(), pointer() ? geometry().cell_at(*pointer()) : std::nullopt);
  return marks;
}

PlayerCard BoardScene::card(Seat seat) const {
  const Position& position = session_->position();
  const Side side = position.side_of(seat);
  const Player& player = record().players[index(seat)];
  const Score score = timeline().busy() ? score_ : score_.with(session_->game());
  const bool counts = art().traits().counts_pieces;
  PlayerCard card{side, seat_name(record(), index(seat)), side_title(side, notation())};
  card.to_move = !session_->game().outcome() && position.seat_to_move() == seat;
  if (record().clocks) card.clock = record().clocks->left[index(seat)];
  if (const auto* computer = std::get_if<Character>(&player.role)) {
    card.level = computer->level;
    card.line += " · " + tr("level {1}", computer->level.value);
  }
  if (card.to_move && is_human(player)) card.line = tr("Your turn");
  if (card.to_move && !is_human(player)) {
    const auto beats = static_cast<std::size_t>((stage().now() - last_change_) / motion::kThinkingBeat);
    card.line = stalled_ ? tr("Stopped") : tr("Thinking") + std::string(1 + (beats + 2) % 3, '.');
  }
  if (counts) card.figure = std::to_string(view_->count(side));
  if (score_.games() == 0) return card;
  const int wins = score.wins[index(seat)];
  if (!counts) card.figure = std::to_string(wins);
  if (counts && !card.to_move) card.line = side_title(side, notation()) + " · " + tr("won {1}", wins);
  return card;
}

void BoardScene::paint_table(Canvas& canvas) {
  const BoardLayout places = layout();
  const BoardGame& game = session_->game();
  view_->draw(canvas, art(), places.board, notation(), marks());
  for (const Seat seat : {Seat::One, Seat::Two})
    draw_player_card(canvas, places.players[index(seat)], art(), card(seat));

  if (result_showing()) {
    Rect above = places.panel;
    above.cut_bottom(places.result.h, kGap);
    list_.draw(canvas, above, game, notation(), game.plies().size());
    return;
  }
  Status status = status_of(game, notation());
  if (hint_) status = hint_->status(notation());
  if (!complaint_.empty()) status = {status.headline, complaint_, colour::kBad};
  draw_status(canvas, places.status, status);
  list_.draw(canvas, places.moves, game, notation(), game.plies().size());
  if (choices().empty()) entry_->draw(canvas, places.entry, art().traits().keypad);
}

}  // namespace parlour::scenes
