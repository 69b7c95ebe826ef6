#include "library/careers.hpp"

#include <algorithm>
#include <map>

#include "game/games.hpp"

namespace parlour {

void Career::add(const store::Bout& bout) {
  const bool won = bout.result == store::Result::Won;
  streak_ = won ? streak_ + 1 : 0;
  longest_streak_ = std::max(longest_streak_, streak_);
  if (won && bout.played_out) quickest_win_ = std::min(bout.moves, quickest_win_.value_or(bout.moves));
  if (!bout.against) return;
  has_met_the_computer_ = true;
  const bool held =
      bout.result == store::Result::Drawn && bout.against == kStrongest && find_game(game_).info->strongest_never_loses;
  if ((won || held) && !bout.assisted) stars_.set(static_cast<std::size_t>(bout.against->value - 1));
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

std::vector<Career> careers_from(const GameId& game, std::span<const store::Bout> bouts) {
  std::vector<Career> careers;
  std::map<Player, std::size_t> places;
  std::for_each(bouts.rbegin(), bouts.rend(), [&](const store::Bout& bout) {
    if (places.try_emplace(bout.player, careers.size()).second) careers.emplace_back(game, bout.player);
  });
  for (const store::Bout& bout : bouts) careers[places.at(bout.player)].add(bout);
  return careers;
}

Career career_of(const GameId& game, std::span<const Career> careers, const Player& player) {
  const auto found = std::ranges::find(careers, store::identity(player), &Career::player);
  return found == careers.end() ? Career(game, player) : *found;
}

store::Bout bout_of(const Record& record, Seat seat) {
  const Character* const computer = record.players[index(other(seat))].character();
  return {.player = store::identity(record.players[index(seat)]),
          .result = store::result_at(record, index(seat)).value(),
          .against = computer ? std::optional(computer->level) : std::nullopt,
          .assisted = record.assistance != Assistance{},
          .played_out = record.ending->by_the_rules() && !record.options.has("position"),
          .moves = static_cast<int>(record.moves.size()) - store::count_unplaced(record.moves.line())};
}

}  // namespace parlour
