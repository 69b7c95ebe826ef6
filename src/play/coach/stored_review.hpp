// Analyses among the stored settings, so that a review opens at once the next time. They are a cache: one that is
// missing or cannot be read is worked out again.
#pragma once

#include "play/archive.hpp"
#include "play/coach/review.hpp"

namespace parlour::play {

[[nodiscard]] Judgements stored_judgements(Archive& archive, const BoardGame& game);
void store_judgements(Archive& archive, const BoardGame& game, const Judgements& judgements);

}  // namespace parlour::play
