// The cells that Renju forbids to Black.
#pragma once

#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

inline constexpr Refusal kOverline{"overline", msg("{1} is forbidden to Black: it makes an overline")};
inline constexpr Refusal kDoubleFour{"double-four", msg("{1} is forbidden to Black: it makes a double four")};
inline constexpr Refusal kDoubleThree{"double-three", msg("{1} is forbidden to Black: it makes a double three")};

/// Why Black may not play on the empty `cell`; none if it may. A five outranks every foul.
[[nodiscard]] std::optional<Refusal> renju_foul(const StoneGrid& grid, Cell cell);

}  // namespace parlour::gomoku
