#pragma once

#include <cstdint>

namespace parlour {

/// Names a game for as long as its window runs, whether or not the database has it yet.
enum class GameKey : std::uint64_t {};

}  // namespace parlour
