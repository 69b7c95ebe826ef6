#include "model.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace parlour::othello::training {
namespace {

constexpr float kDiscsPerUnit = 16;
constexpr float kWildError = 0.5F;  ///< A greater error pulls no harder: close games are the ones to get right.
constexpr float kHeadPace = 0.01F;
constexpr float kDecay = 0.001F;

// What 1 becomes in the rounded weights.
constexpr float kRowScale = 256;
constexpr float kLargestInRow = 127 / kRowScale;
constexpr float kSlopeScale = 16384;
constexpr float kHiddenScale = kRowScale * Weights::kSumGain * kSlopeScale / 65536;
constexpr float kOutputScale = kDiscsPerUnit * kDisc * Weights::kOutputUnit / kHiddenScale;

/// The reading that `image`, which covers the same cells as `feature`, has where `feature` has `reading`.
int reading_through(const Feature& image, const Feature& feature, int reading) {
  std::array<int, 64> digit_on{};
  for (int i = 0, rest = reading + feature.readings() / 2; i < feature.length; ++i, rest /= feature.digits) {
    digit_on[place(feature.squares[i])] = rest % feature.digits - feature.digits / 2;
  }
  int result = 0;
  for (int i = image.length - 1; i >= 0; --i) result = feature.digits * result + digit_on[place(image.squares[i])];
  return result;
}

void share_mirrored(std::span<const Feature> features, std::span<int> shared) {
  for (const Feature& feature : features) {
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      const Feature mirror = feature.turned(symmetry);
      if (mirror.cells() != feature.cells()) continue;
      for (int reading = -feature.readings() / 2; reading <= feature.readings() / 2; ++reading) {
        int& row = shared[feature.origin + reading];
        row = std::min(row, feature.origin + reading_through(mirror, feature, reading));
      }
    }
  }
}

template <class Whole, std::size_t Count>
void round_into(Whole* wholes, const std::array<float, Count>& values, float scale, float add = 0) {
  constexpr long kMost = std::numeric_limits<Whole>::max();
  for (std::size_t i = 0; i < Count; ++i) {
    wholes[i] = static_cast<Whole>(std::clamp(std::lround(values[i] * scale + add), -kMost, kMost));
  }
}

}  // namespace

Model::Model(Seed seed) {
  std::iota(shared_.begin(), shared_.end(), 0);
  share_mirrored(kFeatureList, shared_);
  share_mirrored(kRegionList, shared_);

  // All phases start alike, so that the lanes come to mean the same in all.
  Random random(seed);
  const auto scatter = [&](Hidden& weights, double reach) {
    for (float& weight : weights) weight = static_cast<float>(reach * (2 * random.fraction() - 1));
  };
  for (auto& by_sign : heads_[0].slopes) {
    for (Hidden& slopes : by_sign) scatter(slopes, 0.3);
  }
  scatter(heads_[0].output, 0.4);
  heads_[0].bias.fill(0.01F);
  heads_.fill(heads_[0]);
}

Model::Prepared Model::prepare(const Sample& sample) const {
  const auto empty = Kernel::empty(sample.board);
  Prepared prepared{{}, phase_of(count(empty)), static_cast<float>(sample.discs) / kDiscsPerUnit};
  const RowStarts starts =
      rows_of(Readings::from(sample.board), empty, {Kernel::moves(sample.board), Kernel::moves(sample.board.passed())});
  for (int i = 0; i < kRowsRead; ++i) prepared.rows[i] = shared_[starts[i] / kLanes];
  for (const int shared : prepared.rows) {
    __builtin_prefetch(&rows_[shared]);
    __builtin_prefetch(&pace_[shared]);
  }
  return prepared;
}

void Model::set_paces(std::span<const Sample> samples) {
  constexpr float kRare = 150e-6F;  // of the samples
  const auto some = samples.first(std::min<std::size_t>(samples.size(), 300'000));
  pace_.fill(0);
  for (const Sample& sample : some) {
    for (const int row : prepare(sample).rows) pace_[row] += 1;
  }
  for (float& pace : pace_) pace = std::pow(1 + pace / static_cast<float>(some.size()) / kRare, -0.6F);
}

float Model::step(const Prepared& sample, float size) {
  Lanes sums{};
  for (const int row : sample.rows) {
#pragma GCC unroll 2
    for (int i = 0; i < kLanes; ++i) sums[i] += rows_[row][i];
  }
  Head& head = heads_[sample.phase];
  const auto slopes_of = [&](int lane) -> Hidden& { return head.slopes[lane][sums[lane] < 0 ? 1 : 0]; };
  Hidden hidden = head.bias;
  for (int lane = 0; lane < kLanes; ++lane) {
    const Hidden& slopes = slopes_of(lane);
#pragma GCC unroll 4
    for (int i = 0; i < kHidden; ++i) hidden[i] += sums[lane] * slopes[i];
  }
  float error = sample.label;
  for (int i = 0; i < kHidden; ++i) error -= std::max(hidden[i], 0.0F) * head.output[i];

  const float pull = std::clamp(error, -kWildError, kWildError);
  const float head_size = size * kHeadPace;
  Hidden hidden_pulls;
  for (int i = 0; i < kHidden; ++i) {
    hidden_pulls[i] = (hidden[i] > 0 ? pull : 0) * head.output[i];
    head.output[i] += head_size * pull * std::max(hidden[i], 0.0F);
    head.bias[i] += head_size * hidden_pulls[i];
  }
  Lanes lane_pulls;
  for (int lane = 0; lane < kLanes; ++lane) {
    Hidden& slopes = slopes_of(lane);
    const float share = head_size * sums[lane];
    float lane_pull = 0;
#pragma GCC unroll 4
    for (int i = 0; i < kHidden; ++i) {
      lane_pull += hidden_pulls[i] * slopes[i];
      slopes[i] += share * hidden_pulls[i];
    }
    lane_pulls[lane] = lane_pull;
  }
  for (const int row : sample.rows) {
    const float row_size = size * pace_[row];
#pragma GCC unroll 2
    for (int i = 0; i < kLanes; ++i) {
      const float moved = rows_[row][i] + row_size * (lane_pulls[i] - kDecay * rows_[row][i]);
      rows_[row][i] = std::min(std::max(moved, -kLargestInRow), kLargestInRow);
    }
  }
  return error;
}

double Model::learn(std::span<const Sample> samples, float first_step, float last_step) {
  set_paces(samples);
  double errors = 0;
  Prepared next = prepare(samples.front());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    // The next sample's rows are on their way from memory while this one is learned.
    const Prepared now = std::exchange(next, prepare(samples[std::min(i + 1, samples.size() - 1)]));
    const float done = static_cast<float>(i) / static_cast<float>(samples.size());
    errors += std::abs(step(now, first_step + done * (last_step - first_step)));
  }
  return kDiscsPerUnit * errors / static_cast<double>(samples.size());
}

std::unique_ptr<Weights> Model::rounded() const {
  auto weights = std::make_unique<Weights>();
  for (int row = 0; row < kRows; ++row) round_into(&weights->rows[row * kLanes], rows_[shared_[row]], kRowScale);
  for (int phase = 0; phase < kPhases; ++phase) {
    Weights::Head& head = weights->heads[phase];
    for (int lane = 0; lane < kLanes; ++lane) {
      for (const int sign : {0, 1})
        round_into(head.slopes[lane][sign].data(), heads_[phase].slopes[lane][sign], kSlopeScale);
    }
    // Each lane's product is rounded down, by a half on average.
    round_into(head.bias.data(), heads_[phase].bias, kHiddenScale, kLanes / 2.0F);
    round_into(head.output.data(), heads_[phase].output, kOutputScale);
  }
  return weights;
}

}  // namespace parlour::othello::training
