// A board game being played: whose turn it is, undo and redo, and the computer thinking off the main thread.
#pragma once

#include <array>
#include <optional>

#include "game/board_game.hpp"
#include "protocols/mover.hpp"
#include "system/job.hpp"

namespace parlour {

class BoardSession {
 public:
  BoardSession(Record record, Wake wake);

  [[nodiscard]] const BoardGame& game() const { return game_; }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] bool human_to_move() const { return !game_.outcome() && human_decides(game_.plies().size()); }
  [[nodiscard]] bool computer_to_move() const { return !game_.outcome() && !human_to_move(); }

  /// Any change to the game stops the thinking and drops its answer.
  std::variant<BoardEvents, Refusal> play(Move move);

  void resign(Seat seat);
  /// The clock of the seat to move, if there is one and it runs. A computer's stops once it has its answer.
  [[nodiscard]] std::optional<std::chrono::milliseconds> running_clock() const;
  /// Takes time off that clock. At zero the game is lost.
  void spend(std::chrono::milliseconds time);

  /// Undo goes back to the last decision of a human, so it takes the computer's reply and forced passes with it.
  /// It takes back a resignation too, but not a loss on time.
  [[nodiscard]] bool can_undo() const;
  void undo();
  /// Redo goes forward to the next such decision.
  [[nodiscard]] bool can_redo() const { return !undone_.empty() && !game_.outcome(); }
  void redo();

  void note_hint() { game_.assistance().hints = true; }

  /// Starts the thinking if it is the computer's turn and it has not begun.
  void think();
  [[nodiscard]] bool has_answer() const { return thinking_ && thinking_->done(); }
  /// The move, not yet played. Throws InputError if an outside engine has failed.
  [[nodiscard]] Move take_answer();

  /// Hands the seat that is to move to someone else, as when an outside engine has failed.
  void replace_mover(const Role& control);

 private:
  [[nodiscard]] bool human_decides(std::size_t after_moves) const;
  [[nodiscard]] std::optional<std::size_t> last_decision() const;

  BoardGame game_;
  Wake wake_;
  std::vector<Move> undone_;  ///< The next to be redone is last.
  std::array<std::unique_ptr<Mover>, 2> players_;
  std::optional<Job<Move>> thinking_;  ///< After the players, which it uses.
};

}  // namespace parlour
