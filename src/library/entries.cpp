#include "library/entries.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <future>
#include <unordered_map>
#include <utility>

#include "base/random.hpp"
#include "game/seats.hpp"

namespace parlour {
namespace {

/// Stored, so it must never change. It covers what every format carries, so a game and its export are the same.
std::int64_t fingerprint_of(const Record& record, bool has_board) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;  // FNV-1a, with a byte that UTF-8 never has after each field.
  const auto add = [&](std::string_view field) {
    constexpr std::uint64_t kPrime = 0x100000001B3ULL;
    for (const char c : field) hash = (hash ^ static_cast<unsigned char>(c)) * kPrime;
    hash = (hash ^ 0xFFU) * kPrime;
  };
  add(record.game.name);
  for (const auto& [name, value] : record.options.all()) {
    if (name == "opening") continue;
    add(name);
    add(value);
  }
  if (!has_board) add(std::to_string(static_cast<std::uint64_t>(record.seed)));
  for (const Player& player : record.players) add(known_name(player));
  add(record.date);
  for (const std::string& move : record.moves) add(move);
  return static_cast<std::int64_t>(Random(Seed{hash}).next());
}

std::string listed_name(const Record& record, std::size_t seat, store::Origin origin) {
  const Player& player = record.players[seat];
  std::string name = known_name(player);
  if (!name.empty() || origin == store::Origin::Imported) return name;
  if (std::holds_alternative<OutsideEngine>(player.role)) return "Outside engine";
  const auto humans = std::ranges::count(record.players, Role{Member{}}, &Player::control);
  return humans == 1 ? std::string(kUnnamedPlayer) : numbered_player(seat);
}

}  // namespace

std::filesystem::path default_data_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return std::filesystem::path(data) / "parlour";
  const char* const home = std::getenv("HOME");
  return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/parlour";
}

std::string shown_date(const store::StoredGame& game) {
  const std::string& date = game.entry.record.date;
  return date.empty() && game.entry.origin == store::Origin::Played ? date_of(game.version.stamp) : date;
}

store::Entry entry_of(Record game, store::Origin origin) {
  const bool has_board = find_game(game.record.game).has_board();
  store::Entry entry{.over = game.over, .origin = origin, .fingerprint = fingerprint_of(game.record, has_board)};
  for (std::size_t seat = 0; seat < game.record.players.size(); ++seat) {
    store::Listing& listing = entry.seats.emplace_back(store::Listing{listed_name(game.record, seat, origin)});
    if (!has_board || !game.over) continue;
    listing.result = !game.winner          ? store::Result::Drawn
                     : game.winner == seat ? store::Result::Won
                                           : store::Result::Lost;
  }
  entry.record = std::move(game.record);
  return entry;
}

ImportReport import_file(store::Store& store, const std::filesystem::path& file, const ReadOptions& options,
                         const std::function<void(const ImportReport&)>& between_batches) {
  // Large enough to spread the cost of a commit, and small enough that a window's save waits only a moment.
  constexpr std::size_t kBatch = 2500;
  ImportReport report;
  std::unordered_map<std::int64_t, std::int64_t> unmatched;  // Stored copies that no game of this file has met yet.
  const auto write = [&](const std::vector<store::Entry>& entries) {
    const Stamp now = stamp_now();
    store.atomically([&] {
      for (const store::Entry& entry : entries) {
        const auto [copies, first] = unmatched.try_emplace(entry.fingerprint);
        if (first) copies->second = store.copies_of(entry.fingerprint);
        const bool known = copies->second-- > 0;
        if (!known) store.put(entry, now);
        ++(known ? report.known : report.added);
      }
    });
  };
  // One batch is written on another thread while the next is read and replayed.
  std::vector<store::Entry> batch;
  std::vector<store::Entry> being_written;
  std::future<void> writing;
  ReadReport read = read_each(file, options, [&](std::size_t /*number*/, Record game) {
    batch.push_back(entry_of(std::move(game), store::Origin::Imported));
    if (batch.size() < kBatch) return;
    if (writing.valid()) writing.get();
    if (between_batches) between_batches(report);
    being_written = std::exchange(batch, {});
    writing = std::async(std::launch::async, [&] { write(being_written); });
  });
  if (writing.valid()) writing.get();
  if (!batch.empty()) write(batch);
  report.read = std::move(read);
  return report;
}

}  // namespace parlour
