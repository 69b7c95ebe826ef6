// A board game as its record and every position that it has passed through. All moves, from a click, a file or an
// engine, enter through `play`.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "game/games.hpp"
#include "game/position.hpp"
#include "game/record.hpp"

namespace parlour {

class BoardGame {
 public:
  /// One move, and what came of it.
  struct Ply {
    Move move;
    BoardEvents events;
  };

  /// Replays the record. A forced pass may be written or left out. Throws InputError, with the number of a wrong
  /// move and the reason.
  explicit BoardGame(Record record);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Position& position() const { return *positions_.back(); }
  /// The position after `count` moves, from zero to `plies().size()`.
  [[nodiscard]] const PositionPtr& position_after(std::size_t count) const { return positions_[count]; }
  [[nodiscard]] std::span<const Ply> plies() const { return plies_; }

  /// The position's own, unless a player has resigned or run out of time.
  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] Checked checked() const;

  /// Plays the move, and the forced pass that follows it if there is one; or refuses it and changes nothing.
  std::variant<BoardEvents, Refusal> play(Move move);

  /// Ends a game that is not over.
  void forfeit(Forfeit forfeit) { record_.forfeit = forfeit; }
  /// Goes back to the position after `count` moves, before any forfeit.
  void rewind(std::size_t count);

  /// Plays the random even start that the "opening" option may ask for, in a game that has no moves yet.
  void draw_opening();

  [[nodiscard]] Assistance& assistance() { return record_.assistance; }
  [[nodiscard]] std::optional<Clocks>& clocks() { return record_.clocks; }

 private:
  void append(Move move);

  Record record_;
  std::vector<PositionPtr> positions_;
  std::vector<Ply> plies_;
};

/// GameEntry::check for every board game.
[[nodiscard]] Checked check_board_game(Record record);

}  // namespace parlour
