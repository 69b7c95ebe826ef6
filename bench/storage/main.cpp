// How storage copes with many games: importing them, opening a database that holds them, and saving a move into it.
//   bench_storage FOLDER [GAMES]   FOLDER is made, and keeps the databases "few" and "many" for launch.py
#include <algorithm>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <iostream>

#include "game/board_game.hpp"
#include "library/careers.hpp"
#include "library/household.hpp"
#include "library/importing.hpp"
#include "library/imports.hpp"
#include "library/library.hpp"
#include "library/settings.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"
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

constexpr int kPlayers = 8000;
constexpr int kTournaments = 3000;

/// Up to 20 to 70 moves of Renju, at random in the middle of the board.
std::vector<std::string> random_moves(Random& random) {
  BoardGame game({.game = {"gomoku"}, .options = {{"rules", "renju"}}});
  for (const std::size_t length = 20 + random.below(51); game.plies().size() < length && !game.outcome();) {
    const std::string cell = static_cast<char>('c' + random.below(11)) + std::to_string(3 + random.below(11));
    game.play(game.position().notation().parse(game.plies().empty() ? "h8" : cell).value());
  }
  if (game.outcome()) game.rewind(game.plies().size() - 1);
  return game.record().moves.line();
}

std::string attribute(const std::string& name, std::size_t value) {
  return " " + name + "=\"" + std::to_string(value) + "\"";
}

std::string random_game(std::size_t id, Random& random) {
  return "<game" + attribute("id", id) + attribute("tournament", 1 + random.below(kTournaments)) +
         attribute("round", 1 + random.below(9)) + attribute("rule", 1) +
         attribute("black", 1 + random.below(kPlayers)) + attribute("white", 1 + random.below(kPlayers)) +
         attribute("bresult", random.below(2)) + ">\n<move>" + joined(random_moves(random), " ") + "</move>\n</game>\n";
}

/// In the format of RenjuNet's archive.
std::string archive_of(const std::string& games) {
  std::string text = R"(<?xml version="1.0" encoding="UTF-8"?>
<database version="1.0"><rules><rule id="1" name="RIF" category="1"/></rules><players>)";
  for (int id = 1; id <= kPlayers; ++id) {
    text += "<player" + attribute("id", id) + " name=\"Jürgen\"" + attribute("surname", id) + "/>\n";
  }
  text += "</players><tournaments>";
  for (int id = 1; id <= kTournaments; ++id) {
    text += "<tournament" + attribute("id", id) + attribute("name", id) + " start=\"2024-05-04\" rule=\"1\"/>\n";
  }
  return text + "</tournaments><games>\n" + games + "</games></database>\n";
}

void time_import(const fs::path& folder, const fs::path& file) {
  store::Keeper keeper(folder, {});
  ImportReport report;
  const std::clock_t start = std::clock();
  const double wall = milliseconds_for([&] { report = import_file(keeper, file); });
  const double cpu = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::cout << "import " << file.filename().native() << ": " << report.added << " added, " << report.known << " known, "
            << wall / 1000 << " s, " << cpu << " s of CPU, " << cpu * 1e6 / static_cast<double>(report.read.found)
            << " us a game\n";
}

/// Six players, and their random games against the characters.
void add_household(const fs::path& folder, std::size_t games_each) {
  Library library(folder, nullptr);
  Random random(Seed{2});
  for (const char* const name : {"F", "E", "D", "C", "B", "A"}) {
    library.household().play_as({name});
    std::vector<store::Entry> entries;
    while (entries.size() < games_each) {
      BoardGame game(checked(
          {.game = {"othello"}, .players = {{name}, {"", Character{Level{1 + random.below(8)}}}}, .from_start = true}));
      while (!game.outcome()) game.play(random.pick(game.position().legal_moves()));
      entries.push_back(store::entry_of(game.record(), store::Origin::Played));
    }
    library.vault().write([entries = std::move(entries)](store::Database& database) {
      store::Transaction transaction(database);
      for (const store::Entry& entry : entries) store::put(database, entry, stamp_now());
      transaction.commit();
    });
    library.flush();
  }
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
      static_cast<void>(library->settings().of(Section::Window));
      static_cast<void>(careers_of(*library, library->household().playing()));
      for (const Game& game : games()) static_cast<void>(library->to_continue(game.info->id));
    });
  });
  const auto query = [&](std::string_view what, const auto& ask) {
    compare(what, folder, [&](const fs::path& data) {
      Library library(data, nullptr);
      static_cast<void>(library.settings().of(Section::Window));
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

/// A hundred moves at the end of a sitting that has `length` already.
void time_saving(const fs::path& data, std::size_t length) {
  Library library(data, nullptr);
  const GameKey key = library.new_key();
  Record sitting{.game = {"blackjack"}, .moves = std::vector<std::string>(length, "stand"), .players = {{}}};
  library.save(key, sitting);
  library.flush();
  std::vector<double> asking;
  std::vector<double> committing;
  while (asking.size() < 100) {
    sitting.moves.play("bet:10");
    asking.push_back(milliseconds_for([&] { library.save(key, sitting); }));
    committing.push_back(milliseconds_for([&] { library.flush(); }));
  }
  std::cout << "saving a move after " << length << ": the frame waits " << quantile(asking, 0.5)
            << " ms; the commit follows after " << quantile(committing, 0.5) << " ms\n";
}

void time_saving_during_import(const fs::path& data, const fs::path& file) {
  Library library(data, nullptr);
  const GameKey key = library.new_key();
  Record sitting{.game = {"blackjack"}, .players = {{}}};
  std::vector<double> waits;
  for (library.imports().add(file); library.imports().progress(); library.poll()) {
    sitting.moves.play("stand");
    waits.push_back(milliseconds_for([&] {
      for (library.save(key, sitting); library.unsaved();) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }));
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  std::cout << "saving " << waits.size() << " moves during an import: committed after " << quantile(waits, 0.5)
            << " ms, and at worst " << quantile(waits, 1) << " ms\n";
}

void run(const fs::path& folder, std::size_t count) {
  if (!fs::create_directories(folder)) throw InputError("name a folder that does not exist yet");
  Random random(Seed{1});
  const std::array<std::size_t, 4> sizes{10, count / 4, count / 2, count};
  const auto file_of = [&](std::size_t size) { return folder / (std::to_string(size) + ".rif"); };
  std::string games;
  for (std::size_t made = 0; const std::size_t size : sizes) {
    while (made < size) games += random_game(++made, random);
    replace_file(file_of(size), archive_of(games));
  }
  std::cout << std::fixed << std::setprecision(2);
  time_import(folder / "few", file_of(sizes[0]));
  time_import(folder / "quarter", file_of(sizes[1]));
  time_import(folder / "half", file_of(sizes[2]));
  time_import(folder / "many", file_of(count));
  time_import(folder / "many", file_of(count));
  add_household(folder / "many", count / 75);
  time_reading(folder);
  fs::copy(folder / "many", folder / "played");
  for (const std::size_t length : {10, 1000, 10'000}) time_saving(folder / "played", length);
  time_saving_during_import(folder / "busy", file_of(count));
}

}  // namespace
}  // namespace parlour

int main(int argc, char** argv) {
  try {
    const auto count = argc > 2 ? parlour::parse_number<std::size_t>(argv[2]) : 150'000;
    if (argc < 2 || count.value_or(0) < 100)
      throw parlour::InputError("usage: bench_storage FOLDER [GAMES, 100 or more]");
    parlour::run(argv[1], *count);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
