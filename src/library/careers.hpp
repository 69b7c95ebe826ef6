// How far each player has come on the ladder. Careers are worked out from the stored games.
#pragma once

#include <bitset>

#include "base/phrase.hpp"
#include "game/characters.hpp"
#include "store/entry.hpp"

namespace parlour {

/// One player's finished games of one kind.
class Career {
 public:
  Career(GameId game, Player player) : game_(std::move(game)), player_(std::move(player)) {}

  /// Counts a game that was finished after those before it.
  void add(const store::Bout& bout);

  [[nodiscard]] const Player& player() const { return player_; }
  [[nodiscard]] bool has_star(Level level) const { return stars_[static_cast<std::size_t>(level.value - 1)]; }
  [[nodiscard]] int stars() const { return static_cast<int>(stars_.count()); }
  /// The opponent above the strongest one beaten; after the last of them, the weakest whose star is still to earn.
  [[nodiscard]] std::optional<Level> next_opponent() const;
  [[nodiscard]] bool has_met_the_computer() const { return has_met_the_computer_; }
  /// Wins in a row, now and at best.
  [[nodiscard]] int streak() const { return streak_; }
  [[nodiscard]] int longest_streak() const { return longest_streak_; }
  /// In moves of both sides, of the games that were played out.
  [[nodiscard]] std::optional<int> quickest_win() const { return quickest_win_; }

 private:
  GameId game_;
  Player player_;
  std::bitset<kStrongest.value> stars_;
  bool has_met_the_computer_ = false;
  int streak_ = 0;
  int longest_streak_ = 0;
  std::optional<int> quickest_win_;
};

/// One for each player in `bouts`, which are oldest first. Whoever played last comes first.
[[nodiscard]] std::vector<Career> careers_from(const GameId& game, std::span<const store::Bout> bouts);

/// The career of that player, which is a blank one if `careers` lacks it.
[[nodiscard]] Career career_of(const GameId& game, std::span<const Career> careers, const Player& player);

/// What a finished game adds to the career of the player at `seat`.
[[nodiscard]] store::Bout bout_of(const Record& record, Seat seat);

}  // namespace parlour
