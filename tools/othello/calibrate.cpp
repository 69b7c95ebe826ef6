// Fits the factors of Multi-ProbCut's model (probcut.hpp) to the weights that the engine was built with.
#include <cmath>
#include <iostream>

#include "engine/othello/board/portable_kernel.hpp"
#include "samples.hpp"

namespace parlour::othello::training {
namespace {

constexpr int kTerms = spread_terms(0, 0, 0).size();

/// Linear least squares, by the normal equations.
class Regression {
 public:
  void add(const std::array<int, kTerms>& terms, double value) {
    for (int row = 0; row < kTerms; ++row) {
      for (int column = 0; column < kTerms; ++column) sums_[row][column] += terms[row] * terms[column];
      sums_[row][kTerms] += terms[row] * value;
    }
  }

  [[nodiscard]] std::array<double, kTerms> factors() const {
    auto sums = sums_;
    for (int pivot = 0; pivot < kTerms; ++pivot) {
      for (int row = 0; row < kTerms; ++row) {
        const double times = row == pivot ? 0 : sums[row][pivot] / sums[pivot][pivot];
        for (int column = 0; column <= kTerms; ++column) sums[row][column] -= times * sums[pivot][column];
      }
    }
    std::array<double, kTerms> result{};
    for (int row = 0; row < kTerms; ++row) result[row] = sums[row][kTerms] / sums[row][row];
    return result;
  }

 private:
  std::array<std::array<double, kTerms + 1>, kTerms> sums_{};
};

void observe(Discs<std::uint64_t> board, Table& table, Regression& regression) {
  using Kernel = PortableKernel<8>;
  const int empties = count(Kernel::empty(board));
  std::array<std::optional<Score>, 64> at_depth{};
  at_depth[0] = trained_weights().value(Readings::from(board), empties, count(Kernel::moves(board)),
                                        count(Kernel::moves(board.passed())));
  Request request = request_for(board, trained_weights());
  request.depth = 11;
  request.solve_from = 20;
  request.certainty = Certainty::Careful;
  request.progress = [&](const Analysis& so_far) { at_depth[so_far.horizon.depth] = so_far.moves.front().score; };
  table.reset(std::size_t{8} << 20U);
  std::ignore = analyse(request, table);

  // For a normal spread, the standard deviation is this many times the mean distance.
  constexpr double kDeviationPerDistance = 1.2533;
  for (int depth = kLeastProbCutDepth; depth <= empties; ++depth) {
    for (const int probe : {0, probe_depth(depth)}) {
      const std::optional<Score> deep = at_depth[depth];
      const std::optional<Score> shallow = at_depth[probe];
      if (!deep || !shallow) continue;
      regression.add(spread_terms(empties, depth, probe), kDeviationPerDistance * std::abs(*deep - *shallow) / kDisc);
    }
  }
}

}  // namespace
}  // namespace parlour::othello::training

int main() {
  using namespace parlour::othello;
  training::Regression regression;
  Table table;
  const auto samples = training::play_games(trained_weights(), {200, 2, 0}, parlour::Seed{2});
  for (std::size_t i = 0; i < samples.size(); i += 17) {
    if (count(Geometry<8>::empty(samples[i].board)) > 10) training::observe(samples[i].board, table, regression);
  }
  std::cout << "kFactors:";
  for (const double factor : regression.factors()) std::cout << ' ' << std::lround(1000 * factor);
  std::cout << '\n';
}
