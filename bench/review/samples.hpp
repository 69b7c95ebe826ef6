// Sample games and their reviews. The searched lines are kept in a folder, so that reasons and accuracy can be tuned
// with no search; empty it after a change to the engines or to the coach's searches.
#pragma once

#include <filesystem>

#include "coach/review.hpp"

namespace parlour {

struct Sample {
  BoardGame game;
  Judgements judgements;
  std::vector<Side> sides;  ///< Those that were judged.
};
using Samples = std::vector<Sample>;

/// A seeded game from a balanced opening.
[[nodiscard]] BoardGame self_play(const GameId& game, std::array<Level, 2> levels, Seed seed);

/// `level` against `opponent`, with the colours changed each game. Only its own moves are judged, unless the two are
/// equal.
[[nodiscard]] Samples level_samples(const std::filesystem::path& folder, const GameId& game, Level level,
                                    Level opponent, std::size_t count);
/// Games spread evenly over a file.
[[nodiscard]] Samples file_samples(const std::filesystem::path& folder, const std::filesystem::path& file,
                                   std::size_t count);

}  // namespace parlour
