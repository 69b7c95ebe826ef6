// The graph of who was ahead, move by move.
#pragma once

#include "coach/review.hpp"
#include "ui/widgets.hpp"

namespace parlour::scenes {

/// The first side's chances run up. It fills in as judgements come, with a bar for the progress.
/// `pick` is told the number of moves played at the place that is clicked.
[[nodiscard]] ui::Widget chance_graph(const BoardGame& game, const Judgements& judgements, std::size_t at,
                                      std::function<void(std::size_t)> pick);

/// "??", "?" and "?!", as in chess; nothing for a sound move.
[[nodiscard]] std::string verdict_badge(Verdict verdict);
[[nodiscard]] ui::Colour verdict_colour(Verdict verdict);

}  // namespace parlour::scenes
