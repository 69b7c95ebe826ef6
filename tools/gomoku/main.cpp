// gomoku-train: plays self-play games and fits the network to them. train.sh runs the whole schedule.
#include <bit>
#include <fstream>
#include <iostream>

#include "base/errors.hpp"
#include "trainer.hpp"

namespace parlour::gomoku::training {
namespace {

static_assert(std::endian::native == std::endian::little, "the network's file is read and written as it is in memory");

constexpr std::string_view kUsage =
    "use: gomoku-train new NETWORK | play NETWORK GAMES NODES SEED > FILE | fit NETWORK NEW_NETWORK EPOCHS FILE...";

std::unique_ptr<Weights> read_weights(const std::string& path) {
  auto weights = std::make_unique<Weights>();
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(weights.get()), sizeof(Weights)) || file.peek() != EOF) {
    throw InputError(in_quotes(path) + " is not a network of this version");
  }
  return weights;
}

void write_weights(const Weights& weights, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  if (!file.write(reinterpret_cast<const char*>(&weights), sizeof(Weights)).flush()) {
    throw InputError("cannot write " + in_quotes(path));
  }
}

int count_in(const std::string& word) {
  const auto number = parse_number<int>(word);
  if (!number || *number < 1) throw OptionError(in_quotes(word) + " is not a positive whole number");
  return *number;
}

void play_games(const Weights& weights, int games, int nodes, Seed seed) {
  const SelfPlay self_play(weights, nodes);
  for (int game = 0; game < games; ++game) std::cout << to_text(self_play.play(derived(seed, game))) << '\n';
}

std::unique_ptr<Weights> fit(const Weights& start, int epochs, std::span<const std::string> paths) {
  constexpr std::size_t kBatch = 256;
  constexpr float kFirstRate = 0.004F;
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
  if (words.size() == 5 && words[0] == "play") {
    return play_games(*read_weights(words[1]), count_in(words[2]), count_in(words[3]),
                      static_cast<Seed>(count_in(words[4])));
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
