#include "scenes/screens/study/overlay.hpp"

#include "system/unicode.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Light on a dark edge, so that it shows on either side's piece and on every board.
void draw_outline(Canvas& canvas, Vec centre, float reach, std::vector<Vec> points, Colour ink) {
  for (Vec& point : points) point = centre + point * reach;
  const float width = std::clamp(reach * 0.2F, 2.0F, 4.0F);
  canvas.polyline(points, width + 2.5F, colour::kRoomDark);
  canvas.polyline(points, width, ink);
}

void draw_cell_mark(Canvas& canvas, Spot spot, const Mark& mark) {
  const float reach = std::min(spot.pitch * 0.27F, 30.0F);
  const auto outline = [&](std::vector<Vec> points) {
    draw_outline(canvas, spot.centre, reach, std::move(points), colour::kAccent);
  };
  switch (mark.shape) {
    case Mark::Shape::Circle: {
      const float width = std::clamp(reach * 0.2F, 2.0F, 4.0F);
      canvas.ring(spot.centre, reach + 2.25F, width + 2.5F, colour::kRoomDark);
      return canvas.ring(spot.centre, reach + 1, width, colour::kAccent);
    }
    case Mark::Shape::Square:
      return outline({{-0.8F, -0.8F}, {0.8F, -0.8F}, {0.8F, 0.8F}, {-0.8F, 0.8F}, {-0.8F, -0.8F}});
    case Mark::Shape::Triangle: return outline({{0, -1}, {0.95F, 0.7F}, {-0.95F, 0.7F}, {0, -1}});
    case Mark::Shape::Cross: return outline({{-0.8F, -0.8F}, {0.8F, 0.8F}, {0, 0}, {0.8F, -0.8F}, {-0.8F, 0.8F}});
    case Mark::Shape::Label: break;
  }
  const Rect tag = Rect::around(spot.centre, Vec{1, 0.72F} * std::min(spot.pitch * 0.84F, 56.0F));
  canvas.box(tag.inset(-1.5F), tag.h / 2 + 1.5F, colour::kRoomDark);
  canvas.box(tag, tag.h / 2, colour::kAccent);
  canvas.text(clean_line(mark.label), tag.inset(1, 0),
              {Face::Strong, std::round(std::max(kSmallestType, tag.h * 0.58F)), colour::kRoomDark}, Align::Centre);
}

}  // namespace

void draw_study_overlay(Canvas& canvas, const BoardGeometry& board, const StudySession& study,
                        const StudyOverlay& overlay) {
  const Position& position = *study.position();
  const auto cell_named = [&](const std::string& text) {
    const auto move = position.notation().parse(text);
    return move && move->places() && on_board(move->cell, board.size) ? std::optional(move->cell) : std::nullopt;
  };
  const float pitch = board.pitch();
  canvas.unthemed([&] {
    const float tag = std::min(pitch * 0.47F, 18 + pitch * 0.14F);
    for (const Advice& advice : overlay.values) {
      if (!advice.proved || !advice.move().places()) continue;
      canvas.outline(Rect::around(board.centre(advice.move().cell), Vec{2, 1.45F} * tag).inset(-2), tag * 0.3F + 2, 2,
                     colour::kWhite);
    }
    for (const Mark& mark : study.tree().notes(study.node()).marks) {
      if (const auto cell = cell_named(mark.cell)) draw_cell_mark(canvas, {board.centre(*cell), pitch}, mark);
    }
    const std::vector<NodeId> next = study.tree().children(study.node());
    for (const NodeId child : next) {
      const auto cell = next.size() > 1 ? cell_named(study.tree().move(child)) : std::nullopt;
      if (!cell) continue;
      const float radius = std::clamp(pitch * 0.1F, 3.0F, 6.0F);
      const Vec corner = board.rect(*cell).at(0.85F, 0.15F);
      canvas.circle(corner, radius + 1.5F, colour::kRoomDark);
      canvas.circle(corner, radius, colour::kAccent);
    }
    if (overlay.opinion) {
      draw_outline(canvas, board.centre(*overlay.opinion), pitch * 0.6F, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}},
                   colour::kBad);
    }
  });
}

Notes with_next_mark(Notes notes, const std::string& cell) {
  using enum Mark::Shape;
  const auto mark = std::ranges::find(notes.marks, cell, &Mark::cell);
  if (mark == notes.marks.end()) {
    notes.marks.push_back({cell, Circle});
  } else if (mark->shape == Cross || mark->shape == Label) {
    notes.marks.erase(mark);
  } else {
    mark->shape = mark->shape == Circle ? Triangle : mark->shape == Triangle ? Square : Cross;
  }
  return notes;
}

}  // namespace parlour::scenes
