#include "samples.hpp"

#include <fstream>
#include <span>

#include "base/errors.hpp"
#include "engine/othello/board/portable_kernel.hpp"

namespace parlour::othello::training {
namespace {

using Kernel = PortableKernel<8>;

constexpr int kLongestRandomOpening = 24;
/// How much of a position's label comes from the labels of later positions, the rest being its own search's score.
constexpr float kHindsight = 0.8F;

struct Turn {
  Sample sample;
  bool followed;  ///< The search's move was played.
  bool passed;    ///< The other side then had to pass.
};

Square random_square(std::uint64_t set, Random& random) {
  for (int skip = random.below(count(set)); skip > 0; --skip) set &= set - 1;
  return first(set);
}

/// The side that is ahead errs more often, which keeps the games close. In a solved ending errors spoil no label.
int moves_per_random_move(const Analysis& analysis) {
  if (analysis.proved) return 3;
  return analysis.moves.front().score > 8 * kDisc ? 6 : 30;
}

std::vector<Turn> play_game(const Weights& weights, SelfPlay plan, Table& table, Random& random) {
  std::vector<Turn> turns;
  Kernel::Board board{0x0000000810000000, 0x0000001008000000};
  const int opening = 1 + std::min(random.below(kLongestRandomOpening), random.below(kLongestRandomOpening));
  table.reset(std::size_t{256} << 10U);
  for (int ply = 0; Kernel::moves(board) != 0 && count(Kernel::empty(board)) >= 5; ++ply) {
    Square square = random_square(Kernel::moves(board), random);
    if (ply >= opening) {
      Request request = request_for(board, weights);
      request.depth = plan.depth;
      request.solve_from = plan.solve_from;
      const Analysis analysis = analyse(request, table);
      const bool followed = random.below(moves_per_random_move(analysis)) != 0;
      if (followed) square = Kernel::square(analysis.moves.front().cell);
      turns.push_back({{board, static_cast<float>(analysis.moves.front().score) / kDisc}, followed, false});
    }
    board = board.after(square, Kernel::flips(board, square));
    if (Kernel::moves(board) == 0) {
      board = board.passed();
      if (!turns.empty()) turns.back().passed = true;
    }
  }
  return turns;
}

void write_whole(std::span<const std::byte> bytes, const std::filesystem::path& file) {
  const std::filesystem::path draft = file.string() + ".part";
  std::ofstream stream(draft, std::ios::binary);
  stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  stream.close();
  if (!stream) throw InputError("cannot write " + draft.string());
  std::filesystem::rename(draft, file);
}

}  // namespace

Request request_for(Discs<std::uint64_t> board, const Weights& weights) {
  Request request{.weights = &weights};
  for (int row = 0; row < 8; ++row) {
    request.discs.mine |= CellSet{(board.mine >> (8 * row)) & 0xFFU} << (kStride * row);
    request.discs.theirs |= CellSet{(board.theirs >> (8 * row)) & 0xFFU} << (kStride * row);
  }
  return request;
}

std::vector<Sample> play_games(const Weights& weights, SelfPlay plan, Seed seed) {
  std::vector<Sample> samples;
  Table table;
  Random random(seed);
  for (int game = 0; game < plan.games; ++game) {
    std::vector<Turn> turns = play_game(weights, plan, table, random);
    for (auto i = std::ssize(turns) - 2; i >= 0; --i) {
      const float later = turns[i].passed ? turns[i + 1].sample.discs : -turns[i + 1].sample.discs;
      if (turns[i].followed) turns[i].sample.discs += kHindsight * (later - turns[i].sample.discs);
    }
    for (const Turn& turn : turns) samples.push_back(turn.sample);
  }
  return samples;
}

void save(const std::vector<Sample>& samples, const std::filesystem::path& file) {
  write_whole(std::as_bytes(std::span(samples)), file);
}

void save(const Weights& weights, const std::filesystem::path& file) {
  write_whole(std::as_bytes(std::span(&weights, 1)), file);
}

std::vector<Sample> load(const std::filesystem::path& file) {
  std::vector<Sample> samples(std::filesystem::file_size(file) / sizeof(Sample));
  std::ifstream stream(file, std::ios::binary);
  stream.read(reinterpret_cast<char*>(samples.data()), std::ssize(std::as_bytes(std::span(samples))));
  if (!stream) throw InputError("cannot read " + file.string());
  return samples;
}

}  // namespace parlour::othello::training
