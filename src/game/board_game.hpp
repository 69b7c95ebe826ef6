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

  /// Replays the record, variations and all. A forced pass may be written or left out. A variation, and a record that
  /// has an ending, may end on a foul. Throws InputError, with the number of a wrong move and the reason.
  explicit BoardGame(Record record) : BoardGame(std::move(record), nullptr) {}
  /// As a file has it: it may end on a foul, or on idle passes, which are dropped. A variation is cut at a wrong move,
  /// and `cuts` is told why, for the first few.
  BoardGame(Record record, std::vector<Phrase>* cuts);

  [[nodiscard]] const Record& record() const& { return record_; }
  [[nodiscard]] Record record() && { return std::move(record_); }
  [[nodiscard]] const Position& position() const { return *positions_.back(); }
  /// The position after `count` moves, from zero to `plies().size()`.
  [[nodiscard]] const PositionPtr& position_after(std::size_t count) const { return positions_[count]; }
  [[nodiscard]] std::span<const Ply> plies() const { return plies_; }

  /// By the record's ending, on the board or not.
  [[nodiscard]] std::optional<Outcome> outcome() const;
  /// The pieces placed in the first `count` moves, which is how players number them.
  [[nodiscard]] std::size_t placements(std::size_t count) const;

  /// Plays a legal move or a voluntary pass, and the forced pass that follows it if there is one; or refuses the move
  /// and changes nothing.
  std::variant<BoardEvents, Refusal> play(Move move);

  /// Ends a game that is not over.
  void end(Ending ending) { record_.ending = ending; }
  /// Goes back to the position after `count` moves, before any ending. The tree remembers what was taken back.
  void rewind(std::size_t count);

  /// Plays the random even start that the "opening" option may ask for, in a game that has no moves yet.
  void draw_opening();

  [[nodiscard]] Player& player(Seat seat) { return record_.players[index(seat)]; }
  [[nodiscard]] Assistance& assistance() { return record_.assistance; }
  [[nodiscard]] std::optional<Clocks>& clocks() { return record_.clocks; }

 private:
  /// A move of a written tree, with the node and the position that it is made from.
  struct Fork {
    NodeId written;
    NodeId parent;
    PositionPtr position;
    std::size_t number;
  };

  void append(Move move);
  [[nodiscard]] std::optional<Ending> ending_on_the_board() const;
  void replay_variations(const MoveTree& written, std::vector<Fork> forks, std::vector<Phrase>* cuts);

  Record record_;
  std::vector<PositionPtr> positions_;
  std::vector<Ply> plies_;
};

/// Game::check, Game::open and Game::scores for every board game.
[[nodiscard]] Record check_board_game(Record record);
[[nodiscard]] Record open_board_game(Record record);
[[nodiscard]] Night::Scores duel_scores(const Record& record);

}  // namespace parlour
