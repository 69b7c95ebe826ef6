// The contract that every board game's engine meets: limits in, an answer out, stop at any time.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/random.hpp"
#include "engine/level.hpp"
#include "rules/board.hpp"

namespace parlour {

struct SearchResult {
  Move move;
  double score = 0;     ///< For the side to move, in the game's own unit (discs, in Othello).
  bool proved = false;  ///< The score is the true result, not an estimate.
  int depth = 0;
  std::uint64_t nodes = 0;
  std::vector<Move> line{};  ///< The expected play, beginning with `move`.
};

struct SearchLimits {
  /// Alone, a level bounds the work, so that with one thread a seed gives the same move on any machine.
  /// At the strongest level, `time` or `depth` replaces that bound; below it they can only cut the work shorter.
  Level level = kStrongest;
  std::optional<std::chrono::milliseconds> time{};
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};  ///< In Gomoku, takes the place of the level's or the solver's own bound.
  int threads = 1;
  std::optional<std::size_t> memory{};  ///< Bytes for the whole process, where less than the usual is allowed.
  Seed seed{};
  std::stop_token stop{};                               ///< Ends the search within 20 ms, with a legal move.
  std::function<void(const SearchResult&)> progress{};  ///< Told of each finished depth, on the calling thread.
  std::optional<Strength> strength{};                   ///< For `search`, in place of the level.
  /// Whether to play with the level's own taste in moves. Unless told, all but the strongest do.
  std::optional<bool> tasteful{};

  [[nodiscard]] bool has_taste() const { return tasteful.value_or(level < kStrongest); }
};

enum class Proof : std::uint8_t { Unknown, Win, Loss, Draw };

struct Solution {
  Proof proof = Proof::Unknown;  ///< For the side to move. Unknown unless it is certain.
  std::optional<int> score{};    ///< The exact margin, in games that have one.
  std::vector<Move> line{};      ///< Best play for both sides, passes included.
  std::uint64_t nodes = 0;
};

/// One engine serves one caller at a time, and may keep tables between calls; making one is cheap.
/// - `search` takes a position that is not over, and answers a forced pass or an opening's choice too.
/// - `solve` takes any position, and ignores the level and the depth.
///
/// An engine may also have `balanced_opening(position, seed)`, which returns the moves of a random even start, and
/// `rank_moves(position, limits, count)`, which returns a SearchResult for each of the best moves, best first.
template <class E, class P>
concept BoardEngine = std::default_initializable<E> && requires(E engine, const P& position, SearchLimits limits) {
  { engine.search(position, limits) } -> std::same_as<SearchResult>;
  { engine.solve(position, limits) } -> std::same_as<Solution>;
};

}  // namespace parlour
