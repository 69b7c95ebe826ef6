#include "game/night.hpp"

#include <algorithm>

#include "game/seats.hpp"

namespace parlour {
namespace {

Record night_game(const GameId& game, const std::array<std::string, 2>& names, Night night, Seed seed) {
  Record record{.game = game, .players = {{names[0]}, {names[1]}}, .night = std::move(night)};
  if (!find_game(game).has_board()) record.options.set("seats", "2");
  return fresh_game(std::move(record), seed);
}

}  // namespace

std::vector<GameId> night_programme() {
  std::vector<GameId> programme;
  for (const GameEntry& game : games()) programme.insert(programme.begin(), game.info->id);
  return programme;
}

Record open_night(const std::array<std::string, 2>& names, Seed seed) {
  const auto named = [&](std::size_t seat) { return names[seat].empty() ? numbered_player(seat) : names[seat]; };
  return night_game(night_programme().front(), {named(0), named(1)}, {}, seed);
}

NightStanding::NightStanding(Checked game) : game_(std::move(game)), results_(game_.record.night->earlier) {
  if (!game_.over) return;
  results_.push_back({game_.record.game, std::nullopt});
  if (game_.winner) results_.back().winner = across(*game_.winner == 0 ? Seat::One : Seat::Two);
}

Seat NightStanding::across(Seat seat) const { return game_.record.night->earlier.size() % 2 == 0 ? seat : other(seat); }

const std::string& NightStanding::given_name(Seat player) const {
  return game_.record.players[index(across(player))].name;
}

Phrase NightStanding::name(Seat player) const { return seat_name(game_.record, index(across(player))); }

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
  if (!game_.over) return game_.record.game;
  for (const GameId& game : night_programme()) {
    if (std::ranges::find(results_, game, &Night::Result::game) == results_.end()) return game;
  }
  return std::nullopt;
}

Record NightStanding::next_game(Seed seed) const {
  return night_game(*due(), {given_name(first_to_move()), given_name(other(first_to_move()))}, {results_}, seed);
}

}  // namespace parlour
