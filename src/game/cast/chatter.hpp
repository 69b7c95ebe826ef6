// A character's face and words through one game.
#pragma once

#include <optional>
#include <set>

#include "game/board_game.hpp"
#include "game/cast/voices.hpp"
#include "game/characters.hpp"

namespace parlour {

struct Reaction {
  Mood mood = Mood::AtEase;
  std::optional<Phrase> line{};
};

/// It speaks on about one move in five, and never says the same twice.
class Chatter {
 public:
  /// With the game's own seed, a resumed game does not hear again what it heard before.
  Chatter(Level level, Seat own, Seed seed) : level_(level), own_(own), random_(seed) {}

  /// Once, as the table opens.
  [[nodiscard]] Reaction greet(const BoardGame& game);
  /// After any change: either seat's move, an undo, or an ending on the board or off it. With none, it is silent.
  [[nodiscard]] Reaction after_move(const BoardGame& game);

 private:
  /// On the move that led to the position after `count`.
  [[nodiscard]] std::optional<Phrase> remark(const BoardGame& game, std::size_t count);
  [[nodiscard]] std::optional<Phrase> say(Occasion occasion);

  Level level_;
  Seat own_;
  Random random_;
  std::set<const SpokenLine*> said_;
  PositionPtr heard_;  ///< The position that it last saw, after `heard_plies_` moves.
  std::size_t heard_plies_ = 0;
  bool heard_the_end_ = false;
  int quiet_ = 0;    ///< Moves since it spoke.
  int savings_ = 0;  ///< Each move earns one, and each remark costs five.
};

}  // namespace parlour
