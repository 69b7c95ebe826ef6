// Fits two models to the weights that the engine was built with: Multi-ProbCut's (probcut.hpp), and the curve from
// discs to winning chances (tutor.cpp). Both come from games of level 7 against itself.
#include <cmath>
#include <iostream>

#include "engine/othello/board/portable_kernel.hpp"
#include "engine/othello/engine.hpp"
#include "engine/othello/evaluation/evaluator.hpp"
#include "engine/othello/plan.hpp"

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

void observe(const Position& position, Table& table, Regression& regression) {
  using Kernel = PortableKernel<8>;
  using Network = PatternEvaluator<Kernel>;
  Request request = plan_to_judge(position, {.depth = 10}).request;
  const Kernel::Board board = Kernel::packed(request.discs);
  const int empties = count(position.empties());
  std::array<std::optional<Score>, 64> at_depth{};
  at_depth[0] =
      Network(trained_weights())(Network::Node::from(board), {Kernel::moves(board), Kernel::moves(board.passed())});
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

struct Lead {
  double discs;
  int empties;
  double points = 0;  ///< What the side to move went on to score.
};

/// Judges about one position in six, and shows ProbCut's regression a few of those.
void play_game(Engine& engine, Random& random, std::vector<Lead>& leads, Table& table, Regression& regression) {
  Position position(Position::Setup{{8, std::nullopt}});
  std::vector<std::pair<Side, Lead>> judged;
  while (!position.outcome()) {
    const int empties = count(position.empties());
    if (empties > 10 && random.below(6) == 0) {
      judged.push_back({position.to_move(),
                        {engine.rank_moves(position, {.depth = 5 + random.below(2)}, 1).front().score, empties}});
      if (random.below(10) == 0) observe(position, table, regression);
    }
    position.play(engine.search(position, {.level = {7}, .seed = Seed{random.next()}}).move);
  }
  for (auto [side, lead] : judged) {
    const int score = position.final_score(side);
    lead.points = score > 0 ? 1 : score < 0 ? 0 : 0.5;
    if (lead.empties > 16) leads.push_back(lead);  // Later leads are proved.
  }
}

/// The logistic curve under which the results are likeliest, its spread being linear in the empty cells.
void print_likeliest_curve(const std::vector<Lead>& leads) {
  std::array<double, 3> best{std::numeric_limits<double>::max()};
  for (int tenths = 5; tenths <= 80; ++tenths) {
    for (int hundredths = 0; hundredths <= 25; ++hundredths) {
      double surprise = 0;
      for (const Lead& lead : leads) {
        const double odds = lead.discs / (tenths / 10.0 + hundredths / 100.0 * lead.empties);
        surprise += std::log1p(std::exp(odds)) - lead.points * odds;
      }
      best = std::min(best, {surprise, tenths / 10.0, hundredths / 100.0});
    }
  }
  std::cout << "spread: " << best[1] << " + " << best[2] << " * empties, from " << leads.size() << " positions\n";
}

}  // namespace
}  // namespace parlour::othello::training

int main() {
  using namespace parlour::othello;
  training::Regression regression;
  std::vector<training::Lead> leads;
  Engine engine;
  Table table;
  parlour::Random random(parlour::Seed{2});
  for (int game = 0; game < 800; ++game) training::play_game(engine, random, leads, table, regression);
  training::print_likeliest_curve(leads);
  std::cout << "kFactors:";
  for (const double factor : regression.factors()) std::cout << ' ' << std::lround(1000 * factor);
  std::cout << '\n';
}
