#include "samples.hpp"

#include <fstream>
#include <sstream>

#include "coach/game_line.hpp"
#include "formats/files.hpp"
#include "library/analyses.hpp"

namespace parlour {
namespace {

/// A file holds the game's line, and then its analysis.
Sample kept_sample(const std::filesystem::path& file, const std::function<BoardGame()>& make, std::vector<Side> sides) {
  std::ifstream kept(file);
  std::string line;
  if (std::getline(kept, line)) {
    const BoardGame game(from_game_line(tab_fields(line)));
    return {game, read_judgements((std::ostringstream() << kept.rdbuf()).str(), game), std::move(sides)};
  }
  const BoardGame game = make();
  const auto engine = game.position().make_engine();
  Judgements judgements(game.plies().size());
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    const Position& position = *game.position_after(ply);
    if (is_decision(game, ply) && std::ranges::count(sides, position.to_move()) > 0)
      judgements[ply] = engine->judge(position, game.plies()[ply].move, {});
  }
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file) << game_line(game.record()) << '\n' << judgements_text(game, judgements);
  return {game, judgements, std::move(sides)};
}

}  // namespace

BoardGame self_play(const GameId& game, std::array<Level, 2> levels, Seed seed) {
  BoardGame played({game});
  const auto engine = played.position().make_engine();
  for (const Move move : engine->balanced_opening(played.position(), seed)) played.play(move);
  for (Random random(seed); !played.position().outcome();) {
    const Level level = levels[index(played.position().to_move())];
    played.play(engine->search(played.position(), {.level = level, .seed = Seed{random.next()}}).move);
  }
  return played;
}

Samples level_samples(const std::filesystem::path& folder, const GameId& game, Level level, Level opponent,
                      std::size_t count) {
  Samples samples;
  for (std::size_t i = 0; i < count; ++i) {
    const Side side = i % 2 == 0 ? Side::First : Side::Second;
    const auto make = [&] {
      return self_play(game, side == Side::First ? std::array{level, opponent} : std::array{opponent, level},
                       Seed{1000 * static_cast<std::uint64_t>(level.value) + i});
    };
    const std::string name = game.name + "-" + std::to_string(level.value) + "-" + std::to_string(opponent.value);
    samples.push_back(kept_sample(folder / name / std::to_string(i), make,
                                  level == opponent ? std::vector{side, other(side)} : std::vector{side}));
  }
  return samples;
}

Samples file_samples(const std::filesystem::path& folder, const std::filesystem::path& file, std::size_t count) {
  constexpr std::size_t kStride = 97;  // A prime, so that a larger sample holds a smaller one.
  std::vector<Record> records;
  read_each(file, {}, [&](std::size_t /*number*/, Record record) { records.push_back(std::move(record)); });
  Samples samples;
  for (std::size_t i = 0; i < std::min(count, records.size()); ++i) {
    const std::size_t number = i * kStride % records.size();
    samples.push_back(kept_sample(folder / file.stem() / std::to_string(number + 1),
                                  [&] { return BoardGame(records[number]); }, {Side::First, Side::Second}));
  }
  return samples;
}

}  // namespace parlour
