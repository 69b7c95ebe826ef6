#include "store/entry.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "game/seats.hpp"
#include "system/unicode.hpp"

namespace parlour::store {

Entry entry_of(Record record, Origin origin) {
  if (origin == Origin::Played) {
    const std::vector<Player> before = record.players;
    seat_guests(record);
    // A member who was removed does not come back because their game goes on.
    for (std::size_t seat = 0; seat < before.size(); ++seat) {
      if (std::holds_alternative<Stranger>(before[seat].role)) record.players[seat] = before[seat];
    }
  }
  if (origin == Origin::Imported) {
    record.from_start = false;
    for (Player& player : record.players) {
      if (player.is_human()) player.role = Stranger{};
    }
  }
  const std::int64_t fingerprint = fingerprint_of(record);
  return {.record = std::move(record), .origin = origin, .fingerprint = fingerprint};
}

std::int64_t fingerprint_of(const Record& record) {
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
  if (find_game(record.game).seed_deals) add(std::to_string(static_cast<std::uint64_t>(record.seed)));
  for (const Player& player : record.players) {
    const std::string name = clean_line(known_name(player));
    add(name == "Player 1" || name == "Player 2" ? "" : name);  // Some files spell a guest out, and some do not.
  }
  add(record.date);
  for (std::size_t ply = 0; ply < record.moves.size(); ++ply) add(record.moves[ply]);
  return static_cast<std::int64_t>(Random(Seed{hash}).next());
}

std::optional<std::int64_t> rough_fingerprint_of(const Record& record) {
  const auto named = [](const Player& player) { return !player.name.empty(); };
  if (find_game(record.game).seed_deals || !std::ranges::all_of(record.players, named)) return std::nullopt;
  Record rough{.game = record.game, .moves = record.moves, .players = record.players, .date = record.date};
  std::ranges::sort(rough.players, {}, &Player::name);
  return fingerprint_of(rough);
}

std::optional<Result> result_at(const Record& record, std::size_t seat) {
  if (!record.finished() || find_game(record.game).seating != Seating::Duel) return std::nullopt;
  const auto winner = record.ending->winner;
  return !winner ? Result::Drawn : winner == seat ? Result::Won : Result::Lost;
}

}  // namespace parlour::store
