// Positions for tests, written as options and a list of moves.
#pragma once

#include <stdexcept>

#include "rules/board_position.hpp"

namespace parlour::test {

template <class P>
[[nodiscard]] Move move_named(const P& position, std::string_view text) {
  return position.notation().parse(text).value();
}

/// Passes must be written out.
template <BoardPosition P>
[[nodiscard]] P position_after(std::string_view moves, const Options& options = {}) {
  P position(P::Setup::from(options));
  for (const std::string& text : split_moves(moves)) {
    if (position.refusal(move_named(position, text))) throw std::logic_error("the test's move is illegal: " + text);
    position.play(move_named(position, text));
  }
  return position;
}

}  // namespace parlour::test
