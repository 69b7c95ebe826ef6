#include "model.hpp"

#include <cmath>
#include <utility>

#include "engine/othello/board/portable_kernel.hpp"

namespace parlour::othello::training {
namespace {

/// The reading that `image`, which covers the same cells as `feature`, has where `feature` has `reading`.
int reading_through(const Feature& image, const Feature& feature, int reading) {
  std::array<int, 64> digit_on{};
  for (int i = 0, rest = reading + feature.readings() / 2; i < feature.length; ++i, rest /= 3) {
    digit_on[place(feature.squares[i])] = rest % 3 - 1;
  }
  int result = 0;
  for (int i = image.length - 1; i >= 0; --i) result = 3 * result + digit_on[place(image.squares[i])];
  return result;
}

std::int8_t to_byte(float discs, Score unit) {
  return static_cast<std::int8_t>(std::clamp(std::lround(discs * kDisc / static_cast<float>(unit)), -127L, 127L));
}

}  // namespace

Model::Model() : row_of_(kWeightsPerPhase, -1) {
  int rows = 0;
  for (const Feature& feature : kFeatureList) {
    std::vector<Feature> mirrors;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      if (feature.turned(symmetry).cells() == feature.cells()) mirrors.push_back(feature.turned(symmetry));
    }
    for (int reading = -feature.readings() / 2; reading <= feature.readings() / 2; ++reading) {
      if (row_of_[feature.origin + reading] >= 0) continue;
      for (const Feature& mirror : mirrors) row_of_[feature.origin + reading_through(mirror, feature, reading)] = rows;
      ++rows;
    }
  }
  rows_.resize(rows);
  for (int phase = 0; phase < kPhases; ++phase) {
    for (int other = 0; other < kPhases; ++other) {
      kinship_[phase][other] = std::pow(0.91F, std::pow(static_cast<float>(std::abs(phase - other)), 1.4F));
    }
  }
}

Model::Prepared Model::prepare(const Sample& sample) const {
  using Kernel = PortableKernel<8>;
  const auto moves = [](Kernel::Board board) { return std::min(count(Kernel::moves(board)), kMobilities - 1); };
  Prepared prepared{
      {}, {moves(sample.board), moves(sample.board.passed())}, count(Kernel::empty(sample.board)), sample.discs};
  const Readings readings = Readings::from(sample.board);
  for (int i = 0; i < kFeatures; ++i) prepared.rows[i] = row_of_[kFeatureList[i].origin + readings.of[i]];
  for (const int row : prepared.rows) __builtin_prefetch(&rows_[row]);
  return prepared;
}

float Model::step(const Prepared& sample, float size) {
  const int phase = phase_of(sample.empties);
  float& mine = mobility_[sample.empties][0][sample.moves[0]];
  float& theirs = mobility_[sample.empties][1][sample.moves[1]];
  float error = sample.discs - mine - theirs;
  for (const int row : sample.rows) error -= rows_[row].by_phase[phase];

  // A wild error pulls no harder than a large one: close games are the ones to get right.
  const float pull = size * std::clamp(error, -16.0F, 16.0F);
  mine += pull;
  theirs += pull;
  const std::array<float, kLanes> kinship = kinship_[phase];
  for (const int index : sample.rows) {
    Row& row = rows_[index];
    row.visits += 1;
    // Common readings settle early, and then take smaller steps than rare ones.
    const float share = pull * (0.05F + 2000 / (2000 + row.visits));
    for (int lane = 0; lane < kLanes; ++lane) row.by_phase[lane] += share * kinship[lane];
  }
  return error;
}

double Model::learn(std::span<const Sample> samples, float first_step, float last_step) {
  for (Row& row : rows_) row.visits = 0;
  double squares = 0;
  Prepared next = prepare(samples.front());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    // The next sample's rows are on their way from memory while this one is learned.
    const Prepared now = std::exchange(next, prepare(samples[std::min(i + 1, samples.size() - 1)]));
    const float error =
        step(now, std::lerp(first_step, last_step, static_cast<float>(i) / static_cast<float>(samples.size())));
    squares += static_cast<double>(error * error);
  }
  return std::sqrt(squares / static_cast<double>(samples.size()));
}

std::unique_ptr<Weights> Model::rounded() const {
  auto weights = std::make_unique<Weights>();
  for (int i = 0; i < kWeightsPerPhase; ++i) {
    for (int phase = 0; phase < kPhases; ++phase)
      weights->patterns[phase][i] = to_byte(rows_[row_of_[i]].by_phase[phase], 1);
  }
  for (std::size_t empties = 0; empties < mobility_.size(); ++empties) {
    for (int side = 0; side < 2; ++side) {
      for (int moves = 0; moves < kMobilities; ++moves) {
        weights->mobility[empties][side][moves] = to_byte(mobility_[empties][side][moves], Weights::kMobilityUnit);
      }
    }
  }
  return weights;
}

}  // namespace parlour::othello::training
