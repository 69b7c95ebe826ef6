// Runs the network of weights.hpp on a board, redoing only the cells that the last moves changed.
#pragma once

#include <span>
#include <vector>

#include "engine/gomoku/board.hpp"
#include "engine/gomoku/score.hpp"
#include "engine/gomoku/weights.hpp"

namespace parlour::gomoku {

/// A move with its promise: the logarithm of how likely it is to be best, in units of 1 / kPromiseScale, give or take
/// a constant that the moves of one position share.
struct Candidate {
  Point point;
  std::int16_t promise;
};
inline constexpr int kPromiseScale = 64;

/// Both give the same numbers.
enum class Instructions : std::uint8_t { Portable, Fastest };

/// The weights, laid out for one rule set.
struct Network {
  Network(const Weights& weights, Rules rule_set, Instructions instructions = Instructions::Fastest);

  struct alignas(64) LineVector : std::array<std::int16_t, kFeatures> {};

  /// With features in the order Black's view, White's view.
  struct alignas(64) Head {
    std::array<std::array<float, kHidden>, kFeatures> hidden;
    std::array<float, kHidden> hidden_bias;
    std::array<std::array<float, kLastUnits>, kHidden> last;
    std::array<float, kLastUnits> last_bias;
    std::array<float, kLastUnits> value;
    std::array<std::array<float, kFeatures>, kHidden> question;
    std::array<float, kFeatures> question_bias;
  };

  Rules rules;
  bool avx2;
  std::vector<LineVector> lines;  ///< By LineCode.
  std::vector<Head> heads;        ///< By the side to move.
  /// For each recent move, by how far a cell lies from it: see `spread` in network.cpp.
  std::array<std::array<std::int16_t, 4 * kPoints>, 2> recency{};
};

/// One thread's use of a network.
class Evaluator {
 public:
  explicit Evaluator(const Network& network) : network_(&network) {}

  [[nodiscard]] Score value(const Board& board) { return view(board).value; }
  /// The value once `move` is made, for the side that is then to move. Quicker than making the move.
  [[nodiscard]] Score value_after(Board& board, Point move);
  /// Fills in each candidate's promise.
  void rate(const Board& board, std::span<Candidate> candidates);

  /// No sum can overflow: a cell gives less than kCellScale.
  using Total = std::array<std::uint16_t, kFeatures>;
  using HiddenLayer = std::array<float, kHidden>;
  struct View {
    HiddenLayer hidden;
    Score value;
  };

 private:
  struct Known {
    Total total{};
    Key key{};
  };

  void sum_up(const Board& board);
  const View& view(const Board& board);

  const Network* network_;
  std::vector<Known> totals_;  ///< By ply.
  View view_{};
  Key view_key_{};
};

}  // namespace parlour::gomoku
