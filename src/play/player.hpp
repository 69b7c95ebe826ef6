// Whoever makes a seat's moves without being asked on screen: our engine, or an outside one.
#pragma once

#include <memory>

#include "engine/search.hpp"
#include "play/board_game.hpp"

namespace parlour::play {

class Player {
 public:
  virtual ~Player() = default;

  /// A legal move in the game's last position, which is not over. It blocks, so a window calls it on a worker.
  /// The player supplies its own level. After a stop request it returns at once, and the answer is to be dropped.
  /// Throws InputError, with one line for a person, when an outside engine fails.
  virtual Move choose(const BoardGame& game, SearchLimits limits) = 0;
};

/// Null for a human, whose moves come from the scene.
[[nodiscard]] std::unique_ptr<Player> make_player(const Control& control);

}  // namespace parlour::play
