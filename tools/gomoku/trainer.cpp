#include "trainer.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace parlour::gomoku::training {
namespace {

constexpr float kCeiling = (kCellScale - 1.0F) / kCellScale;
constexpr float kPolicyWeight = 0.2F;
constexpr float kWeightDecay = 0.01F;
/// Twelve rows make a cell, and their sum must fit 16 bits; so must each weight of the head.
constexpr float kLargestWeight = 15;
constexpr std::size_t kLineWeights = kLineRows * kChannels;

/// The ways in which a line code can be read: by a rule set for each kind of Role, and by the side to move.
constexpr std::array kRulesRead{Rules::Freestyle, Rules::Renju, Rules::Caro};
constexpr int kReadings = 2 * kRulesRead.size();
int reading_of(const Sample& sample) {
  int kind = 0;
  while (role_of(kRulesRead[kind], sample.mover) != role_of(sample.rules, sample.mover)) ++kind;
  return 2 * kind + static_cast<int>(sample.mover);
}

/// The rows of the mover's view (0) or the opponent's (1).
std::array<int, 3> rows_in(int reading, LineCode code, int view) {
  const auto viewer = static_cast<Side>((reading + view) % 2);
  return rows_of(code, viewer, role_of(kRulesRead[reading / 2], viewer));
}

template <class Number>
std::vector<Number> flattened(const Layers<Number>& layers) {
  std::vector<Number> numbers(kWeightCount);
  std::memcpy(numbers.data(), &layers, sizeof layers);
  return numbers;
}

template <class Number>
void assign(Layers<Number>& layers, const std::vector<Number>& numbers) {
  std::memcpy(&layers, numbers.data(), sizeof layers);
}

float scale_at(std::size_t place) { return place < kLineWeights ? kCellScale : kHeadScale; }

template <std::size_t Size>
float dot(const std::array<float, Size>& a, const std::array<float, Size>& b) {
  float sum = 0;
  for (std::size_t i = 0; i < Size; ++i) sum += a[i] * b[i];
  return sum;
}

template <std::size_t Size>
void add_scaled(std::array<float, Size>& sum, const std::array<float, Size>& term, float factor) {
  for (std::size_t i = 0; i < Size; ++i) sum[i] += term[i] * factor;
}

}  // namespace

std::unique_ptr<Weights> random_weights(Seed seed) {
  Random random(seed);
  auto weights = std::make_unique<Weights>();
  const auto fill = [&](auto& row, int most) {
    for (std::int16_t& weight : row) weight = static_cast<std::int16_t>(random.below(2 * most + 1) - most);
  };
  // The rows for pairs of shapes start empty, so that a pair never met adds nothing to what its two shapes say.
  for (auto& row : std::span(weights->lines).subspan(kRoles * kPairRows)) fill(row, kCellScale / 16);
  for (auto& row : weights->hidden) fill(row, kHeadScale / 8);
  for (auto& row : weights->question) fill(row, kHeadScale / 32);
  for (auto& row : weights->last) fill(row, kHeadScale / 8);
  fill(weights->value, kHeadScale / 8);
  fill(weights->question_bias, kHeadScale / 2);
  return weights;
}

Trainer::Trainer(const Weights& start)
    : layers_(std::make_unique<Layers<float>>()),
      gradient_(std::make_unique<Layers<float>>()),
      momentum_(kWeightCount),
      variance_(kWeightCount),
      lines_(kReadings * kLineCodes) {
  const std::vector<std::int16_t> stored = flattened(start);
  std::vector<float> numbers(kWeightCount);
  for (std::size_t i = 0; i < kWeightCount; ++i) numbers[i] = static_cast<float>(stored[i]) / scale_at(i);
  assign(*layers_, numbers);
}

std::unique_ptr<Weights> Trainer::weights() const {
  const std::vector<float> numbers = flattened(*layers_);
  std::vector<std::int16_t> stored(kWeightCount);
  for (std::size_t i = 0; i < kWeightCount; ++i)
    stored[i] = static_cast<std::int16_t>(std::rint(numbers[i] * scale_at(i)));
  auto weights = std::make_unique<Weights>();
  assign(*weights, stored);
  return weights;
}

void Trainer::learn(std::span<const Sample> batch, float rate, Loss& loss) {
  *gradient_ = {};
  for (const Sample& sample : batch) add_gradient(sample, loss);
  gather_lines();
  if (rate > 0) step(rate);
}

void Trainer::prepare(Line& found, const Sample& sample, LineCode code) const {
  found = {.used = true};
  // Rounded as the engine will have them, so that training makes up for the rounding.
  for (int view = 0; view < 2; ++view) {
    for (const int row : rows_in(reading_of(sample), code, view)) {
      for (int i = 0; i < kChannels; ++i) {
        found.vector[view * kChannels + i] += std::rint(layers_->lines[row][i] * kCellScale) / kCellScale;
      }
    }
  }
}

void Trainer::add_gradient(const Sample& sample, Loss& loss) {
  const Layers<float>& net = *layers_;
  const int role = static_cast<int>(role_of(sample.rules, sample.mover));
  Line* const reading = &lines_[reading_of(sample) * kLineCodes];
  const auto line = [reading](LineCode code) -> Line& { return reading[static_cast<int>(code)]; };
  activations_.resize(std::max(activations_.size(), sample.cells.size()));
  Features total{};
  for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
    const auto& codes = sample.cells[cell].lines;
    for (const LineCode code : codes) {
      if (!line(code).used) prepare(line(code), sample, code);
    }
    Features clipped;
    for (int i = 0; i < kFeatures; ++i) {
      const float sum =
          line(codes[0]).vector[i] + line(codes[1]).vector[i] + line(codes[2]).vector[i] + line(codes[3]).vector[i];
      clipped[i] = std::min(std::max(sum, 0.0F), kCeiling);
    }
    activations_[cell] = clipped;
    add_scaled(total, clipped, 1.0F / kCellsPerUnit);
  }
  Features inputs;
  for (int i = 0; i < kFeatures; ++i) inputs[i] = 2 * total[i] / (total[i] + 1);
  Hidden hidden = net.hidden_bias[role];
  for (int i = 0; i < kFeatures; ++i) add_scaled(hidden, net.hidden[i], inputs[i]);
  for (float& unit : hidden) unit = std::max(unit, 0.0F);
  Features question = net.question_bias;
  for (int unit = 0; unit < kHidden; ++unit) add_scaled(question, net.question[unit], hidden[unit]);

  const Last last_gradient = add_value_gradient(sample, hidden, loss);
  const Features question_gradient = add_policy_gradient(sample, question, loss);

  add_scaled(gradient_->last_bias, last_gradient, 1);
  add_scaled(gradient_->question_bias, question_gradient, 1);
  Hidden hidden_gradient{};
  for (int unit = 0; unit < kHidden; ++unit) {
    if (hidden[unit] == 0) continue;
    add_scaled(gradient_->question[unit], question_gradient, hidden[unit]);
    add_scaled(gradient_->last[unit], last_gradient, hidden[unit]);
    hidden_gradient[unit] = dot(last_gradient, net.last[unit]) + dot(question_gradient, net.question[unit]);
  }
  add_scaled(gradient_->hidden_bias[role], hidden_gradient, 1);
  Features pooled_gradient{};
  for (int i = 0; i < kFeatures; ++i) {
    add_scaled(gradient_->hidden[i], hidden_gradient, inputs[i]);
    pooled_gradient[i] = dot(hidden_gradient, net.hidden[i]) * 2 / (kCellsPerUnit * (total[i] + 1) * (total[i] + 1));
  }
  for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
    Features sum_gradient = pooled_gradient;
    add_scaled(sum_gradient, question, logit_gradients_[cell]);
    for (int i = 0; i < kFeatures; ++i) {
      const float activation = activations_[cell][i];
      sum_gradient[i] = activation * (kCeiling - activation) > 0 ? sum_gradient[i] : 0;
    }
    for (const LineCode code : sample.cells[cell].lines) add_scaled(line(code).gradient, sum_gradient, 1);
  }
}

Trainer::Last Trainer::add_value_gradient(const Sample& sample, const Hidden& hidden, Loss& loss) {
  Last last = layers_->last_bias;
  for (int unit = 0; unit < kHidden; ++unit) add_scaled(last, layers_->last[unit], hidden[unit]);
  float value = last[0];
  for (int i = 1; i < kLastUnits; ++i) value += std::max(last[i], 0.0F) * layers_->value[i];
  const float chance = std::clamp(1 / (1 + std::exp(-value)), 1e-6F, 1 - 1e-6F);
  loss.value -= sample.chance * std::log(chance) + (1 - sample.chance) * std::log(1 - chance);
  ++loss.values;

  Last gradient{};
  gradient[0] = chance - sample.chance;
  for (int i = 1; i < kLastUnits; ++i) {
    gradient_->value[i] += std::max(last[i], 0.0F) * gradient[0];
    gradient[i] = last[i] > 0 ? layers_->value[i] * gradient[0] : 0;
  }
  return gradient;
}

Trainer::Features Trainer::add_policy_gradient(const Sample& sample, const Features& question, Loss& loss) {
  logit_gradients_.assign(sample.cells.size(), 0);
  if (!sample.best) return {};
  const auto logit = [&](std::size_t cell) {
    const auto [last, before] = sample.cells[cell].bearings;
    return dot(activations_[cell], question) + layers_->recency[0][last] + layers_->recency[1][before];
  };
  const float best_logit = logit(*sample.best);
  float odds = 0;
  for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
    if (sample.cells[cell].candidate)
      logit_gradients_[cell] = std::exp(std::clamp(logit(cell) - best_logit, -30.0F, 30.0F));
    odds += logit_gradients_[cell];
  }
  loss.policy += std::log(odds);
  ++loss.policies;
  Features question_gradient{};
  for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
    float& gradient = logit_gradients_[cell];
    gradient = kPolicyWeight * (gradient / odds - (cell == *sample.best ? 1.0F : 0.0F));
    add_scaled(question_gradient, activations_[cell], gradient);
    for (int back = 0; back < 2; ++back) gradient_->recency[back][sample.cells[cell].bearings[back]] += gradient;
  }
  return question_gradient;
}

void Trainer::gather_lines() {
  for (int place = 0; place < kReadings * kLineCodes; ++place) {
    Line& each = lines_[place];
    if (!std::exchange(each.used, false)) continue;
    for (int view = 0; view < 2; ++view) {
      for (const int row : rows_in(place / kLineCodes, static_cast<LineCode>(place % kLineCodes), view)) {
        for (int i = 0; i < kChannels; ++i) gradient_->lines[row][i] += each.gradient[view * kChannels + i];
      }
    }
  }
}

void Trainer::step(float rate) {
  constexpr float kMomentumKept = 0.9F;
  constexpr float kVarianceKept = 0.995F;
  constexpr float kLineRate = 0.5F;
  constexpr float kQuiet = 0.02F;
  ++steps_;
  const float warmed = rate * std::min(1.0F, static_cast<float>(steps_) / 200);
  std::vector<float> numbers = flattened(*layers_);
  const std::vector<float> gradients = flattened(*gradient_);
  for (std::size_t i = 0; i < kWeightCount; ++i) {
    momentum_[i] = kMomentumKept * momentum_[i] + (1 - kMomentumKept) * gradients[i];
    variance_[i] = kVarianceKept * variance_[i] + (1 - kVarianceKept) * gradients[i] * gradients[i];
    const float pull = momentum_[i] / (std::sqrt(variance_[i]) + kQuiet) * (i < kLineWeights ? kLineRate : 1);
    numbers[i] =
        std::min(std::max(numbers[i] - warmed * (pull + kWeightDecay * numbers[i]), -kLargestWeight), kLargestWeight);
  }
  assign(*layers_, numbers);
}

}  // namespace parlour::gomoku::training
