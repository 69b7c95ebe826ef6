// What the three servers share: a game told move by move, and an engine with the service's limits.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/position.hpp"
#include "protocols/serve/serve.hpp"

namespace parlour::serving {

void serve_gtp(const Service& service, std::istream& in, std::ostream& out);
void serve_nboard(const Service& service, std::istream& in, std::ostream& out);
void serve_gomocup(const Service& service, std::istream& in, std::ostream& out);

inline constexpr std::string_view kEngineName = "Parlour";

/// The first position of the protocol's game. Throws OptionError.
[[nodiscard]] PositionPtr first_position(Protocol protocol, const Options& options);

/// The disc difference for `side` in a finished game of Othello, empty cells going to the winner.
[[nodiscard]] int final_margin(const Position& position, Side side);

/// Unlike a BoardGame, it stops short of a forced pass: a manager may send that pass, ask for it, or leave it out.
class ToldGame {
 public:
  explicit ToldGame(PositionPtr start) : positions_{std::move(start)} {}

  [[nodiscard]] const Position& position() const { return *positions_.back(); }
  [[nodiscard]] const Position& position_after(std::size_t count) const { return *positions_[count]; }
  /// The number of moves, passes included.
  [[nodiscard]] std::size_t length() const { return positions_.size() - 1; }
  /// Where the next piece goes: past a forced pass, if one is due.
  [[nodiscard]] PositionPtr playable() const;

  /// A placement brings with it the forced pass that was left out. A refusal changes nothing.
  [[nodiscard]] std::optional<Refusal> play(Move move);
  void rewind(std::size_t count) { positions_.resize(count + 1); }

 private:
  std::vector<PositionPtr> positions_;
};

class Thinker {
 public:
  explicit Thinker(const Service& service)
      : engine_(first_position(service.protocol, service.options)->make_engine()), limits_(service.limits) {}

  [[nodiscard]] Engine& engine() { return *engine_; }
  /// The service's limits with a fresh seed, so that games vary and a whole conversation repeats.
  [[nodiscard]] SearchLimits next_limits(std::stop_token stop = {});

 private:
  std::unique_ptr<Engine> engine_;
  SearchLimits limits_;
  std::uint64_t searches_ = 0;
};

/// How long to search when the answer is due within `limit`: some is kept in hand for the pipes and a busy machine.
[[nodiscard]] std::chrono::milliseconds safely_within(std::chrono::milliseconds limit);

/// A line as its first word, in lower case, and the rest.
struct Request {
  explicit Request(std::string_view line);

  std::string word;
  std::string rest;
};

}  // namespace parlour::serving
