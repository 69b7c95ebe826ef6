// The graph of who was ahead, move by move.
#pragma once

#include "coach/review.hpp"
#include "ui/canvas.hpp"

namespace parlour::scenes {

/// The first side's chances run up. It fills in as judgements come, with a bar for the progress.
void draw_chance_graph(ui::Canvas& canvas, ui::Rect rect, const BoardGame& game, const Judgements& judgements,
                       std::size_t at);

/// The number of moves played at that place along the graph.
[[nodiscard]] std::size_t graph_move_at(ui::Rect rect, std::size_t moves, float x);

/// "??", "?" and "?!", as in chess; nothing for a sound move.
[[nodiscard]] std::string verdict_badge(Verdict verdict);
[[nodiscard]] ui::Colour verdict_colour(Verdict verdict);

}  // namespace parlour::scenes
