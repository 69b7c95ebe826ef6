#include "scenes/parts/board.hpp"
#include "rules/board_position.hpp"

namespace parlour::scenes {

using namespace ui;

Board::Board(House& house, Timeline& timeline, const GameLook& look, const BoardGame& game, std::size_t count)
    : house_(house),
      timeline_(timeline),
      look_(look),
      view_(timeline, diagram_of(*game.position_after(count))),
      entry_(game.position().size()) {
  restyle();
  follow(game, count);
  if (count > 0) view_.recall(game.plies()[count - 1].events);
}

void Board::follow(const BoardGame& game, std::size_t count) {
  options_ = game.record().options;
  position_ = game.position_after(count);
  last_ = last_placed(game, count);
}

void Board::jump_to(const BoardGame& game, std::size_t count) {
  follow(game, count);
  view_.jump_to(diagram_of(*position_));
  if (count > 0) view_.recall(game.plies()[count - 1].events);
}

void Board::show(const BoardGame& game, std::size_t count, const BoardEvents& events) {
  follow(game, count);
  view_.show(events, art());
}

Notation Board::notation() const {
  Notation shown = house_.shown(position_->notation());
  // Marks made with a pen are X and O, once any talk of colours in the opening is over.
  if (!art().traits().solid_pieces && position_->instruction().empty()) shown.sides = {"x", "o"};
  return shown;
}

MoveEntry::Reading Board::read(const Input& input, bool has_focus) {
  MoveEntry::Reading reading = entry_.read(input, geometry(), notation(), art().traits().keypad, has_focus);
  if (reading.moved) house_.stage.announce(cursor_line(*position_, *entry_.cursor(), notation()));
  return reading;
}

Phrase Board::refuse(const MoveEntry::Reading& tried, Refusal refusal) {
  timeline_.cue(Sound::Refusal);
  const auto& move = tried.move;
  if (move && move->places() && on_board(move->cell, position_->size()) && refusal != kGameOver)
    view_.shake({move->cell, position_->to_move()});
  return tr("{1}.", refusal.said_of(move ? move_in_words(*move, notation()) : in_quotes(tried.typed)));
}

Widget Board::view(BoardMarks marks, Aim aim, bool takes_focus) {
  return fitting([this, marks = std::move(marks), aim, takes_focus](Rect room, const Ruler& /*ruler*/) mutable {
    frame_ = room;
    marks.last = last_;
    for (const ForbiddenCell& forbidden : position_->forbidden()) marks.forbidden.push_back(forbidden.cell);
    if (aim.focused && house_.stage.keyboard_in_use()) marks.cursor = entry_.cursor();
    if (aim.open) add_aim(marks, *position_, art(), aim.pointer ? geometry().cell_at(*aim.pointer) : std::nullopt);
    Widget drawn =
        picture([this, &marks](Canvas& canvas, Rect rect) { view_.draw(canvas, art(), rect, notation(), marks); });
    return takes_focus ? worked({.id = "board", .spoken = tr("Board")}, std::move(drawn)) : std::move(drawn);
  });
}

Widget Board::entry_field() const {
  return picture([this](Canvas& canvas, Rect rect) { entry_.draw(canvas, rect, art().traits().keypad); })
      .high({kLowestButton, kButtonHeight});
}

PlayerCard Board::card(Side side, Phrase name, const Player* player) const {
  PlayerCard card{side, std::move(name), side_title(side, notation())};
  card.to_move = !position_->outcome() && position_->seat_to_move() == position_->seat_of(side);
  if (player && player->character()) card.level = player->character()->level;
  if (art().traits().counts_pieces) card.figure = std::to_string(count(side));
  return card;
}

}  // namespace parlour::scenes
