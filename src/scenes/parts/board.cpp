#include "scenes/parts/board.hpp"

#include "base/text.hpp"
#include "rules/board_position.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The cells that an opening allows, where it keeps a stone near the centre.
std::vector<Cell> opening_cells(const Position& position) {
  std::vector<Cell> cells;
  if (!position.in_opening() || position.at({0, 0}) || !position.refusal(Move::at({0, 0}))) return cells;
  for (const Move move : position.legal_moves()) {
    if (move.places()) cells.push_back(move.cell);
  }
  return cells;
}

}  // namespace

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
  placed_.clear();
  offers_.clear();
  for (const BoardGame::Ply& ply : game.plies().first(count)) {
    if (ply.move.offers()) offers_.push_back(ply.move.cell);
    if (!ply.move.places()) continue;
    placed_.push_back(ply.move.cell);
    offers_.clear();
  }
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
  const bool offering = reading.submitted && position_->in_opening() && position_->legal_moves().front().offers();
  if (offering && reading.move && reading.move->places()) reading.move = Move::offer(reading.move->cell);
  if (reading.moved) house_.stage.announce(cursor_line(*position_, *entry_.cursor(), notation()));
  return reading;
}

std::vector<Cell> Board::numbered() const {
  const BoardArt::Traits traits = art().traits();
  return traits.solid_pieces && !traits.counts_pieces && view_options_.has("numbers") ? placed_ : std::vector<Cell>{};
}

std::string Board::refused_line(const MoveEntry::Reading& tried, Refusal refusal) const {
  std::string word = lower(tried.typed);
  std::erase(word, ' ');
  if (const auto& move = tried.move)
    word = (on_board(move->cell, position_->size()) ? position_->notation() : notation()).text(*move);
  return "refused " + word + " " + std::string(refusal.code);
}

Phrase Board::refuse(const MoveEntry::Reading& tried, Refusal refusal) {
  timeline_.cue(Sound::Refusal);
  const auto& move = tried.move;
  const bool names_cell = move && (move->places() || move->offers());
  if (names_cell && on_board(move->cell, position_->size()) && refusal != kGameOver)
    view_.shake({move->cell, position_->to_move()});
  const Phrase what = names_cell ? notation().text(move->cell)
                      : move     ? move_in_words(*move, notation())
                                 : in_quotes(tried.typed);
  return tr("{1}.", refusal.said_of(what));
}

Widget Board::view(BoardMarks marks, Aim aim, bool takes_focus) {
  return fitting([this, marks = std::move(marks), aim, takes_focus](Rect room, const Ruler& /*ruler*/) mutable {
    frame_ = room;
    if (!placed_.empty()) marks.last = placed_.back();
    for (const Cell cell : offers_) marks.sequence.push_back({cell, Side::First});
    if (aim.open && offers_.empty()) marks.legal = opening_cells(*position_);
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

std::vector<Move> Board::choices() const {
  if (position_->instruction().empty()) return {};
  std::vector<Move> moves = position_->legal_moves();
  std::erase_if(moves, [](Move move) { return move.places() || move.offers(); });
  return moves;
}

Widget Board::choice_buttons(const std::function<void(Move)>& play, float gap) const {
  std::vector<Control> offered;
  for (const Move move : choices()) {
    const Phrase words = choice_label(move, notation());
    offered.push_back(
        {.label = words, .shortcut = lower(words.english().front()), .act = [play, move] { play(move); }});
  }
  return buttons(std::move(offered), gap);
}

PlayerCard Board::card(Side side, Phrase name, const Player* player) const {
  PlayerCard card{side, std::move(name), side_title(side, notation())};
  card.to_move = !position_->outcome() && position_->seat_to_move() == position_->seat_of(side);
  if (player && player->character()) card.level = player->character()->level;
  if (art().traits().counts_pieces) card.figure = std::to_string(count(side));
  return card;
}

}  // namespace parlour::scenes
