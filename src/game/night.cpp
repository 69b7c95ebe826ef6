#include "game/night.hpp"

#include <algorithm>

#include "game/seats.hpp"

namespace parlour {
namespace {

Record night_game(const GameId& game, std::vector<Player> players, Night night, Seed seed) {
  Record record{.game = game, .players = std::move(players), .night = std::move(night)};
  if (find_game(game).seating == Seating::Table) record.options.set("seats", "2");
  return fresh_game(std::move(record), seed);
}

}  // namespace

std::vector<GameId> night_programme() {
  std::vector<GameId> programme;
  for (const Game& game : games()) programme.insert(programme.begin(), game.info->id);
  return programme;
}

Record open_night(const std::array<Player, 2>& players, Seed seed) {
  Record game = night_game(night_programme().front(), {players[0], players[1]}, {}, seed);
  seat_unnamed(game, {});
  return game;
}

NightStanding::NightStanding(Record game) : game_(std::move(game)), results_(game_.night->earlier) {
  if (!game_.finished()) return;
  results_.push_back({game_.game, std::nullopt});
  if (const auto winner = game_.ending->winner) results_.back().winner = across(*winner == 0 ? Seat::One : Seat::Two);
}

Seat NightStanding::across(Seat seat) const { return game_.night->earlier.size() % 2 == 0 ? seat : other(seat); }

const Player& NightStanding::who(Seat player) const { return game_.players[index(across(player))]; }

Phrase NightStanding::name(Seat player) const { return seat_name(game_, index(across(player))); }

int NightStanding::half_points(Seat player) const {
  int halves = 0;
  for (const Night::Result& result : results_) halves += !result.winner ? 1 : result.winner == player ? 2 : 0;
  return halves;
}

std::string NightStanding::points(Seat player) const {
  const int halves = half_points(player);
  return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

std::optional<Seat> NightStanding::leader() const {
  const int lead = half_points(Seat::One) - half_points(Seat::Two);
  if (lead == 0) return std::nullopt;
  return lead > 0 ? Seat::One : Seat::Two;
}

std::optional<GameId> NightStanding::due() const {
  if (!game_.finished()) return game_.game;
  for (const GameId& game : night_programme()) {
    if (std::ranges::find(results_, game, &Night::Result::game) == results_.end()) return game;
  }
  return std::nullopt;
}

Record NightStanding::next_game(Seed seed) const {
  return night_game(*due(), {who(first_to_move()), who(other(first_to_move()))}, {results_}, seed);
}

}  // namespace parlour
