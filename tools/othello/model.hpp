// The weights while they are being fitted: least squares by stochastic gradient descent.
#pragma once

#include <memory>
#include <span>

#include "samples.hpp"

namespace parlour::othello::training {

class Model {
 public:
  Model();

  /// One pass over the samples, with a step that moves evenly from `first_step` to `last_step`.
  /// Returns the root mean square of the errors met, in discs.
  double learn(std::span<const Sample> samples, float first_step, float last_step);

  [[nodiscard]] std::unique_ptr<Weights> rounded() const;

 private:
  /// One reading's weight in every phase, in discs. A sample moves the neighbouring phases too, by less, so that a
  /// rare reading learns from all of the games in which it came up.
  static constexpr int kLanes = 12;
  static_assert(kPhases <= kLanes);
  struct alignas(64) Row {
    std::array<float, kLanes> by_phase{};
    float visits = 0;
  };

  struct Prepared {
    std::array<int, kFeatures> rows;
    std::array<int, 2> moves;
    int empties;
    float discs;
  };

  [[nodiscard]] Prepared prepare(const Sample& sample) const;
  float step(const Prepared& sample, float size);

  std::vector<int> row_of_;  ///< For each weight of a phase. Readings that mirror each other share a row.
  std::vector<Row> rows_;
  std::array<std::array<float, kLanes>, kPhases> kinship_{};
  std::array<std::array<std::array<float, kMobilities>, 2>, 64> mobility_{};
};

}  // namespace parlour::othello::training
