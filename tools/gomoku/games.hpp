// Self-play games: how they are played, and how they are kept as text, one to a line.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "engine/gomoku/network.hpp"

namespace parlour::gomoku::training {

struct Turn {
  Move played;
  std::optional<Move> best{};  ///< What the search chose; none for a stone that was drawn at random.
  Score score = 0;
};

struct Game {
  Rules rules = Rules::Freestyle;
  int size = 0;
  std::vector<Turn> turns{};

  [[nodiscard]] Position start() const { return Position({.start = {size, std::nullopt}, .rules = rules}); }
};

/// "renju 15 h8 i9 j8:j8:35 ...": each turn is the move played, then the best move and its score if it was searched.
[[nodiscard]] std::string to_text(const Game& game);
/// Throws InputError.
[[nodiscard]] Game parse_game(std::string_view line);

class SelfPlay {
 public:
  SelfPlay(const Weights& weights, std::uint64_t nodes_per_move);

  /// One game from a random start, under random rules and on a random size.
  [[nodiscard]] Game play(Seed seed) const;

 private:
  std::vector<Network> networks_;  ///< By Rules.
  std::uint64_t nodes_per_move_;
};

}  // namespace parlour::gomoku::training
