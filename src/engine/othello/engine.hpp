// The computer for Othello. docs/othello-engine.md tells how it works.
#pragma once

#include <memory>

#include "engine/search.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

class Table;

/// Scores are in discs. No call depends on an earlier one: only memory is kept between them, and none is taken
/// before a search needs it.
class Engine {
 public:
  Engine();
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  [[nodiscard]] SearchResult search(const Position& position, const SearchLimits& limits);
  [[nodiscard]] Solution solve(const Position& position, const SearchLimits& limits);

  /// The best `count` moves, best first, as far as the level sees and with none of its lapses.
  [[nodiscard]] std::vector<SearchResult> rank_moves(const Position& position, const SearchLimits& limits, int count);

  /// A few random moves that leave the game close to even.
  [[nodiscard]] std::vector<Move> balanced_opening(const Position& position, Seed seed);

 private:
  [[nodiscard]] Table& table();

  std::unique_ptr<Table> table_;
};
static_assert(BoardEngine<Engine, Position>);

}  // namespace parlour::othello
