#include "scenes/catalogue.hpp"

#include <stdexcept>

#include "scenes/blackjack/entry.hpp"
#include "scenes/gomoku/entry.hpp"
#include "scenes/othello/entry.hpp"
#include "scenes/tictactoe/entry.hpp"

namespace parlour::scenes {

const SceneEntry& scene_entry(const GameId& game) {
  static const std::array table{
      blackjack_entry(),
      othello_entry(),
      gomoku_entry(),
      tictactoe_entry(),
  };
  const auto* const found = std::ranges::find(table, game, &SceneEntry::game);
  if (found == table.end()) throw std::logic_error("the game " + game.name + " has no scene");
  return *found;
}

}  // namespace parlour::scenes
