#include "scenes/parts/move_entry.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Whether a click on the cell would be a move.
bool takes(const Position& position, Cell cell) {
  return !position.refusal(Move::at(cell)) || !position.refusal(Move::offer(cell));
}

}  // namespace

void add_aim(BoardMarks& marks, const Position& position, const BoardArt& art, std::optional<Cell> hovered) {
  const auto aimed = marks.cursor ? marks.cursor : hovered;
  if (aimed && takes(position, *aimed)) marks.ghost = {*aimed, position.to_move()};
  if (!art.traits().shows_legal) return;
  for (const BoardEvent& event : marks.ghost ? position.after(Move::at(*aimed)).events : BoardEvents{}) {
    if (const auto* turned = std::get_if<DiscsFlipped>(&event))
      marks.pointed.insert(marks.pointed.end(), turned->cells.begin(), turned->cells.end());
  }
  for (const Move move : position.legal_moves()) {
    const bool marked = move.cell == aimed || (marks.played && marks.played->piece.cell == move.cell) ||
                        std::ranges::count(marks.values, move.cell, &BoardMarks::Value::cell) > 0;
    if (move.places() && !marked) marks.legal.push_back(move.cell);
  }
}

std::string cursor_line(const Position& position, Cell cell, const Notation& shown) {
  const auto side = position.at(cell);
  const std::string content = side ? position.notation().side(*side) : !takes(position, cell) ? "empty" : "legal";
  return "cursor " + shown.text(cell) + " " + content;
}

MoveEntry::Reading MoveEntry::choose(Cell cell) {
  cursor_ = cell;
  typed_.clear();
  return {true, true, Move::at(cell)};
}

MoveEntry::Reading MoveEntry::read(const Input& input, const BoardGeometry& board, const Notation& notation,
                                   bool keypad, bool has_focus) {
  if (const auto* key = std::get_if<KeyPress>(&input)) {
    Reading reading = read_key(*key, notation, keypad, has_focus);
    if (reading.used || key->key == Key::Tab) pointing_ = false;
    return reading;
  }
  if (const auto* moved = std::get_if<PointerMoved>(&input))
    pointing_ = board.cell_at(moved->at) ? typed_.text().empty() : pointing_;
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto cell = click ? board.cell_at(click->at) : std::nullopt;
  if (!cell) return {};
  pointing_ = true;
  return choose(*cell);
}

MoveEntry::Reading MoveEntry::read_key(const KeyPress& key, const Notation& notation, bool keypad, bool has_focus) {
  if (const auto direction = arrow_direction(key); direction && has_focus) {
    typed_.clear();
    cursor_ = {std::clamp(cursor_.column + static_cast<int>(direction->x), 0, notation.size - 1),
               std::clamp(cursor_.row + static_cast<int>(direction->y), 0, notation.size - 1)};
    return {.used = true, .moved = true};
  }
  if (typing() && key.key == Key::Escape) {
    typed_.clear();
    return {true};
  }
  if (typing() && key.key == Key::Enter) {
    Reading reading{true, true, notation.parse(typed_.text()), typed_.text()};
    typed_.clear();
    return reading;
  }
  if (!typing() && (key.key == Key::Enter || Shortcut(' ').matches(key))) {
    return has_focus && activates(key) ? choose(cursor_) : Reading{};
  }
  if (key.key == Key::Character && key.repeat) return {!key.control};
  if (keypad && !typing() && !key.control && key.character >= U'1' && key.character <= U'9') {
    const auto place = static_cast<int>(key.character - U'1');
    return choose({place % 3, 2 - place / 3});
  }
  if (!typed_.edit(key)) return {};
  const auto move = notation.parse(typed_.text());
  if (move && move->places() && on_board(move->cell, notation.size)) cursor_ = move->cell;
  return {true};
}

void MoveEntry::draw(Canvas& canvas, Rect rect, bool keypad) const {
  typed_.draw(canvas, rect, keypad ? tr("Press 1 to 9, or type a cell") : tr("Type a move, then Enter"), typing());
  const Rect spare = Rect(rect).cut_right(rect.w - 96).inset(12, 0);
  if (typing() && canvas.width_of(tr("Enter to place"), type::kCaption) <= spare.w)
    canvas.text(tr("Enter to place"), spare, type::kCaption, Align::Right);
}

}  // namespace parlour::scenes
