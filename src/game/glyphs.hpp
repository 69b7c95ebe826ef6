// The signs that judge a move, such as "!" and "?!". A tree holds them as SGF does.
#pragma once

#include <array>

#include "game/move_tree.hpp"

namespace parlour {

struct Glyph {
  std::string_view sign;
  std::string_view property;
  std::string_view value;
};
/// In the order of PGN's numbers, $1 to $6. SGF has no others, so those are carried as NG.
inline constexpr std::array<Glyph, 6> kGlyphs{
    {{"!", "TE", "1"}, {"?", "BM", "1"}, {"!!", "TE", "2"}, {"??", "BM", "2"}, {"!?", "IT", ""}, {"?!", "DO", ""}}};

/// Empty for none.
[[nodiscard]] std::string_view glyph_of(const Notes& notes);
/// In place of any that they have.
[[nodiscard]] Notes with_glyph(Notes notes, std::string_view sign);

}  // namespace parlour
