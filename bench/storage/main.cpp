// How storage copes with many games: importing them, opening a database that holds them, and saving a move into it.
//   bench_storage FOLDER [GAMES]   FOLDER is made, and keeps the databases "few" and "many" for launch.py
#include <algorithm>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>

#include "game/board_game.hpp"
#include "library/library.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

namespace fs = std::filesystem;
using Milliseconds = std::chrono::duration<double, std::milli>;

template <class Work>
double milliseconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return Milliseconds(std::chrono::steady_clock::now() - start).count();
}

/// Played to the end at random, between two of 2,000 players.
Record random_game(Random& random) {
  const auto player = [&] { return Player{"Player " + std::to_string(random.below(2000))}; };
  BoardGame game({.game = {"othello"}, .players = {player(), player()}, .date = "2024-03-09"});
  while (!game.position().outcome()) game.play(random.pick(game.position().legal_moves()));
  return game.record();
}

void time_import(const fs::path& folder, const fs::path& file) {
  store::Store store = store::Store::open(folder);
  ImportReport report;
  const std::clock_t start = std::clock();
  const double wall = milliseconds_for([&] { report = import_file(store, file); });
  const double cpu = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::cout << "import " << file.filename().native() << ": " << report.added << " added, " << report.known << " known, "
            << wall / 1000 << " s, " << cpu << " s of CPU, " << cpu * 1e6 / static_cast<double>(report.read.found)
            << " us a game\n";
}

double quantile(std::vector<double> times, double share) {
  std::ranges::sort(times);
  return times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
}

/// Alternates between the two databases, so that both meet the same noise.
template <class Work>
void compare(std::string_view what, const fs::path& folder, const Work& work) {
  std::array<std::vector<double>, 2> times;
  for (int run = 0; run < 102; ++run) times[run % 2].push_back(work(folder / (run % 2 == 0 ? "few" : "many")));
  const double few = quantile(times[0], 0.5);
  const double many = quantile(times[1], 0.5);
  std::cout << what << ": " << few << " ms with few, " << many << " ms with many, ratio " << many / few << '\n';
}

void time_reading(const fs::path& folder) {
  compare("opening, and the title's questions", folder, [](const fs::path& data) {
    std::optional<Library> library;
    return milliseconds_for([&] {
      library.emplace(data, nullptr);
      static_cast<void>(library->remembered("window"));
      for (const Game& game : games()) {
        if (!library->to_continue(game.info->id)) static_cast<void>(library->tally(game.info->id));
      }
    });
  });
  const auto query = [&](std::string_view what, const auto& ask) {
    compare(what, folder, [&](const fs::path& data) {
      Library library(data, nullptr);
      static_cast<void>(library.remembered("window"));
      return milliseconds_for([&] { ask(library); });
    });
  };
  query("the first ten games, read and replayed", [](Library& library) {
    for (const store::StoredGame& game : library.list({}, {0, 10})) BoardGame{game.entry.record};
  });
  query("a search for a name that no one has", [](Library& library) {
    return library.list({.player = "zz"}, {0, 10});
  });
  query("statistics", [](Library& library) { return library.standings({}, {0, 500}); });
}

void time_saving(const fs::path& data, Random& random) {
  Library library(data, nullptr);
  std::vector<double> asking;
  std::vector<double> committing;
  for (int games = 0; games < 5; ++games) {
    const GameKey key = library.new_key();
    Record game{random_game(random)};
    for (const std::string& move : std::exchange(game.record.moves, {})) {
      game.record.moves.push_back(move);
      asking.push_back(milliseconds_for([&] { library.save(key, game); }));
      committing.push_back(milliseconds_for([&] { library.flush(); }));
    }
  }
  std::cout << "saving " << asking.size() << " moves: the frame waits " << quantile(asking, 0.5)
            << " ms (99th percentile " << quantile(asking, 0.99) << "); the commit follows after "
            << quantile(committing, 0.5) << " ms\n";
}

void run(const fs::path& folder, std::size_t count) {
  if (!fs::create_directories(folder)) throw InputError("name a folder that does not exist yet");
  Random random(Seed{1});
  const std::array<std::size_t, 4> sizes{10, count / 4, count / 2, count};
  const auto file_of = [&](std::size_t size) { return folder / (std::to_string(size) + ".ggf"); };
  Collection collection(".ggf");
  for (const std::size_t size : sizes) {
    while (collection.size() < size) collection.add(random_game(random));
    replace_file(file_of(size), collection.text());
  }
  std::cout << std::fixed << std::setprecision(2);
  time_import(folder / "few", file_of(sizes[0]));
  time_import(folder / "quarter", file_of(sizes[1]));
  time_import(folder / "half", file_of(sizes[2]));
  time_import(folder / "many", file_of(count));
  time_import(folder / "many", file_of(count));
  time_reading(folder);
  fs::copy(folder / "many", folder / "played");
  time_saving(folder / "played", random);
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  try {
    const auto count = argc > 2 ? parlour::parse_number<std::size_t>(argv[2]) : 100'000;
    if (argc < 2 || count.value_or(0) < 100)
      throw parlour::InputError("usage: bench_storage FOLDER [GAMES, 100 or more]");
    parlour::run(argv[1], *count);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
