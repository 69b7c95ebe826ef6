// Games for the tests of chatter and medals.
#pragma once

#include "game/board_game.hpp"

namespace parlour::test {

[[nodiscard]] inline BoardGame played(const std::string& game, std::string_view moves, Options options = {}) {
  Record record;
  record.game = {game};
  record.options = std::move(options);
  record.moves = find_game(game).split_moves(moves);
  return BoardGame(std::move(record));
}

}  // namespace parlour::test
