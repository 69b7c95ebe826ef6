#include "game/games.hpp"

#include "engine/gomoku/engine.hpp"
#include "engine/gomoku/tutor.hpp"
#include "engine/othello/engine.hpp"
#include "engine/othello/tutor.hpp"
#include "engine/tictactoe/engine.hpp"
#include "game/blackjack/entry.hpp"
#include "game/board_model.hpp"

namespace parlour {

std::span<const Game> games() {
  static const std::array table{
      blackjack::game_entry(),
      board_entry<othello::Position, othello::Engine, othello::DiscTutor>(),
      board_entry<gomoku::Position, DrawingByPass<gomoku::Position, gomoku::Engine>, gomoku::StoneTutor>(),
      board_entry<tictactoe::Position, tictactoe::Engine>(),
  };
  return table;
}

const Game& find_game(std::string_view name) {
  const std::string wanted = lower(trimmed(name));
  std::vector<std::string> names;
  for (const Game& game : games()) {
    if (wanted == game.info->id.name || (!wanted.empty() && wanted == game.info->alias)) return game;
    names.push_back(game.info->id.name);
  }
  Options{{"game", std::string(name)}}.refuse("game", one_of(names));
}

Record checked(Record record) {
  const Game& game = find_game(record.game);
  return game.check(std::move(record));
}

}  // namespace parlour
