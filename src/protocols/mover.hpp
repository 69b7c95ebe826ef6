// Whoever makes a seat's moves without being asked on screen: our engine, or an outside one.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <variant>

#include "base/errors.hpp"
#include "engine/search.hpp"
#include "game/board_game.hpp"

namespace parlour {

/// An outside engine has failed, and has been stopped. The next call starts it afresh.
class EngineFault : public InputError {
 public:
  enum class Kind : std::uint8_t { Broken, Late };

  EngineFault(Kind kind, const Phrase& message) : InputError(message), kind_(kind) {}
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

/// How far a player that was told its time may overrun it. This is the Gomocup referee's figure.
inline constexpr std::chrono::milliseconds kGrace{1000};

/// How long an outside engine may keep us waiting before it counts as hung.
struct Patience {
  std::chrono::milliseconds start{10'000};          ///< For loading, and for any command but a move.
  std::optional<std::chrono::milliseconds> move{};  ///< Beyond the move's time. None leaves it to the protocol.
};

/// In place of a move, a player may lose: by resigning, by a foul, or on time.
using MoveOrEnding = std::variant<Move, Ending>;

/// The clock of the seat to move.
struct OwnClock {
  TimeControl control;
  std::chrono::milliseconds left;

  /// What one move may take of it.
  [[nodiscard]] std::chrono::milliseconds share() const;
};
[[nodiscard]] std::optional<OwnClock> clock_to_move(const BoardGame& game);

class Mover {
 public:
  virtual ~Mover() = default;

  /// A legal move in the game's last position, which is not over, or its loss. It blocks, so a window calls it on a
  /// worker. The player supplies its own level, and fits its thinking to the clock in the game's record, if there is
  /// one. After a stop request it returns at once, and the answer is to be dropped. The game need not continue the one
  /// of the last call. Throws EngineFault, with one line for a person, when an outside engine fails.
  virtual MoveOrEnding choose(const BoardGame& game, SearchLimits limits) = 0;

  /// Does now the loading that `choose` would otherwise do first, for a caller that times the moves.
  virtual void prepare(const BoardGame& /*game*/) {}
};

/// Null for a human, whose moves come from the scene. An outside engine starts when it is first needed.
[[nodiscard]] std::unique_ptr<Mover> make_mover(const Role& control, Patience patience = {});

/// Plays any legal move with equal chance: the yardstick for the lowest levels.
[[nodiscard]] std::unique_ptr<Mover> make_random_mover();

/// Throws OptionError if `control` cannot play this game: its protocol is for another game, size or start, or its
/// command has an open quote. It starts nothing.
void check_player(const Role& control, const Record& record);

}  // namespace parlour
