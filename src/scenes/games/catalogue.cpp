#include "scenes/games/catalogue.hpp"

#include <stdexcept>

#include "scenes/games/blackjack/look.hpp"
#include "scenes/games/gomoku/look.hpp"
#include "scenes/games/othello/look.hpp"
#include "scenes/games/tictactoe/look.hpp"

namespace parlour::scenes {

const GameLook& look_of(const GameId& game) {
  static const std::array table{
      blackjack_look(),
      othello_look(),
      gomoku_look(),
      tictactoe_look(),
  };
  const auto* const found = std::ranges::find(table, game, &GameLook::game);
  if (found == table.end()) throw std::logic_error("the game " + game.name + " has no scene");
  return *found;
}

}  // namespace parlour::scenes
