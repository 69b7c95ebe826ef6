// The computer for Gomoku, under every rule set and on every size.
#pragma once

#include <memory>

#include "engine/search.hpp"
#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {

/// A score is 200 times the log-odds of winning, within ±3000. A proved win is 10000 less the plies to the five.
class Engine {
 public:
  Engine();
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  SearchResult search(const Position& position, const SearchLimits& limits);
  Solution solve(const Position& position, const SearchLimits& limits);

  /// The best `count` moves, or as many as there are, best first. Every level searches here, and without blur.
  std::vector<SearchResult> rank_moves(const Position& position, const SearchLimits& limits, int count);
  std::vector<Move> balanced_opening(const Position& position, Seed seed);

  /// The share of the game's point, from 0 to 1, that a side with this score can expect.
  [[nodiscard]] static double win_chance(double score);

 private:
  class Memory;
  std::unique_ptr<Memory> memory_;
};
static_assert(BoardEngine<Engine, Position>);

}  // namespace parlour::gomoku
