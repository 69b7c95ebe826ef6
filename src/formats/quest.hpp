// A game as the Othello Quest server gives it. Read only.
#pragma once

#include "formats/found.hpp"
#include "formats/json_value.hpp"

namespace parlour::formats {

[[nodiscard]] bool is_quest(JsonValue game);
/// Throws InputError.
void read_quest(JsonValue game, Found& found);

}  // namespace parlour::formats
