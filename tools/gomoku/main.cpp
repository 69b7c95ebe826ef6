// gomoku-train: plays self-play games and fits the network to them. train.sh runs the whole schedule.
#include <bit>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/errors.hpp"
#include "trainer.hpp"

namespace parlour::gomoku::training {
namespace {

static_assert(std::endian::native == std::endian::little, "the network's file is read and written as it is in memory");

constexpr std::string_view kUsage =
    "use: gomoku-train new NETWORK | play NETWORK GAMES NODES SEED FILE | fit NETWORK NEW_NETWORK EPOCHS FILE...";

std::unique_ptr<Weights> read_weights(const std::string& path) {
  auto weights = std::make_unique<Weights>();
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(weights.get()), sizeof(Weights)) || file.peek() != EOF) {
    throw InputError(in_quotes(path) + " is not a network of this version");
  }
  return weights;
}

/// The file appears whole or not at all.
void write_weights(const Weights& weights, const std::string& path) {
  if (!std::ofstream(path + ".part", std::ios::binary)
           .write(reinterpret_cast<const char*>(&weights), sizeof(Weights))
           .flush()) {
    throw InputError("cannot write " + in_quotes(path));
  }
  std::filesystem::rename(path + ".part", path);
}

int count_in(const std::string& word) {
  const auto number = parse_number<int>(word);
  if (!number || *number < 1) throw OptionError(in_quotes(word) + " is not a positive whole number");
  return *number;
}

/// Counts the whole games in `path`, and cuts off one that a kill left half written.
int games_kept_in(const std::string& path) {
  int games = 0;
  std::size_t bytes = 0;
  std::ifstream file(path, std::ios::binary);
  for (std::string line; std::getline(file, line) && !file.eof(); ++games) bytes += line.size() + 1;
  if (file.is_open()) std::filesystem::resize_file(path, bytes);
  return games;
}

/// Plays those of the games that `path` does not hold yet.
void play_games(const Weights& weights, int games, int nodes, Seed seed, const std::string& path) {
  constexpr int kGamesPerReport = 500;
  const SelfPlay self_play(weights, nodes);
  int played = games_kept_in(path);
  for (std::ofstream file(path, std::ios::binary | std::ios::app); played < games;) {
    file << to_text(self_play.play(derived(seed, played))) << '\n' << std::flush;
    if (!file) throw InputError("cannot write " + in_quotes(path));
    if (++played % kGamesPerReport == 0) std::cout << played << " of " << games << " games\n" << std::flush;
  }
}

std::unique_ptr<Weights> fit(const Weights& start, int epochs, std::span<const std::string> paths) {
  constexpr std::size_t kBatch = 256;
  constexpr float kFirstRate = 0.006F;
  constexpr int kGamesPerHeldOut = 25;
  std::vector<Sample> samples;
  std::vector<Sample> held_out;
  for (const std::string& path : paths) {
    std::ifstream file(path);
    if (!file) throw InputError("cannot read " + in_quotes(path));
    int games = 0;
    for (std::string line; std::getline(file, line);) {
      add_samples(parse_game(line), ++games % kGamesPerHeldOut == 0 ? held_out : samples);
    }
  }

  Trainer trainer(start);
  Random random(Seed{samples.size()});
  const std::size_t batches = samples.size() / kBatch;
  Loss seen;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(samples);
    seen = {};
    for (std::size_t batch = 0; batch < batches; ++batch) {
      const float done = static_cast<float>(epoch * batches + batch) / static_cast<float>(epochs * batches);
      trainer.learn(std::span(samples).subspan(batch * kBatch, kBatch), kFirstRate * (1 - done), seen);
    }
    std::cout << "fitted " << epoch + 1 << " of " << epochs << " times\n" << std::flush;
  }
  Loss unseen;
  trainer.learn(held_out, 0, unseen);
  std::cout << samples.size() << " positions; value loss " << seen.value / seen.values << " (held out "
            << unseen.value / unseen.values << "), policy loss " << seen.policy / seen.policies << " (held out "
            << unseen.policy / unseen.policies << ")\n";
  return trainer.weights();
}

void run(const std::vector<std::string>& words) {
  if (words.size() == 2 && words[0] == "new") return write_weights(*random_weights(Seed{1}), words[1]);
  if (words.size() == 6 && words[0] == "play") {
    return play_games(*read_weights(words[1]), count_in(words[2]), count_in(words[3]),
                      static_cast<Seed>(count_in(words[4])), words[5]);
  }
  if (words.size() < 5 || words[0] != "fit") throw OptionError(std::string(kUsage));
  write_weights(*fit(*read_weights(words[1]), count_in(words[3]), std::span(words).subspan(4)), words[2]);
}

}  // namespace
}  // namespace parlour::gomoku::training

int main(int argc, char** argv) {
  try {
    parlour::gomoku::training::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
