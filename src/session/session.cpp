#include "session/session.hpp"

#include <algorithm>

#include "game/seats.hpp"
#include "library/careers.hpp"
#include "library/household.hpp"
#include "library/purses.hpp"

namespace parlour {

Start new_start(Library& library, Record record) {
  seat_guests(record);
  return {library.new_key(), matched(library, std::move(record))};
}

Start copied_start(Library& library, Record record) {
  seat_unnamed(record, {});
  const GameKey key = library.key_for_copy(record);
  std::ranges::replace(record.players, Player{}, library.household().playing());
  for (Player& player : record.players) {
    if (player.role == Role(Member{}) && !player.name.empty() && !library.household().has(player))
      player.role = Stranger{};
  }
  return {key, matched(library, std::move(record))};
}

std::optional<GameKey> in_the_way(Library& library, const Start& start) {
  if (start.record.finished() || start.record.night) return std::nullopt;
  const auto current = library.in_place_of(start.record);
  return current && current->key != start.key ? std::optional(current->key) : std::nullopt;
}

bool holds_secrets(const Record& record) {
  return find_game(record.game).seed_deals && record.night && !record.finished();
}

void Session::take_help() {
  if (record().finished() || std::exchange(assistance().hints, true)) return;
  save();
}

void Session::save_change() {
  save();
  if (has_decision()) displaced_.reset();
}

Start Session::start_anew(const Record& like, Seed seed) {
  library_.give_up(key_);
  const LastGame last{key_, record()};
  Record fresh = fresh_game(like, seed);
  if (for_own_chips(like)) fresh = with_purses(library_, std::move(fresh), &record());
  return {library_.new_key(), matched(library_, std::move(fresh), &last), in_progress() ? key_ : displaced_};
}

std::optional<Start> Session::bring_back() {
  if (!displaced_) return std::nullopt;
  library_.give_up(key_);
  auto earlier = library_.bring_back(*displaced_);
  if (earlier) return Start{earlier->key, std::move(earlier->record)};
  save();
  return std::nullopt;
}

}  // namespace parlour
