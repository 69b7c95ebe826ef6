// Any board game's position and engine behind one handle each: how everything above sees a game.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/search.hpp"
#include "rules/board.hpp"
#include "rules/diagram.hpp"
#include "rules/notation.hpp"

namespace parlour {

class Position;
struct Advice;
struct Hint;
struct Judgement;
struct Reason;

/// Positions never change, so they are shared freely, between threads too.
using PositionPtr = std::shared_ptr<const Position>;

/// See BoardEngine for the contract. An engine takes positions only of the game that made it.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual SearchResult search(const Position& position, const SearchLimits& limits) = 0;
  virtual Solution solve(const Position& position, const SearchLimits& limits) = 0;
  /// Up to `count` moves with their values, best first. Every engine gives at least the best.
  virtual std::vector<SearchResult> rank_moves(const Position& position, const SearchLimits& limits, int count) = 0;
  /// The moves that a hint would list, with their values as far as `limits` lets it see.
  virtual std::vector<Advice> weigh(const Position& position, const SearchLimits& limits) = 0;
  virtual std::vector<Move> balanced_opening(const Position& position, Seed seed) = 0;

  /// See Coach for these two.
  virtual Hint hint(const Position& position, const std::stop_token& stop) = 0;
  virtual Judgement judge(const Position& position, Move move, const std::stop_token& stop) = 0;
};

/// See BoardPosition for the contract.
class Position {
 public:
  struct Step {
    PositionPtr position;
    BoardEvents events;
  };

  virtual ~Position() = default;

  [[nodiscard]] virtual Notation notation() const = 0;
  [[nodiscard]] virtual int size() const = 0;
  [[nodiscard]] virtual std::optional<Side> at(Cell cell) const = 0;
  [[nodiscard]] virtual Side to_move() const = 0;
  [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
  [[nodiscard]] virtual std::vector<Move> legal_moves() const = 0;
  [[nodiscard]] virtual std::optional<Refusal> refusal(Move move) const = 0;
  [[nodiscard]] virtual std::vector<ForbiddenCell> forbidden() const = 0;
  /// Whether the side to move may pass although it has a move, as in Renju. `legal_moves` and `refusal` know no such
  /// pass.
  [[nodiscard]] virtual bool may_pass() const = 0;
  /// Also takes that pass, and a `forbidden` cell, which loses.
  [[nodiscard]] virtual Step after(Move move) const = 0;

  [[nodiscard]] virtual Seat seat_of(Side side) const = 0;
  /// During an opening with choices, one seat places both sides' pieces.
  [[nodiscard]] virtual Seat seat_to_move() const = 0;
  /// What the seat to move must do at this step of such an opening; empty in ordinary play.
  [[nodiscard]] virtual Phrase instruction() const = 0;
  /// Whether such an opening is under way. Its moves are not judged.
  [[nodiscard]] virtual bool in_opening() const = 0;

  /// What the coach makes of lines that have been searched: see engine/coach/coach.hpp. These take no search.
  [[nodiscard]] virtual Judgement concluded(const Advice& best, const Advice& played) const = 0;
  [[nodiscard]] virtual std::optional<Reason> reason_against(const Advice& played, const Advice& better) const = 0;

  [[nodiscard]] virtual std::uint64_t perft(int depth) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Engine> make_engine() const = 0;

  [[nodiscard]] Side side_of(Seat seat) const { return seat_of(Side::First) == seat ? Side::First : Side::Second; }
  [[nodiscard]] bool must_pass() const { return !refusal(Move::pass()); }
};

}  // namespace parlour
