#include "play/ladder.hpp"

#include <algorithm>
#include <map>

#include "play/archive_entry.hpp"

namespace parlour::play {

const Opponent& opponent_at(Level level) {
  static constexpr std::array<Opponent, kStrongest.value> kOpponents{
      {{msg("Mouse"), msg("Plays on a whim, with no plan at all."), "emblems/mouse"},
       {msg("Sparrow"), msg("Pecks at whatever looks good now."), "emblems/sparrow"},
       {msg("Hare"), msg("Hasty: sees a threat, but not a trap."), "emblems/hare"},
       {msg("Cat"), msg("Pounces on a slip, and sometimes dozes."), "emblems/cat"},
       {msg("Fox"), msg("Looks a few moves ahead."), "emblems/fox"},
       {msg("Heron"), msg("Patient, and seldom caught out."), "emblems/heron"},
       {msg("Owl"), msg("Sees far, and gives little away."), "emblems/owl"},
       {msg("Dragon"), msg("The engine at its full strength."), "emblems/dragon"}}};
  return kOpponents.at(static_cast<std::size_t>(level.value - 1));
}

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
  std::map<std::string_view, std::size_t> places;
  std::for_each(bouts.rbegin(), bouts.rend(), [&](const store::Bout& bout) {
    if (places.try_emplace(bout.player, careers.size()).second) careers.emplace_back(game, bout.player);
  });
  for (const store::Bout& bout : bouts) careers[places.at(bout.player)].add(bout);
  return careers;
}

Career career_of(const GameId& game, std::span<const Career> careers, std::string_view player) {
  const std::string name(player.empty() ? kUnnamedPlayer : player);
  const auto found = std::ranges::find(careers, name, &Career::player);
  return found == careers.end() ? Career(game, name) : *found;
}

store::Bout bout_of(const store::Entry& entry, Seat seat) {
  const Record& record = entry.record;
  const auto* const computer = std::get_if<Computer>(&record.players[index(other(seat))].control);
  return {.player = entry.seats[index(seat)].name,
          .result = entry.seats[index(seat)].result.value(),
          .against = computer ? std::optional(computer->level) : std::nullopt,
          .assisted = record.assistance != Assistance{},
          .played_out = !record.forfeit && !record.options.has("position"),
          .moves = static_cast<int>(record.moves.size())};
}

}  // namespace parlour::play
