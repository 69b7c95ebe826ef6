// A board game being played: turns, undo and redo, the clocks, and the computer thinking off the main thread.
#pragma once

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <variant>

#include "game/board_game.hpp"
#include "protocols/mover.hpp"
#include "session/session.hpp"
#include "system/job.hpp"

namespace parlour {

class BoardSession final : public Session {
 public:
  BoardSession(Library& library, const Start& start, Wake wake);

  [[nodiscard]] const Record& record() const override { return game_.record(); }
  [[nodiscard]] const BoardGame& game() const { return game_; }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] bool human_to_move() const { return !game_.outcome() && human_decides(game_.plies().size()); }
  [[nodiscard]] bool computer_to_move() const { return !game_.outcome() && !human_to_move(); }

  /// Whether the seat to move may ask for a hint.
  [[nodiscard]] bool may_hint() const { return record().hints_for != other(position().seat_to_move()); }

  /// Any change to the game stops the thinking and drops its answer.
  std::variant<BoardEvents, Refusal> play(Move move);
  std::optional<Refusal> play_text(std::string_view text) override;
  /// The one human at the table, or else whoever is to move.
  [[nodiscard]] Seat resigner() const;
  void resign();

  /// Charges the time since the last call to the seat to move, and at zero the game is lost. A clock starts with the
  /// first move, and a computer's stops once it has its answer. A gap far longer than `next_tick` asked for means that
  /// the program or the machine slept, and costs nothing.
  void run_clock(std::chrono::milliseconds now);
  /// Nothing is charged from here to the next `run_clock`, and the time left is stored.
  void stop_clock();
  /// How soon the running clock's face changes.
  [[nodiscard]] std::optional<std::chrono::milliseconds> next_tick() const;

  /// Undo goes back to the last decision of a human, so it takes the computer's reply and forced passes with it.
  /// It takes back a resignation too, but not a loss on time. A finished game stays as it ended: undo goes on in a
  /// copy.
  [[nodiscard]] bool can_undo() const;
  /// The game in progress that such a copy would displace. `undo` gives it up.
  [[nodiscard]] std::optional<GameKey> in_the_way_of_undo() const;
  void undo();
  /// Redo goes forward to the next such decision.
  [[nodiscard]] bool can_redo() const { return !game_.outcome() && record().moves.taken_back(); }
  void redo();

  /// Starts the thinking if it is the computer's turn and it has not begun.
  void think();
  [[nodiscard]] bool has_answer() const { return thinking_ && thinking_->done(); }
  /// Plays the answer. No events mean that it ended the game off the board. Throws InputError if an outside engine has
  /// failed.
  BoardEvents play_answer();
  /// Hands the seat that is to move to someone else, as when an outside engine has failed.
  void replace_mover(const Role& role);

 private:
  [[nodiscard]] bool has_decision() const override { return last_decision().has_value(); }
  [[nodiscard]] Assistance& assistance() override { return game_.assistance(); }
  [[nodiscard]] bool human_decides(std::size_t after_moves) const;
  [[nodiscard]] std::optional<std::size_t> last_decision() const;
  [[nodiscard]] std::optional<std::chrono::milliseconds> running_clock() const;
  void lose(Seat loser, Ending::Cause cause);

  BoardGame game_;
  Wake wake_;
  std::optional<std::chrono::milliseconds> clock_read_;
  std::array<std::unique_ptr<Mover>, 2> movers_;
  std::optional<Job<MoveOrEnding>> thinking_;  ///< After the movers, which it uses.
};

}  // namespace parlour
