#include "engine/gomoku/network.hpp"

#include <algorithm>
#include <utility>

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
/// The same for the terms of a value.
constexpr int kFine = 16;

/// Numbers the cells so that the difference between two says how one lies from the other.
constexpr int spread(Cell cell) { return 2 * kLargestBoard * cell.row + cell.column; }
constexpr int kNotApart = 2 * kPoints;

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
    const std::int16_t old_ceiling = ceiling(is_lively(change.before.threats));
    const std::int16_t new_ceiling = ceiling(is_lively(change.threats));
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

void view_of(const Network& network, Side mover, const Evaluator::Total& total, Evaluator::View& view) {
  const Network::Head& head = network.heads[index(mover)];
  std::array<float, kFeatures> inputs{};
  for (int i = 0; i < kFeatures; ++i) {
    inputs[i] = static_cast<float>(2 * total[i]) / static_cast<float>(total[i] + kCellScale * kCellsPerUnit);
  }
  Evaluator::HiddenLayer hidden = weighted_rows(inputs, head.hidden, head.hidden_bias);
  for (float& unit : hidden) unit = std::max(unit, 0.0F);
  const std::array<float, kLastUnits> last = weighted_rows(hidden, head.last, head.last_bias);
  int value = static_cast<int>(last[0] * kScorePerLogOdds * kFine);
  for (int i = 0; i < kLastUnits; ++i) value += static_cast<int>(std::max(last[i], 0.0F) * head.value[i]);
  view = {hidden, std::clamp(value / kFine, -kLargestEstimate, kLargestEstimate)};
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
      head.hidden[feature][unit] = real(weights.hidden[stored][unit]);
      head.question[unit][feature] = real(weights.question[unit][stored]) * kQuestionScale;
    }
  }
  for (int unit = 0; unit < kHidden; ++unit) {
    head.hidden_bias[unit] = real(weights.hidden_bias[static_cast<int>(role_of(rules, mover))][unit]);
    std::ranges::transform(weights.last[unit], head.last[unit].begin(), real);
  }
  std::ranges::transform(weights.last_bias, head.last_bias.begin(), real);
  for (int i = 1; i < kLastUnits; ++i) head.value[i] = real(weights.value[i]) * kScorePerLogOdds * kFine;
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
      const auto [columns, rows] = cell_of(static_cast<Point>(i));
      for (const int apart : {spread({columns, rows}), spread({-columns, rows})}) {
        recency[back][kNotApart + apart] = recency[back][kNotApart - apart] =
            narrowed(weight * kPromiseScale / kHeadScale);
      }
    }
  }
}

void Evaluator::sum_up(const Board& board) {
  const int now = board.ply();
  if (std::ssize(totals_) <= now + 1) totals_.resize(now + 2);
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
}

const Evaluator::View& Evaluator::view(const Board& board) {
  if (std::exchange(view_key_, board.key()) == board.key()) return view_;
  sum_up(board);
  run_kernel<view_of>(*network_, board.to_move(), totals_[board.ply()].total, view_);
  return view_;
}

Score Evaluator::value_after(Board& board, Point move) {
  sum_up(board);
  Known& next = totals_[board.ply() + 1];
  run_kernel<total_after>(*network_, board.foresee(move), totals_[board.ply()].total, next.total);
  run_kernel<view_of>(*network_, other(board.to_move()), next.total, view_);
  view_key_ = next.key = board.key_after(move);
  return view_.value;
}

void Evaluator::rate(const Board& board, std::span<Candidate> candidates) {
  run_kernel<rate_cells>(*network_, board, view(board).hidden, candidates);
  for (int back = 0; back < 2; ++back) {
    if (board.recent_move(back) == kNoPoint) continue;
    const std::int16_t* const bonuses = &network_->recency[back][kNotApart - spread(cell_of(board.recent_move(back)))];
    for (Candidate& candidate : candidates) {
      candidate.promise = narrowed(candidate.promise + bonuses[spread(cell_of(candidate.point))]);
    }
  }
}

}  // namespace parlour::gomoku
