#include "scenes/parts/board_view.hpp"

#include "scenes/parts/stars.hpp"
namespace parlour::scenes {

using namespace ui;

namespace {

void draw_coordinates(Canvas& canvas, const BoardGeometry& board, const Notation& notation, Colour ink) {
  const float border = board.field.x - board.frame.x;
  const TextStyle style{Face::Strong,
                        std::round(std::clamp(std::min(border * 0.48F, board.pitch() * 0.5F), 10.0F, 15.0F)), ink};
  // The letters stand beside the first row, wherever the game has it.
  const float letters =
      notation.rows == RowNumbers::FromBottom ? board.frame.bottom() - border * 0.55F : board.frame.y + border * 0.55F;
  for (int i = 0; i < board.size; ++i) {
    const Vec centre = board.centre({i, i});
    canvas.text_at(std::string(1, Notation::column_letter(i)), {centre.x, letters - 1}, style);
    canvas.text_at(std::to_string(notation.row_number(i)), {board.frame.x + border * 0.55F, centre.y}, style);
  }
}

/// On a dark ground of their own, so that they read alike on felt, wood and paper.
void draw_coaching(Canvas& canvas, const BoardGeometry& board, const BoardMarks& marks) {
  const float radius = std::min(board.pitch() * 0.47F, 18 + board.pitch() * 0.14F);
  const float line = radius > 16 ? 3 : 2;
  for (const BoardMarks::Value& value : marks.values) {
    const Vec centre = board.centre(value.cell);
    if (value.text.empty()) {
      canvas.ring(centre, radius + 1, line + 3, colour::kRoomDark.faded(0.8F));
      canvas.ring(centre, radius - 0.5F, line, colour::kGood);
      continue;
    }
    // Square, so that it is never taken for a piece.
    const Rect tag = Rect::around(centre, {2 * radius, 1.45F * radius});
    canvas.box(tag, radius * 0.3F, value.best ? colour::kGood : colour::kRoomDark.faded(0.72F));
    if (value.best) canvas.outline(tag, radius * 0.3F, 1, colour::kRoomDark);
    canvas.text(
        value.text, Rect::around(centre, {2 * radius, radius}),
        {Face::Strong, std::round(std::min(radius * 0.7F, 20.0F)), value.best ? colour::kRoomDark : colour::kText},
        Align::Centre);
  }
  if (!marks.played) return;
  const Vec centre = board.centre(marks.played->piece.cell);
  const float reach = std::min(board.pitch() * 0.5F, 60 + board.pitch() * 0.1F);
  canvas.ring(centre, reach + 1, line + 2, colour::kRoomDark.faded(0.7F));
  canvas.ring(centre, reach, line, marks.played->colour);
  if (marks.played->badge.empty()) return;
  const float small = std::clamp(reach * 0.42F, 9.0F, 18.0F);
  const Vec badge = centre + Vec{0.7F, -0.7F} * (reach + small * 0.4F);
  canvas.circle(badge, small + 1, colour::kRoomDark);
  canvas.circle(badge, small, marks.played->colour);
  canvas.text_at(marks.played->badge, badge, {Face::Strong, std::round(small * 1.15F), colour::kRoomDark});
}

}  // namespace

BoardGeometry board_geometry(const BoardArt& art, Rect frame, int size) {
  constexpr float kNarrowestBorder = 20;
  return {frame, frame.inset(std::round(std::max(kNarrowestBorder, frame.w * art.traits().border))), size};
}

void draw_thumbnail(Canvas& canvas, const BoardArt& art, Rect rect, const Diagram& diagram) {
  const BoardGeometry board{rect, rect, diagram.size};
  art.draw_board(canvas, board);
  for (int i = 0; i < diagram.size * diagram.size; ++i) {
    const Cell cell{i % diagram.size, i / diagram.size};
    if (const auto side = diagram.at(cell))
      canvas.unthemed([&] { art.draw_piece(canvas, {board.centre(cell), board.pitch()}, *side, 1); });
  }
}

BoardView::BoardView(Timeline& timeline, const Diagram& diagram) : timeline_(&timeline), size_(diagram.size) {
  for (const auto side : diagram.cells) slots_.push_back({side, side});
}

void BoardView::show(const BoardEvents& events, const BoardArt& art) {
  const BoardArt::Traits traits = art.traits();
  recall(events);
  for (const BoardEvent& event : events) {
    if (const auto* placed = std::get_if<PiecePlaced>(&event)) {
      slot(placed->cell) = {std::nullopt, placed->side, timeline_->after({}, traits.arrival)};
      // A stone is heard as it lands, and a pen as it starts.
      timeline_->cue(traits.solid_pieces ? Sound::Stone : Sound::Pen,
                     timeline_->after(traits.arrival * (traits.solid_pieces ? 0.8 : 0), {}));
    } else if (const auto* flipped = std::get_if<DiscsFlipped>(&event)) {
      for (const Cell cell : flipped->cells) {
        const int distance =
            std::max(std::abs(cell.column - flipped->origin.column), std::abs(cell.row - flipped->origin.row));
        slot(cell) = {other(flipped->to), flipped->to,
                      timeline_->after(traits.arrival / 2 + motion::kWaveStep * distance, motion::kFlip)};
        timeline_->cue(Sound::Flip, {slot(cell).change.start + motion::kFlip / 2});
      }
    } else if (std::holds_alternative<GameOver>(event)) {
      counting_ = traits.counts_pieces;
      ending_ = timeline_->then(counting_ || !winning_line_.empty() ? motion::kWin : motion::kComputerPause);
      for (int tick = 0; counting_ && tick < 10; ++tick)
        timeline_->cue(Sound::Tick, {ending_.start + motion::kWin * (tick / 10.0)});
    }
  }
}

void BoardView::recall(const BoardEvents& events) {
  winning_line_.clear();
  void_line_.clear();
  ending_ = {};
  for (const BoardEvent& event : events) {
    if (const auto* over = std::get_if<GameOver>(&event)) winning_line_ = over->line;
    if (const auto* spoiled = std::get_if<LineVoid>(&event)) void_line_ = spoiled->line;
  }
}

void BoardView::jump_to(const Diagram& diagram) {
  recall({});
  const Tween dissolve = timeline_->after({}, motion::kSceneChange);
  for (std::size_t i = 0; i < slots_.size(); ++i) slots_[i] = {slots_[i].to, diagram.cells[i], dissolve};
}

void BoardView::shake(BoardMarks::Ghost ghost) {
  refused_ = ghost;
  shaking_ = timeline_->after({}, motion::kShake);
}

float BoardView::counted() const {
  const auto most =
      std::max(std::ranges::count(slots_, Side::First, &Slot::to), std::ranges::count(slots_, Side::Second, &Slot::to));
  return static_cast<float>(most + 4) * timeline_->progress(ending_);
}

int BoardView::count(Side side) const {
  const auto shown = static_cast<int>(std::ranges::count_if(
      slots_, [&](const Slot& one) { return (timeline_->progress(one.change) < 0.5F ? one.from : one.to) == side; }));
  return counting_ && timeline_->begun(ending_) ? std::min(shown, static_cast<int>(counted())) : shown;
}

void BoardView::draw(Canvas& canvas, const BoardArt& art, Rect frame, const Notation& notation,
                     const BoardMarks& marks) const {
  const BoardGeometry board = board_geometry(art, frame, size_);
  canvas.shadow(frame, kPanelCorner, 12);
  canvas.unthemed([&] {
    art.draw_board(canvas, board);
    draw_coordinates(canvas, board, notation, art.traits().labels);
    draw_lines(canvas, art, board);
    draw_pieces(canvas, art, board);
    draw_history(canvas, art, board, marks);
    draw_marks(canvas, art, board, marks);
    draw_coaching(canvas, board, marks);
  });
}

void BoardView::draw_pieces(Canvas& canvas, const BoardArt& art, const BoardGeometry& board) const {
  const bool counting = counting_ && timeline_->begun(ending_) && !timeline_->ended(ending_);
  const float reached = counting ? counted() : 0;
  std::array<float, 2> passed{};
  for (int i = 0; i < size_ * size_; ++i) {
    const Slot& one = slots_[i];
    const Spot spot{board.centre({i % size_, i / size_}), board.pitch()};
    const float progress = timeline_->progress(one.change);
    if (one.from && !one.to && progress < 1) {
      canvas.group(1 - progress, {}, [&] { art.draw_piece(canvas, spot, *one.from, 1); });
    }
    if (!one.to) continue;
    if (const float since = reached - passed[index(*one.to)]++; since > 0 && since < 4) {
      canvas.add(Glow{spot.centre, spot.centre, spot.pitch * 0.85F, colour::kAccent.faded(1 - since / 4)});
    }
    if (one.from && one.from != one.to && progress < 1) {
      art.draw_turning(canvas, spot, *one.to, progress);
    } else {
      art.draw_piece(canvas, spot, *one.to, one.from ? 1 : progress);
    }
  }
}

void BoardView::draw_lines(Canvas& canvas, const BoardArt& art, const BoardGeometry& board) const {
  if (!void_line_.empty()) {
    canvas.line(board.centre(void_line_.front()), board.centre(void_line_.back()), board.pitch() * 1.04F,
                art.traits().warning.faded(0.4F));
  }
  if (winning_line_.empty() || !timeline_->begun(ending_)) return;
  const Vec first = board.centre(winning_line_.front());
  const Vec lit = mix(first, board.centre(winning_line_.back()), part(timeline_->progress(ending_), 0, 0.7F));
  const bool solid = art.traits().solid_pieces;
  canvas.add(Glow{first, lit, board.pitch() * (solid ? 1.25F : 0.6F),
                  solid ? colour::kPaperLight : colour::kAccent.faded(0.45F)});
}

/// The last move, the move numbers, and the marks on a winning line.
void BoardView::draw_history(Canvas& canvas, const BoardArt& art, const BoardGeometry& board,
                             const BoardMarks& marks) const {
  const BoardArt::Traits traits = art.traits();
  const float pitch = board.pitch();
  const auto settled = [&](Cell cell) { return slot(cell).to && timeline_->ended(slot(cell).change); };
  if (!winning_line_.empty() && timeline_->begun(ending_)) {
    const float lit = part(timeline_->progress(ending_), 0, 0.7F);
    const Vec first = board.centre(winning_line_.front());
    if (!traits.solid_pieces)
      canvas.line(first, mix(first, board.centre(winning_line_.back()), lit), std::max(3.0F, pitch * 0.04F),
                  traits.cursor);
    for (std::size_t i = 0; traits.solid_pieces && i < winning_line_.size(); ++i) {
      if (static_cast<float>(i) > lit * static_cast<float>(winning_line_.size() - 1)) break;
      canvas.ring(board.centre(winning_line_[i]), pitch * 0.52F, std::max(2.0F, pitch * 0.08F), colour::kCardRed);
    }
  }
  for (std::size_t i = 0; i < marks.numbered.size(); ++i) {
    const Cell cell = marks.numbered[i];
    if (!settled(cell)) continue;
    const bool on_black = slot(cell).to == Side::First;
    const Colour ink = cell == marks.last ? (on_black ? colour::kBad : colour::kCardRed)
                       : on_black         ? colour::kText
                                          : colour::kRoomDark;
    canvas.text_at(std::to_string(i + 1), board.centre(cell),
                   {Face::Strong, std::round(pitch * (i < 99 ? 0.42F : 0.36F)), ink});
  }
  if (!marks.last || !settled(*marks.last)) return;
  if (!traits.solid_pieces) {
    canvas.circle(board.rect(*marks.last).at(0.86F, 0.14F), std::clamp(pitch * 0.1F, 2.5F, 6.0F), traits.cursor);
  } else if (marks.numbered.empty()) {
    const float radius = std::min(pitch * 0.2F, 10.0F);
    canvas.ring(board.centre(*marks.last), radius, std::max(2.0F, radius * 0.36F),
                slot(*marks.last).to == Side::First ? colour::kBad : colour::kCardRed);
  }
}

/// What helps with the next move.
void BoardView::draw_marks(Canvas& canvas, const BoardArt& art, const BoardGeometry& board,
                           const BoardMarks& marks) const {
  const BoardArt::Traits traits = art.traits();
  const float pitch = board.pitch();
  const auto draw_ghost = [&](BoardMarks::Ghost ghost, float aside) {
    canvas.group(0.5F, {aside, 0}, [&] { art.draw_piece(canvas, {board.centre(ghost.cell), pitch}, ghost.side, 1); });
  };
  for (const Cell cell : marks.legal)
    canvas.circle(board.centre(cell), std::min(pitch * (art.traits().shows_legal ? 0.1F : 0.14F), 9.0F),
                  art.traits().shows_legal ? colour::kOnFelt.faded(0.7F) : art.traits().cursor);
  for (const Cell cell : marks.forbidden) {
    draw_pen_mark(canvas, board.rect(cell).inset(pitch * 0.3F), Side::First, pitch * 0.1F, traits.warning, 1);
  }
  if (marks.wrong) draw_outcome(canvas, board.rect(*marks.wrong).at(0.8F, 0.2F), std::min(pitch * 0.24F, 26.0F), false);
  for (int number = 0; const BoardMarks::Ghost& step : marks.sequence) {
    const Vec centre = board.centre(step.cell);
    canvas.group(0.8F, {}, [&] { art.draw_piece(canvas, {centre, pitch}, step.side, 1); });
    if (!traits.solid_pieces) canvas.circle(centre, std::min(pitch * 0.36F, 18.0F), colour::kRoomDark);
    canvas.text_at(std::to_string(++number), centre,
                   {Face::Strong, std::round(std::min(pitch * 0.46F, 26.0F)),
                    step.side == Side::First || !traits.solid_pieces ? colour::kText : colour::kRoomDark});
  }
  for (const Cell cell : marks.pointed) {
    const float line = pitch > 40 ? 3 : 2;
    canvas.ring(board.centre(cell), pitch * 0.49F + 0.75F, line + 1.5F, colour::kRoomDark.faded(0.5F));
    canvas.ring(board.centre(cell), pitch * 0.49F, line, colour::kAccent);
  }
  if (marks.played && marks.values.empty()) draw_ghost(marks.played->piece, 0);
  if (!timeline_->ended(shaking_)) {
    const float progress = timeline_->progress(shaking_);
    draw_ghost(refused_, std::sin(progress * 5 * kPi) * (1 - progress * progress) * std::min(pitch * 0.16F, 12.0F));
  } else if (marks.ghost) {
    draw_ghost(*marks.ghost, 0);
  }
  if (marks.cursor) {
    const Rect rect = board.rect(*marks.cursor).inset(pitch > 100 ? 12 : pitch > 50 ? 2 : -1);
    canvas.outline(rect, std::min(pitch * 0.2F, 12.0F), pitch > 30 ? 3 : 2, traits.cursor);
  }
}

}  // namespace parlour::scenes
