// What a review opens on: the game's story, and how each side played.
#pragma once

#include "coach/review.hpp"
#include "ui/widgets.hpp"

namespace parlour::scenes {

/// Three sentences: the opening, the turning point and the end. Every move has been judged.
[[nodiscard]] Phrase story_of(const BoardGame& game, const Judgements& judgements, const Notation& notation);

/// Such as "15. e7".
[[nodiscard]] Phrase numbered_move(const BoardGame& game, std::size_t ply, const Notation& notation);

/// The ground of words that can be clicked.
void draw_link(ui::Canvas& canvas, ui::Rect rect, ui::ControlState state);

/// Each side's accuracy, counts by verdict and finest move, to which `pick` goes. `tight` leaves out the sound moves.
[[nodiscard]] ui::Widget score_sheet(const BoardGame& game, const Judgements& judgements, const Notation& notation,
                                     bool tight, const std::function<void(std::size_t)>& pick);

}  // namespace parlour::scenes
