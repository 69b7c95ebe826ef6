#include "scenes/screens/review/example.hpp"

#include <algorithm>
#include <cmath>

#include "coach/review.hpp"
#include "scenes/parts/chance_graph.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

std::vector<Move> shown_line(const Advice& advice, const Exhibit& exhibit) {
  const std::size_t length = std::max(telling_part(advice).size(), exhibit.moves);
  return {advice.line.begin(), advice.line.begin() + static_cast<std::ptrdiff_t>(length)};
}

}  // namespace

Example Example::played(PositionPtr from, const Judgement& judgement) {
  const Exhibit exhibit = judgement.reason ? judgement.reason->played : Exhibit{};
  return {std::move(from), shown_line(judgement.played, exhibit), exhibit,
          judgement.is_error() ? verdict_colour(judgement.verdict) : colour::kText, verdict_badge(judgement.verdict)};
}

Example Example::better(PositionPtr from, const Judgement& judgement) {
  const Exhibit exhibit = judgement.reason ? judgement.reason->better : Exhibit{};
  return {std::move(from), shown_line(judgement.best, exhibit), exhibit, colour::kGood, "!"};
}

std::vector<BoardMarks::Ghost> Example::pieces(std::size_t count) const {
  std::vector<BoardMarks::Ghost> placed;
  for (std::size_t ply = 0; ply < std::min(count, line.size()); ++ply) {
    if (line[ply].places()) placed.push_back({line[ply].cell, ply % 2 == 0 ? from->to_move() : other(from->to_move())});
  }
  return placed;
}

BoardMarks Example::marks(std::size_t count, const BoardArt& art) const {
  constexpr std::size_t kMostForeshown = 9;  // Where pieces turn, a longer line cannot be read off a still board.
  BoardMarks shown;
  if (line.front().places()) shown.played = {pieces(1).front(), badge, colour};
  const bool turning = art.traits().counts_pieces;
  if (count > 1) {
    for (const BoardMarks::Ghost& piece : pieces(count)) shown.numbered.push_back(piece.cell);
  } else if (exhibit.moves > 1 && (!turning || exhibit.moves <= kMostForeshown)) {
    shown.sequence = pieces(exhibit.moves);
  }
  const bool tells_of_later_discs = turning && !exhibit.caption.empty() && exhibit.moves > 1;
  if (count == exhibit.moves || (count <= 1 && !tells_of_later_discs)) shown.pointed = exhibit.cells;
  if (shown.played) std::erase(shown.pointed, shown.played->piece.cell);
  return shown;
}

Window window_on(const Example& one, const Example& another) {
  constexpr int kLeast = 9;
  const int size = one.from->size();
  if (size <= kLeast + 1) return {{}, size};
  Cell low{size, size};
  Cell high{};
  for (const Example* const example : {&one, &another}) {
    std::vector<Cell> cells = example->exhibit.cells;
    for (const BoardMarks::Ghost& piece : example->pieces(example->exhibit.moves)) cells.push_back(piece.cell);
    for (const Cell cell : cells) {
      low = {std::min(low.column, cell.column), std::min(low.row, cell.row)};
      high = {std::max(high.column, cell.column), std::max(high.row, cell.row)};
    }
  }
  const int side = std::clamp(std::max(high.column - low.column, high.row - low.row) + 3, kLeast, size);
  const auto start = [&](int least, int most) { return std::clamp((least + most + 1 - side) / 2, 0, size - side); };
  return {{start(low.column, high.column), start(low.row, high.row)}, side};
}

void draw_example(Canvas& canvas, Rect rect, const BoardArt& art, const Example& example, Window window) {
  constexpr float kLeastNumberedPitch = 15;
  PositionPtr position = example.from;
  for (const Move move : std::span(example.line).first(example.exhibit.moves))
    position = position->after(move).position;
  Diagram diagram{window.size, {}};
  for (int i = 0; i < window.size * window.size; ++i)
    diagram.cells.push_back(
        position->at({window.corner.column + i % window.size, window.corner.row + i / window.size}));
  draw_thumbnail(canvas, art, rect, diagram);

  const BoardGeometry board{rect, rect, window.size};
  const float pitch = board.pitch();
  const auto centre = [&](Cell cell) {
    return board.centre({cell.column - window.corner.column, cell.row - window.corner.row});
  };
  canvas.unthemed([&] {
    const auto ring = [&](Cell cell, Colour ink) {
      canvas.ring(centre(cell), pitch * 0.5F + 0.5F, 3, colour::kRoomDark.faded(0.6F));
      canvas.ring(centre(cell), pitch * 0.5F, 2, ink);
    };
    for (const Cell cell : example.exhibit.cells) {
      if (position->at(cell)) {
        ring(cell, colour::kAccent);
        continue;
      }
      canvas.circle(centre(cell), pitch * 0.2F + 1, colour::kRoomDark);
      canvas.circle(centre(cell), pitch * 0.2F, example.colour);
    }
    const std::vector<BoardMarks::Ghost> pieces = example.pieces(example.exhibit.moves);
    if (example.line.front().places()) ring(example.line.front().cell, example.colour);
    for (std::size_t i = 0; pieces.size() > 1 && pitch >= kLeastNumberedPitch && i < pieces.size(); ++i) {
      const bool on_dark = position->at(pieces[i].cell) == Side::First || !art.traits().solid_pieces;
      const float size = std::clamp(std::round(pitch * 0.5F), kSmallestType, 14.0F);
      if (!art.traits().solid_pieces) canvas.circle(centre(pieces[i].cell), size * 0.72F, colour::kRoomDark);
      canvas.text_at(std::to_string(i + 1), centre(pieces[i].cell),
                     {Face::Strong, size, on_dark ? colour::kText : colour::kRoomDark});
    }
  });
}

}  // namespace parlour::scenes
