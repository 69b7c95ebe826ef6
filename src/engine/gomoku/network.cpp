#include "engine/gomoku/network.hpp"

#include <algorithm>

namespace parlour::gomoku {
namespace {

// The kernels are plain loops for the compiler to vectorise. On x86 each is compiled a second time for AVX2.
// Floats are added in a fixed order and never fused, so every machine gets the same numbers.
#if defined(__x86_64__)
bool has_avx2() { return static_cast<bool>(__builtin_cpu_supports("avx2")); }

template <auto Kernel, class... Arguments>
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const Network& network, Arguments&... arguments) {
  Kernel(network, arguments...);
}
#else
bool has_avx2() { return false; }

template <auto Kernel, class... Arguments>
void run_with_avx2(const Network& network, Arguments&... arguments) {
  Kernel(network, arguments...);
}
#endif

template <auto Kernel, class... Arguments>
void run_kernel(const Network& network, Arguments&&... arguments) {
  if (network.avx2) return run_with_avx2<Kernel>(network, arguments...);
  Kernel(network, arguments...);
}

/// What the question's weights are multiplied by to make them whole numbers.
constexpr int kQuestionScale = 512;

std::int16_t narrowed(int number) { return static_cast<std::int16_t>(number); }
std::int16_t clipped(std::int16_t sum, std::int16_t most) { return std::min(std::max(sum, std::int16_t{0}), most); }
/// A cell that is not lively is clipped to nothing.
std::int16_t ceiling(bool lively) { return lively ? kCellScale - 1 : 0; }

class CellVector {
 public:
  CellVector(const Network& network, const Spot& spot) {
    for (int i = 0; i < 4; ++i) lines_[i] = network.lines[static_cast<int>(spot.lines[i])].data();
  }
  std::int16_t operator[](int i) const { return narrowed(lines_[0][i] + lines_[1][i] + lines_[2][i] + lines_[3][i]); }

 private:
  std::array<const std::int16_t*, 4> lines_{};
};

void total_afresh(const Network& network, const Board& board, Evaluator::Total& result) {
  Evaluator::Total total{};
  for (const Point point : board.lively()) {
    const CellVector cell(network, board.spot(point));
    for (int i = 0; i < kFeatures; ++i)
      total[i] = static_cast<std::uint16_t>(total[i] + clipped(cell[i], ceiling(true)));
  }
  result = total;
}

void total_after(const Network& network, std::span<const SpotChange> changes, const Evaluator::Total& before,
                 Evaluator::Total& result) {
  Evaluator::Total total = before;
  for (const SpotChange& change : changes) {
    const CellVector cell(network, change.before);
    const auto& gone = network.lines[static_cast<int>(change.before.lines[change.direction])];
    const auto& come = network.lines[static_cast<int>(change.line)];
    const std::int16_t old_ceiling = ceiling(change.before.lively());
    const std::int16_t new_ceiling = ceiling(change.lively);
    for (int i = 0; i < kFeatures; ++i) {
      const std::int16_t sum = cell[i];
      const int gain = clipped(narrowed(sum - gone[i] + come[i]), new_ceiling) - clipped(sum, old_ceiling);
      total[i] = static_cast<std::uint16_t>(total[i] + gain);
    }
  }
  result = total;
}

/// `sums` plus the rows of `matrix`, each times its input.
template <std::size_t Inputs, std::size_t Outputs>
std::array<float, Outputs> weighted_rows(const std::array<float, Inputs>& inputs,
                                         const std::array<std::array<float, Outputs>, Inputs>& matrix,
                                         std::array<float, Outputs> sums) {
  for (std::size_t row = 0; row < Inputs; ++row) {
    for (std::size_t i = 0; i < Outputs; ++i) sums[i] += inputs[row] * matrix[row][i];
  }
  return sums;
}

void hidden_layer(const Network& network, Side mover, const Evaluator::Total& total, Evaluator::HiddenLayer& result) {
  const Network::Head& head = network.heads[index(mover)];
  std::array<float, kFeatures> inputs{};
  for (int i = 0; i < kFeatures; ++i) inputs[i] = total[i];
  const Evaluator::HiddenLayer sums = weighted_rows(inputs, head.hidden, head.hidden_bias);
  for (int i = 0; i < kHidden; ++i) result[i] = std::max(sums[i], 0.0F);
}

void rate_cells(const Network& network, const Board& board, const Evaluator::HiddenLayer& hidden,
                std::span<Candidate> candidates) {
  const Network::Head& head = network.heads[index(board.to_move())];
  const std::array<float, kFeatures> exact = weighted_rows(hidden, head.question, head.question_bias);
  std::array<std::int16_t, kFeatures> question{};
  for (int i = 0; i < kFeatures; ++i) question[i] = narrowed(std::clamp(static_cast<int>(exact[i]), -32000, 32000));
  for (Candidate& candidate : candidates) {
    const CellVector cell(network, board.spot(candidate.point));
    int answer = 0;
    for (int i = 0; i < kFeatures; ++i) answer += clipped(cell[i], ceiling(true)) * question[i];
    candidate.promise = narrowed(std::clamp(answer / (kCellScale * kQuestionScale / kPromiseScale), -8000, 8000));
  }
}

Network::Head head_for(const Weights& weights, Rules rules, Side mover) {
  const auto real = [](std::int16_t weight) { return static_cast<float>(weight) / kHeadScale; };
  Network::Head head{};
  for (int feature = 0; feature < kFeatures; ++feature) {
    const int stored = mover == Side::First ? feature : (feature + kChannels) % kFeatures;
    head.question_bias[feature] = real(weights.question_bias[stored]) * kQuestionScale;
    for (int unit = 0; unit < kHidden; ++unit) {
      head.hidden[feature][unit] = real(weights.hidden[stored][unit]) / (kCellScale * kCellsPerUnit);
      head.question[unit][feature] = real(weights.question[unit][stored]) * kQuestionScale;
    }
  }
  for (int unit = 0; unit < kHidden; ++unit) {
    head.hidden_bias[unit] = real(weights.hidden_bias[static_cast<int>(role_of(rules, mover))][unit]);
    head.value[unit] = real(weights.value[unit]) * kScorePerLogOdds;
  }
  return head;
}

}  // namespace

Network::Network(const Weights& weights, Rules rule_set, Instructions instructions)
    : rules(rule_set), avx2(instructions == Instructions::Fastest && has_avx2()), lines(kLineCodes) {
  for (const Side side : {Side::First, Side::Second}) {
    heads.push_back(head_for(weights, rules, side));
    for (int code = 0; code < kLineCodes; ++code) {
      const auto [pair, own, enemy] = rows_of(static_cast<LineCode>(code), side, role_of(rules, side));
      for (int i = 0; i < kChannels; ++i) {
        lines[code][index(side) * kChannels + i] =
            narrowed(weights.lines[pair][i] + weights.lines[own][i] + weights.lines[enemy][i]);
      }
    }
  }
  for (int back = 0; back < 2; ++back) {
    for (int i = 0; i < kPoints; ++i) {
      const int weight = weights.recency[back][bearing(static_cast<Point>(i), Point{})];
      recency[back][i / kLargestBoard][i % kLargestBoard] = narrowed(weight * kPromiseScale / kHeadScale);
    }
  }
}

void Evaluator::catch_up(const Board& board) {
  if (hidden_key_ == board.key()) return;
  const int now = board.ply();
  if (std::ssize(totals_) <= now) totals_.resize(now + 1);
  int ply = now;
  while (ply >= 0 && totals_[ply].key != board.key_at(ply)) --ply;
  if (ply < 0) {
    run_kernel<total_afresh>(*network_, board, totals_[now].total);
    totals_[now].key = board.key();
    ply = now;
  }
  for (; ply < now; ++ply) {
    run_kernel<total_after>(*network_, board.changes_at(ply + 1), totals_[ply].total, totals_[ply + 1].total);
    totals_[ply + 1].key = board.key_at(ply + 1);
  }
  run_kernel<hidden_layer>(*network_, board.to_move(), totals_[now].total, hidden_);
  hidden_key_ = board.key();
}

Score Evaluator::value(const Board& board) {
  catch_up(board);
  const HiddenLayer& weights = network_->heads[index(board.to_move())].value;
  std::array<float, 4> sums{};
  for (int unit = 0; unit < kHidden; unit += 4) {
    for (int i = 0; i < 4; ++i) sums[i] += hidden_[unit + i] * weights[unit + i];
  }
  return std::clamp(static_cast<Score>(sums[0] + sums[1] + sums[2] + sums[3]), -kLargestEstimate, kLargestEstimate);
}

void Evaluator::rate(const Board& board, std::span<Candidate> candidates) {
  catch_up(board);
  run_kernel<rate_cells>(*network_, board, hidden_, candidates);
  for (int back = 0; back < 2; ++back) {
    if (board.recent_move(back) == kNoPoint) continue;
    const Cell from = cell_of(board.recent_move(back));
    for (Candidate& candidate : candidates) {
      const Cell cell = cell_of(candidate.point);
      const int bonus = network_->recency[back][std::abs(cell.row - from.row)][std::abs(cell.column - from.column)];
      candidate.promise = narrowed(candidate.promise + bonus);
    }
  }
}

}  // namespace parlour::gomoku
