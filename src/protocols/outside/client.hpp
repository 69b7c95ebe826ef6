// The manager's side of a protocol: it keeps one running engine in step with a game, and asks it for moves.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "protocols/mover.hpp"
#include "protocols/outside/link.hpp"

namespace parlour::outside {

/// A client lives as long as its engine's process, and serves games of one setup. All of its waits may throw
/// EngineFault or Interrupted.
class Client {
 public:
  virtual ~Client() = default;

  /// The handshake. `start` is the game's first position.
  virtual void greet(const Position& start, const Options& options) = 0;
  /// Readies the engine for `ask`. False if only a fresh process can take this game.
  [[nodiscard]] virtual bool follow(const BoardGame& /*game*/) { return true; }
  /// The engine's move, which may be illegal, or its resignation. It is never asked for a forced pass.
  [[nodiscard]] virtual MoveOrEnding ask(const BoardGame& game, const SearchLimits& limits) = 0;
  /// Calls off an interrupted `ask` without waiting. False if the protocol has no way to.
  [[nodiscard]] virtual bool call_off() { return false; }
  /// The command that ends the program.
  [[nodiscard]] virtual std::string_view farewell() const { return "quit"; }
};

[[nodiscard]] std::unique_ptr<Client> make_gtp_client(Link& link, Patience patience);
[[nodiscard]] std::unique_ptr<Client> make_nboard_client(Link& link, Patience patience);
[[nodiscard]] std::unique_ptr<Client> make_gomocup_client(Link& link, Patience patience);

[[nodiscard]] inline Ending lost_by_mover(const Position& position, Ending::Cause cause) {
  return Ending::lost_by(position.seat_to_move(), cause);
}

[[nodiscard]] std::vector<Move> moves_of(const BoardGame& game);
[[nodiscard]] bool begins_with(std::span<const Move> moves, std::span<const Move> start);

/// How long to wait for a move from an engine that has all of its clock, or else follows its own settings.
[[nodiscard]] std::chrono::milliseconds allowance(const BoardGame& game, const SearchLimits& limits, Patience patience);

}  // namespace parlour::outside
