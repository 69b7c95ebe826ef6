// What the study board draws over the board itself: marks, proofs and the tree's branches.
#pragma once

#include "engine/judgement.hpp"
#include "scenes/parts/board_art.hpp"
#include "session/study/study_session.hpp"

namespace parlour::scenes {

struct StudyOverlay {
  std::span<const Advice> values{};
  std::optional<Cell> opinion{};  ///< An outside engine's choice.
};

void draw_study_overlay(ui::Canvas& canvas, const BoardGeometry& board, const StudySession& study,
                        const StudyOverlay& overlay);

/// With the cell's next mark: a circle, a triangle, a square, a cross, and then none.
[[nodiscard]] Notes with_next_mark(Notes notes, const std::string& cell);

}  // namespace parlour::scenes
