// Trains the 8 x 8 evaluation from nothing, on its own games: play, fit, and play again with the better weights.
#include <iostream>

#include "model.hpp"

namespace parlour::othello::training {
namespace {

/// Each round is one checkpoint. Deeper games cost more and teach more, so they come once the weights are good.
constexpr std::array<SelfPlay, 8> kRounds{{{60'000, 2, 9},
                                           {120'000, 2, 10},
                                           {120'000, 2, 10},
                                           {80'000, 3, 11},
                                           {80'000, 3, 11},
                                           {80'000, 3, 11},
                                           {55'000, 4, 12},
                                           {55'000, 4, 12}}};

/// Many small rounds of one-move games bring the weights from zero to a fair player.
void find_feet(Model& model, Random& random) {
  for (int round = 0; round < 24; ++round) {
    std::vector<Sample> samples = play_games(*model.rounded(), {4000, 1, 6}, Seed{random.next()});
    random.shuffle(samples);
    model.learn(samples, 0.006F, 0.002F);
  }
}

void train(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  Random random(Seed{1});
  Model model;
  find_feet(model, random);
  std::vector<Sample> all;
  for (std::size_t round = 0; round < kRounds.size(); ++round) {
    const std::filesystem::path file = folder / ("round" + std::to_string(round + 1) + ".games");
    const Seed seed{random.next()};
    if (!exists(file)) save(play_games(*model.rounded(), kRounds[round], seed), file);
    std::vector<Sample> fresh = load(file);
    if (fresh.empty()) throw std::runtime_error(file.string() + " holds no games: remove it");
    if (round == 1) all.clear();  // The first round's player was too weak to go on learning from.
    all.insert(all.end(), fresh.begin(), fresh.end());
    random.shuffle(all);
    const double error = model.learn(all, 0.008F, 0);
    save(*model.rounded(), folder / "weights.bin");
    std::cout << "round " << round + 1 << " of " << kRounds.size() << ": " << all.size() << " positions, error "
              << error << " discs" << std::endl;
  }
}

}  // namespace
}  // namespace parlour::othello::training

int main(int count, char** words) {
  if (count != 2 || words[1][0] == '-') {
    std::cerr << "usage: othello-train FOLDER    keeps its games there, resumes from them, and leaves weights.bin\n";
    return 2;
  }
  try {
    parlour::othello::training::train(words[1]);
  } catch (const std::exception& error) {
    std::cerr << "othello-train: " << error.what() << '\n';
    return 1;
  }
}
