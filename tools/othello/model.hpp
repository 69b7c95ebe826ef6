// The network of weights.hpp while it is being fitted, in floating point, by stochastic gradient descent.
#pragma once

#include <memory>
#include <span>

#include "samples.hpp"

namespace parlour::othello::training {

/// Too large for the stack. Its bytes are its checkpoint.
class Model {
 public:
  explicit Model(Seed seed);

  /// One pass over the samples, with a step that moves evenly from `first_step` to `last_step`.
  /// Returns the mean of the errors met, in discs.
  double learn(std::span<const Sample> samples, float first_step, float last_step);

  [[nodiscard]] std::unique_ptr<Weights> rounded() const;

 private:
  using Lanes = std::array<float, kLanes>;
  using Hidden = std::array<float, kHidden>;
  struct Head {
    std::array<std::array<Hidden, 2>, kLanes> slopes;
    Hidden bias;
    Hidden output;
  };
  struct Prepared {
    std::array<int, kRowsRead> rows;
    int phase;
    float label;
  };

  [[nodiscard]] Prepared prepare(const Sample& sample) const;
  void set_paces(std::span<const Sample> samples);
  float step(const Prepared& sample, float size);

  alignas(64) std::array<Lanes, kRows> rows_{};
  std::array<Head, kPhases> heads_{};
  std::array<int, kRows> shared_{};  ///< The row that stands for each: readings that mirror each other share one.
  std::array<float, kRows> pace_{};  ///< Common rows take smaller steps than rare ones.
};

}  // namespace parlour::othello::training
