// Fits the network to samples by gradient descent (Adam).
#pragma once

#include <memory>

#include "samples.hpp"

namespace parlour::gomoku::training {

/// Cross-entropies, summed over samples.
struct Loss {
  double value = 0;
  double policy = 0;
  int values = 0;
  int policies = 0;
};

[[nodiscard]] std::unique_ptr<Weights> random_weights(Seed seed);

class Trainer {
 public:
  explicit Trainer(const Weights& start);

  /// One step on `batch`. A rate of zero only measures.
  void learn(std::span<const Sample> batch, float rate, Loss& loss);
  [[nodiscard]] std::unique_ptr<Weights> weights() const;

 private:
  using Features = std::array<float, kFeatures>;
  using Hidden = std::array<float, kHidden>;
  using Last = std::array<float, kLastUnits>;

  /// A line code's vector for the mover's role and side, and its gradient, made when a batch first meets it.
  struct alignas(32) Line {
    Features vector;
    Features gradient;
    bool used = false;
  };

  void prepare(Line& found, const Sample& sample, LineCode code) const;
  void add_gradient(const Sample& sample, Loss& loss);
  /// Returns the gradient of the last layer.
  Last add_value_gradient(const Sample& sample, const Hidden& hidden, Loss& loss);
  /// Returns the gradient of the question.
  Features add_policy_gradient(const Sample& sample, const Features& question, Loss& loss);
  void gather_lines();
  void step(float rate);

  std::unique_ptr<Layers<float>> layers_;
  std::unique_ptr<Layers<float>> gradient_;
  std::vector<float> momentum_;
  std::vector<float> variance_;
  int steps_ = 0;
  std::vector<Line> lines_;
  // For each cell of the sample in hand.
  std::vector<Features> activations_;
  std::vector<float> logit_gradients_;
};

}  // namespace parlour::gomoku::training
