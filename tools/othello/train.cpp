// Trains the 8 x 8 evaluation from nothing, on its own games: play, fit, and play again with the better weights.
#include <charconv>
#include <iostream>

#include "checkpoint.hpp"
#include "model.hpp"

namespace parlour::othello::training {
namespace {

constexpr int kGamesPerBatch = 12'500;  ///< About a million positions, and one checkpoint.

struct Round {
  int batches;
  int depth;
  int solve_from;
  int remembered;  ///< It then learns from this many of the latest batches.
  float step;
};

/// Deeper games cost more and teach more, so they come once the weights are good.
constexpr auto kRounds = std::to_array<Round>({
    {1, 1, 6, 1, 0.3F},
    {1, 1, 6, 1, 0.3F},
    {1, 1, 7, 1, 0.3F},
    {1, 1, 7, 1, 0.3F},
    {2, 1, 8, 2, 0.3F},
    {3, 1, 8, 3, 0.3F},
    {6, 1, 9, 8, 0.3F},
    {14, 1, 9, 20, 0.25F},
    {14, 2, 10, 22, 0.2F},
    {2, 3, 10, 2, 0.15F},
    {2, 3, 10, 4, 0.15F},
    {2, 3, 10, 4, 0.15F},
    {2, 3, 10, 4, 0.15F},
    {2, 3, 10, 4, 0.15F},
    {6, 3, 10, 16, 0.06F},
    {10, 3, 10, 24, 0.06F},
    {14, 3, 10, 36, 0.05F},
    {0, 0, 0, 40, 0.04F},
});

struct State {
  Model model{Seed{1}};
  std::size_t rounds_done = 0;
};

std::filesystem::path batch_file(const std::filesystem::path& folder, int batch) {
  return folder / (std::to_string(batch + 1) + ".games");
}

std::vector<Sample> shuffled_batches(const std::filesystem::path& folder, int begin, int end) {
  const auto length = [&](int batch) { return file_size(batch_file(folder, batch)) / sizeof(Sample); };
  std::size_t all = 0;
  for (int batch = begin; batch < end; ++batch) all += length(batch);
  std::vector<Sample> samples(all);
  for (int batch = begin; batch < end; ++batch) {
    all -= length(batch);
    load(std::as_writable_bytes(std::span(samples).subspan(all, length(batch))), batch_file(folder, batch));
  }
  Random(derived(Seed{2}, end)).shuffle(samples);
  return samples;
}

void train(const std::filesystem::path& folder, int games_per_batch) {
  std::filesystem::create_directories(folder);
  const auto state = std::make_unique<State>();
  const auto state_bytes = std::as_writable_bytes(std::span(state.get(), 1));
  if (exists(folder / "model")) load(state_bytes, folder / "model");
  int batches = 0;
  for (std::size_t index = 0; index < kRounds.size(); ++index) {
    const Round& round = kRounds[index];
    batches += round.batches;
    if (index < state->rounds_done) continue;
    const std::string heading = "round " + std::to_string(index + 1) + " of " + std::to_string(kRounds.size()) + ": ";
    const auto weights = state->model.rounded();
    for (int batch = batches - round.batches; batch < batches; ++batch) {
      if (exists(batch_file(folder, batch))) continue;
      const auto samples =
          play_games(*weights, {games_per_batch, round.depth, round.solve_from}, derived(Seed{3}, batch));
      save(std::as_bytes(std::span(samples)), batch_file(folder, batch));
      std::cout << heading << (batch + 1) * games_per_batch << " games played" << std::endl;
    }
    const std::vector<Sample> samples = shuffled_batches(folder, batches - round.remembered, batches);
    const double error = state->model.learn(samples, round.step, 0);
    ++state->rounds_done;
    save(state_bytes, folder / "model");
    std::cout << heading << samples.size() << " positions learned, mean error " << error << " discs" << std::endl;
  }
  const auto weights = state->model.rounded();
  save(std::as_bytes(std::span(weights.get(), 1)), folder / "weights.bin");
}

std::optional<int> games_in(std::string_view word) {
  int games = 0;
  const bool whole = std::from_chars(word.begin(), word.end(), games).ptr == word.end();
  return whole && games >= 10 && games <= 100'000 ? std::optional(games) : std::nullopt;
}

}  // namespace
}  // namespace parlour::othello::training

int main(int count, char** words) {
  using namespace parlour::othello::training;
  const std::optional<int> games = count == 3 ? games_in(words[2]) : kGamesPerBatch;
  if (count < 2 || count > 3 || words[1][0] == '-' || !games) {
    std::cerr << "usage: othello-train FOLDER [GAMES]\n"
                 "Keeps its work in FOLDER, resumes from it, and leaves weights.bin there.\n"
                 "A batch has GAMES games: from 10 to 100000, and "
              << kGamesPerBatch << " unless given.\n";
    return 2;
  }
  try {
    train(words[1], *games);
  } catch (const std::exception& error) {
    std::cerr << "othello-train: " << error.what() << '\n';
    return 1;
  }
}
