#include "sturdiness/soak.hpp"

#include <malloc.h>
#include <sqlite3.h>

#include <iostream>
#include <thread>

#include "game/seats.hpp"
#include "library/reviews.hpp"
#include "scenes/routes.hpp"
#include "sturdiness/program.hpp"
#include "support/scratch.hpp"

namespace parlour::sturdiness {
namespace {

struct Holdings {
  long heap_bytes;  ///< Without SQLite's, whose cache of pages fills up to its limit as the database grows.
  long resident_bytes;
  long threads;
  long files;
};

long entries_of(const char* folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

Holdings holdings() {
  malloc_trim(0);
  long pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  const auto heap = mallinfo2();
  return {static_cast<long>(heap.uordblks + heap.hblkhd) - static_cast<long>(sqlite3_memory_used()),
          pages * getpagesize(), entries_of("/proc/self/task"), entries_of("/proc/self/fd")};
}

/// Each game in turn; at a board, a weak computer against a player who moves at random, or against itself.
Record game_number(int number, Seed seed) {
  const auto kinds = static_cast<int>(games().size());
  const Game& entry = games()[number % kinds];
  const int round = number / kinds;
  // The coach takes a tenth of a second over each casino round, and far less over a simple one.
  const Options options = entry.seating == Seating::Duel || round % 10 == 0 ? Options{} : Options{{"rules", "simple"}};
  Record record = entry.check({entry.info->id, options});
  record.players.front().name = "Player " + std::to_string(round % 7);
  if (entry.seating == Seating::Duel) record.players[round % 2] = {"", Character{Level{1 + round % 2}}};
  if (entry.seating == Seating::Duel && round % 5 == 0) record.players[1 - round % 2] = {"", Character{kWeakest}};
  return fresh_game(record, seed);
}

void play_through(Program& program, const Record& record, Random& random) {
  constexpr ui::Time kLongEnough{5000};
  test::start_game(program.house, record);
  program.turn({});
  const scenes::TableScene& table = *program.table();
  while (!table.record().ending) {
    if (Player{"", mover_in(table.record()).value_or(Member{})}.is_human()) {
      program.type(typed_move(table.record(), random));
    } else {
      program.await_computer();
    }
    program.turn({});
  }
  program.turn(kLongEnough);
  test::show_title(program.house);
  program.turn(kLongEnough);
}

}  // namespace

void soak(int games) {
  constexpr int kStretches = 5;
  const test::Scratch scratch;
  std::string clipboard;
  std::optional<ui::Typesetter> typesetter(std::in_place);
  Program program(scratch.path(), Seed{1}, clipboard, *typesetter);
  Random random(Seed{1});
  std::vector<Holdings> held;
  held.reserve(kStretches);
  for (int stretch = 1, played = 0; stretch <= kStretches; ++stretch) {
    for (; played < games * stretch / kStretches; ++played) {
      play_through(program, game_number(played, program.house.next_seed()), random);
    }
    for (; program.library.reviews().working(); program.library.poll()) std::this_thread::sleep_for(ui::motion::kFrame);
    typesetter.emplace();  // Its cache fills and empties by turns, which would hide a small leak.
    program.library.flush();
    const Holdings now = held.emplace_back(holdings());
    std::cout << played << " games: heap " << now.heap_bytes / 1024 << " KB, resident " << now.resident_bytes / 1024
              << " KB, " << now.threads << " threads, " << now.files << " open files" << std::endl;
  }
  insist(std::ssize(program.library.list({}, {0, SIZE_MAX / 2})) == games, "not every game was stored");

  // The first stretch is for warming up. Even the shortest game takes some hundreds of bytes to hold.
  constexpr long kHeapSlack = 96L << 10U;
  constexpr long kResidentSlack = 8L << 20U;
  // A thread that is just ending may still be counted, so the lesser of the last two counts is taken.
  const auto growth = [&](long Holdings::*part) {
    return std::min(held.back().*part, held[kStretches - 2].*part) - held.front().*part;
  };
  insist(growth(&Holdings::heap_bytes) <= kHeapSlack, "the heap grows");
  insist(growth(&Holdings::resident_bytes) <= kResidentSlack, "resident memory grows");
  insist(growth(&Holdings::threads) <= 0, "threads pile up");
  insist(growth(&Holdings::files) <= 0, "open files pile up");
}

}  // namespace parlour::sturdiness
