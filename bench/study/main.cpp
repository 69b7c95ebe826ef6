// The study board's waits, with an archive the size of WTHOR: its import, the explorer at every move, and first values.
//   bench_study FOLDER [GAMES]   FOLDER is made, and keeps the database
#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>

#include "coach/study/analysis.hpp"
#include "game/board_game.hpp"
#include "library/importing.hpp"
#include "rules/othello/position.hpp"
#include "store/explorer/explorer.hpp"
#include "store/games.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

namespace fs = std::filesystem;

/// Of all threads, so that other programs on the machine do not count.
template <class Work>
double cpu_milliseconds(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void report(std::string_view what, std::vector<double> times) {
  std::ranges::sort(times);
  std::cout << what << ": " << times[times.size() / 2] << " ms, and at worst " << times.back() << " ms" << std::endl;
}

/// Whole games between 4,000 players. Like masters, they mostly choose alike early on.
std::string made_up_archive(std::size_t games, Random& random) {
  std::string bytes{20, 24, 1, 1};
  const auto put = [&](std::size_t number, int length) {
    for (; length > 0; --length, number >>= 8U) bytes += static_cast<char>(number);
  };
  put(games, 6);
  put(2024, 2);
  put(8, 4);
  for (std::size_t game = 0; game < games; ++game) {
    othello::Position position(othello::Position::Setup{});
    std::string moves;
    while (!position.outcome()) {
      const std::vector<Move> legal = position.legal_moves();
      const Move move = random.below(20) > std::ssize(moves) / 2 + 2 ? legal.front() : random.pick(legal);
      if (move.places()) moves += static_cast<char>(10 * move.cell.row + move.cell.column + 11);
      position.play(move);
    }
    for (int field = 0; field < 3; ++field) put(random.below(4000), 2);
    put(32 + position.final_score(Side::First) / 2, 2);
    moves.resize(60);
    bytes += moves;
  }
  return bytes;
}

void time_explorer(store::Database& database, std::size_t games, std::string_view state, Random& random) {
  std::vector<double> steps;
  std::vector<double> filtered;
  for (int game = 0; game < 3; ++game) {
    const BoardGame line(find(database, store::GameNumber{1 + random.below(static_cast<int>(games))})->entry.record);
    const store::ExplorerFilter one_player{.player = line.record().players.front(), .from = 2000};
    for (std::size_t ply = 0; ply <= line.plies().size(); ++ply) {
      const Position& position = *line.position_after(ply);
      steps.push_back(cpu_milliseconds([&] { return explore(database, line.record(), position); }));
      filtered.push_back(cpu_milliseconds([&] { return explore(database, line.record(), position, one_player); }));
    }
  }
  report("an explorer step" + std::string(state), steps);
  report("the same for one player", filtered);
}

void time_lists(store::Database& database) {
  using enum store::Order;
  std::vector<double> times;
  for (const store::Order order : {Date, Event, Opening, Result})
    times.push_back(cpu_milliseconds([&] {
      return selected(database, {.shelf = store::Shelf{1}, .order = order}, {0, 13});
    }));
  report("the first page in another order", times);
}

/// As the board has them: one engine, from move to move.
void time_first_values(const Record& setup) {
  BoardGame game(setup);
  const std::unique_ptr<Engine> engine = game.position().make_engine();
  std::vector<double> times;
  while (!game.outcome() && times.size() < 60) {
    times.push_back(cpu_milliseconds([&] { analyse(*engine, game.position(), {.depth = 1}); }));
    game.play(analyse(*engine, game.position(), {.depth = 3}).moves.front().move());
  }
  report("the first values in " + setup.game.name, times);
}

void run(const fs::path& folder, std::size_t games) {
  if (!fs::create_directories(folder)) throw InputError("name a folder that does not exist yet");
  Random random(Seed{1});
  replace_file(folder / "archive.wtb", made_up_archive(games, random));
  std::cout << std::fixed << std::setprecision(1);
  const double importing = cpu_milliseconds([&] {
    store::Keeper keeper(folder, {});
    games = import_file(keeper, folder / "archive.wtb").added;
  });
  std::cout << "importing " << games << " games: " << importing / 1000 << " s, and "
            << fs::file_size(store::database_file(folder)) / 1'000'000 << " MB" << std::endl;

  store::Database database = store::open_to_read(folder).value();
  time_explorer(database, games, "", random);
  time_lists(database);
  for (int game = 1; game <= 32; ++game)
    put(database, store::entry_of(find(database, store::GameNumber{game})->entry.record, store::Origin::Played),
        stamp_now());
  time_explorer(database, games, ", with 32 games waiting for the index", random);
  time_first_values({.game = {"othello"}});
  time_first_values({.game = {"gomoku"}, .options = {{"rules", "renju"}}});
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  try {
    const auto count = argc > 2 ? parlour::parse_number<std::size_t>(argv[2]) : 150'000;
    if (argc < 2 || count.value_or(0) < 100)
      throw parlour::InputError("usage: bench_study FOLDER [GAMES, 100 or more]");
    parlour::run(argv[1], *count);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
