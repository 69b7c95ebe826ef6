// Openings by name, from the tables in assets/openings. A name belongs to a position, however it was reached.
#pragma once

#include "game/position.hpp"
#include "game/record.hpp"

namespace parlour {

/// Of this very position. Empty where it has none.
[[nodiscard]] Phrase opening_at(const GameId& game, const Position& position);
/// Of the last named position within the first `count` moves of a checked game. It takes some microseconds.
[[nodiscard]] Phrase opening_of(const Record& record, std::size_t count = SIZE_MAX);

}  // namespace parlour
