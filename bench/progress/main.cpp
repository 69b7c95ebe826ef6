// How long the progress page takes to open for a player with many reviewed games of Othello.
//   bench-progress FOLDER [GAMES]   FOLDER is made, and can then be given to the window as --data-dir
#include <algorithm>
#include <iostream>

#include "engine/coach/edition.hpp"
#include "library/analyses.hpp"
#include "library/household.hpp"
#include "library/reviews.hpp"
#include "library/vault.hpp"
#include "scenes/router/router.hpp"
#include "store/games.hpp"
#include "ui/typesetter.hpp"

namespace parlour {
namespace {

/// So many games are really played and reviewed, and the rest are copies of them.
constexpr int kRealReviews = 8;

struct Sample {
  Record record;
  store::Analysis analysis;
  std::vector<Grade> grades;
};

Sample played_and_reviewed(Level own, Level rival, Seed seed) {
  BoardGame game(checked({.game = {"othello"}, .players = {{"Linh"}, {"", Character{rival}}}, .from_start = true}));
  const auto engine = game.position().make_engine();
  while (!game.outcome()) {
    const Level level = game.position().to_move() == Side::First ? own : rival;
    game.play(engine->search(game.position(), {.level = level, .seed = derived(seed, game.plies().size())}).move);
  }
  const Judgements judgements = reviewed(game);
  return {game.record(),
          {judgements_subject(game.record()), judgements_text(game, judgements)},
          {grade_of(game, judgements, Side::First), grade_of(game, judgements, Side::Second)}};
}

/// One game every five hours until now. The later, the more often it is one that the player played well.
void fill(const std::filesystem::path& folder, int games) {
  std::vector<Sample> samples;
  samples.reserve(kRealReviews);
  for (int i = 0; i < kRealReviews; ++i)
    samples.push_back(played_and_reviewed({3 + i / 3}, {3 + i % 3}, static_cast<Seed>(i)));
  Library library(folder, [] {});
  library.household().play_as({"Linh"});
  library.vault().write([&](store::Database& database) {
    store::Transaction transaction(database);
    Random random(Seed{1});
    for (int i = 0; i < games; ++i) {
      const Sample& sample = samples[random.below(kRealReviews / 2) + i * (kRealReviews / 2 + 1) / games];
      const Stamp when = stamp_now() - std::chrono::hours(5) * (games - 1 - i);
      const GameNumber number =
          store::put(database, store::entry_of(sample.record, store::Origin::Played), when).number;
      store::keep_review(database, number, sample.analysis, sample.record.moves.line(), coach_edition(), sample.grades);
    }
    transaction.commit();
  });
  library.flush();
}

/// From the request to the first drawing, in a window that has shown only its title.
double milliseconds_to_open(const std::filesystem::path& folder, ui::Typesetter& typesetter, std::size_t games) {
  Library library(folder, [] {});
  library.flush();
  ui::Stage stage({}, typesetter);
  scenes::House house{stage, library, Random(Seed{1})};
  scenes::open_house(house);
  const auto show = [&](const scenes::Route& route) {
    house.go(route);
    stage.update();
    return stage.draw();
  };
  show(scenes::route::Title{});
  const auto start = std::chrono::steady_clock::now();
  show(scenes::route::Progress{GameId{"othello"}});
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  if (!stage.shows("progress") || library.reviews().graded({"Linh"}, {"othello"}).size() != games)
    throw InputError("the page was not opened on that many reviewed games");
  return time.count();
}

void run(const std::filesystem::path& folder, int games) {
  constexpr int kRuns = 9;
  if (!std::filesystem::exists(folder)) fill(folder, games);
  ui::Typesetter typesetter;
  std::array<double, kRuns> times{};
  for (double& time : times) time = milliseconds_to_open(folder, typesetter, games);
  const double first = times.front();
  std::ranges::sort(times);
  std::cout << games << " reviewed games: the page opens in " << first << " ms the first time, and " << times[kRuns / 2]
            << " ms in the median of " << kRuns << '\n';
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto games = words.size() == 2 ? parlour::parse_number<int>(words[1]) : 5000;
  if (words.empty() || words.size() > 2 || games.value_or(0) < 1) {
    std::cerr << "use: bench-progress FOLDER [GAMES]\n";
    return 2;
  }
  try {
    parlour::run(words[0], *games);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
