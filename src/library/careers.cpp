#include "library/careers.hpp"

#include <algorithm>
#include <cmath>

#include "game/games.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

double score_of(store::Result result) { return static_cast<int>(result) / 2.0; }

bool is_member(const Player& player) { return std::holds_alternative<Member>(player.role); }

/// Far enough for a player to see that it is lost: half of Othello, and elsewhere nearly enough for a line.
bool is_late(const store::Bout& bout) {
  constexpr int kNearlyAFive = 8;
  const int half = bout.size * bout.size / 2;
  return bout.moves >= (bout.game.name == "othello" ? half - 2 : std::min(half, kNearlyAFive));
}

Career career_at(Library& library, const Record& record, Seat seat, const LastGame* last) {
  const Player& player = record.players[index(seat)];
  std::vector<store::Bout> bouts = bouts_of(library, player, last ? std::optional(last->key) : std::nullopt);
  for (const Seat then : {Seat::One, Seat::Two}) {
    const auto bout = last ? store::bout_of(last->record, then, stamp_now()) : std::nullopt;
    if (bout && last->record.players[index(then)] == player) bouts.push_back(*bout);
  }
  return career_from(record.game, player, bouts);
}

}  // namespace

void Career::add(const store::Bout& bout) {
  if (bout.handicap > 0 || bout.rival == player_) return;
  if (bout.result) climb(bout);
  if (bout.set_up) return;
  if (bout.result) rate(bout);
  follow(bout);
}

void Career::climb(const store::Bout& bout) {
  const bool won = bout.result == store::Result::Won;
  const bool drawn = bout.result == store::Result::Drawn;
  streak_ = won ? streak_ + 1 : 0;
  longest_streak_ = std::max(longest_streak_, streak_);
  if (won && bout.played_out && !bout.set_up) quickest_win_ = std::min(bout.moves, quickest_win_.value_or(bout.moves));
  const Character* const rival = bout.rival.character();
  if (!rival || rival->fair) return;
  const auto rung = static_cast<std::size_t>(rival->level.value - 1);
  ++(won ? tallies_[rung].won : drawn ? tallies_[rung].drawn : tallies_[rung].lost);
  const bool held = drawn && rival->level == kStrongest && find_game(game_).info->strongest_never_loses;
  if ((won || held) && !bout.assisted) stars_.set(rung);
}

void Career::rate(const store::Bout& bout) {
  constexpr int kMeasuredDeviation = 50;
  const Character* const computer = bout.rival.character();
  if (bout.assisted || !is_member(player_) || (!computer && !bout.rival_rating && !is_member(bout.rival))) return;
  const Rating rival = computer ? Rating{rating_of(game_, computer->strength()), kMeasuredDeviation}
                                : bout.rival_rating.value_or(kNewcomer);
  const Glicko::Game game{static_cast<double>(rival.value), static_cast<double>(rival.deviation),
                          score_of(*bout.result)};
  glicko_ = glicko_.after({&game, 1});
  glicko_.rating = std::max<double>(glicko_.rating, kLowestRating);
  glicko_.deviation = std::min<double>(glicko_.deviation, kNewcomer.deviation);
  history_.push_back({bout.stamp, rating_to_meet().value});
}

void Career::follow(const store::Bout& bout) {
  const Character* const computer = bout.rival.character();
  if (!computer || !(bout.result || bout.assisted || is_late(bout))) return;
  fair_.add(computer->strength(), bout.result && !bout.assisted ? score_of(*bout.result) : 0);
}

std::optional<int> Career::rating() const {
  return history_.empty() ? std::nullopt : std::optional(history_.back().rating);
}

bool Career::provisional() const {
  constexpr double kSettled = 130;
  return glicko_.deviation > kSettled;
}

Rating Career::rating_to_meet() const {
  return {static_cast<int>(std::lround(glicko_.rating)), static_cast<int>(std::lround(glicko_.deviation))};
}

std::optional<Level> Career::next_opponent() const {
  Level above = kStrongest;
  while (above > kWeakest && !has_star(above) && !has_star({above.value - 1})) --above.value;
  if (!has_star(above)) return above;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    if (!has_star(level)) return level;
  }
  return std::nullopt;
}

Career career_from(const GameId& game, const Player& player, std::span<const store::Bout> bouts) {
  Career career(game, store::identity(player));
  for (const store::Bout& bout : bouts) {
    if (bout.game == game) career.add(bout);
  }
  return career;
}

std::vector<Career> careers_from(const Player& player, std::span<const store::Bout> bouts) {
  std::vector<Career> careers;
  for (const Game& game : games()) {
    if (game.seating == Seating::Duel) careers.push_back(career_from(game.info->id, player, bouts));
  }
  return careers;
}

std::vector<store::Bout> bouts_of(Library& library, const Player& player, std::optional<GameKey> except) {
  return library.vault().read([&](store::Database& database) {
    return store::bouts(database, player, except ? library.number_of(*except) : std::nullopt);
  });
}

Record matched(Library& library, Record record, const LastGame* last) {
  if (find_game(record.game).seating != Seating::Duel) return record;
  const bool rated = record.from_start && !record.begun() && std::ranges::all_of(record.players, is_member);
  for (const Seat seat : {Seat::One, Seat::Two}) {
    if (rated) record.ratings[index(seat)] = career_at(library, record, seat, last).rating_to_meet();
    if (record.players[index(seat)].role != Role(kFairMatch)) continue;
    const Player& rival = record.players[index(other(seat))];
    record.players[index(seat)].role =
        Character::fair_at(rival.character() ? rival.character()->strength()
                                             : career_at(library, record, other(seat), last).fair_strength());
  }
  return record;
}

}  // namespace parlour
