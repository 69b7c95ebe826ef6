// The search as the rest of the engine uses it: a position and what to find out in, scored moves out.
#pragma once

#include "base/random.hpp"
#include "engine/othello/evaluation/weights.hpp"
#include "engine/othello/search/team.hpp"

namespace parlour::othello {

struct ScoredMove {
  Cell cell;
  Score score = 0;
  std::vector<Move> line{};  ///< From this move on, passes included.
};

struct Analysis {
  std::vector<ScoredMove> moves;  ///< Best first, and never empty.
  Horizon horizon;                ///< Of the last search that was finished.
  bool proved = false;
  std::uint64_t nodes = 0;
};

/// The code that does the work. All give the same results.
enum class Instructions : std::uint8_t { Portable, Avx2 };
[[nodiscard]] Instructions fastest_instructions();

struct Request {
  int size = 8;
  Discs<CellSet> discs{};  ///< The side to move must have a cell to play on.

  int depth = std::numeric_limits<int>::max();
  int solve_from = std::numeric_limits<int>::max();  ///< With no more empty cells than this, `depth` does not apply.
  Certainty certainty = Certainty::Usual;            ///< Short of the end of the game.
  Budget budget{};
  bool thrifty = false;  ///< Begin no depth that the budget is unlikely to see finished.

  int count = 1;                  ///< Score this many of the best moves,
  Score margin = 0;               ///< and any other that is less than this behind the best.
  bool whole_line = false;        ///< Follow a proved best move to the end of the game.
  std::optional<Seed> shuffle{};  ///< Decides between equal moves.

  int threads = 1;
  Instructions instructions = fastest_instructions();
  const Weights* weights = &trained_weights();
  std::function<void(const Analysis&)> progress{};
};

/// Deepens until the request is met or its budget is spent. The first depth is always finished.
[[nodiscard]] Analysis analyse(const Request& request, Table& table);

/// The part of `analyse` that is compiled for AVX2, on x86-64 only.
[[nodiscard]] Analysis analyse_with_avx2(const Request& request, Table& table);

}  // namespace parlour::othello
