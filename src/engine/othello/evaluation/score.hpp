// The unit of the search.
#pragma once

namespace parlour::othello {

/// Eighths of a disc, for the side to move.
using Score = int;
inline constexpr Score kDisc = 8;
inline constexpr Score kInfinite = 128 * kDisc;

}  // namespace parlour::othello
