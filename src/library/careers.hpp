// How far each player has come at each board game: stars, streaks and a rating. All is worked out from the stored
// games.
#pragma once

#include <bitset>

#include "game/characters.hpp"
#include "game/glicko.hpp"
#include "game/ratings.hpp"
#include "store/entry.hpp"

namespace parlour {

class Library;
enum class GameKey : std::uint64_t;

struct RatingPoint {
  Stamp when;
  int rating;
};

/// One player's games of one kind.
class Career {
 public:
  /// Where a rating starts from.
  static constexpr Rating kNewcomer{600, 350};

  Career(GameId game, Player player) : game_(std::move(game)), player_(std::move(player)), fair_(game_) {}

  /// Counts a game that came after those before it.
  void add(const store::Bout& bout);

  [[nodiscard]] const GameId& game() const { return game_; }
  [[nodiscard]] const Player& player() const { return player_; }
  [[nodiscard]] bool has_star(Level level) const { return stars_[static_cast<std::size_t>(level.value - 1)]; }
  [[nodiscard]] int stars() const { return static_cast<int>(stars_.count()); }
  /// The opponent above the strongest one beaten; after the last of them, the weakest whose star is still to earn.
  [[nodiscard]] std::optional<Level> next_opponent() const;
  /// Finished games against that character, with or without help.
  [[nodiscard]] store::Tally against(Level level) const { return tallies_[static_cast<std::size_t>(level.value - 1)]; }
  /// Wins in a row, now and at best.
  [[nodiscard]] int streak() const { return streak_; }
  [[nodiscard]] int longest_streak() const { return longest_streak_; }
  /// In moves of both sides, of the games that were played out.
  [[nodiscard]] std::optional<int> quickest_win() const { return quickest_win_; }

  /// None before the first rated game, and for anyone but a member of the household.
  [[nodiscard]] std::optional<int> rating() const;
  /// Whether it rests on so few games that it may still be far out.
  [[nodiscard]] bool provisional() const;
  /// As an opponent meets it: a newcomer's, if there is none yet.
  [[nodiscard]] Rating rating_to_meet() const;
  /// The rating after each rated game, oldest first.
  [[nodiscard]] const std::vector<RatingPoint>& history() const { return history_; }
  /// That of the next fair match.
  [[nodiscard]] Strength fair_strength() const { return fair_.strength(); }

 private:
  void climb(const store::Bout& bout);
  void rate(const store::Bout& bout);
  void follow(const store::Bout& bout);

  GameId game_;
  Player player_;
  std::bitset<kStrongest.value> stars_;
  std::array<store::Tally, kStrongest.value> tallies_{};
  int streak_ = 0;
  int longest_streak_ = 0;
  std::optional<int> quickest_win_;
  Glicko glicko_{kNewcomer.value, kNewcomer.deviation};
  std::vector<RatingPoint> history_;
  FairMatch fair_;
};

/// One for each board game, in the order of `games()`. The bouts are the player's, oldest first.
[[nodiscard]] std::vector<Career> careers_from(const Player& player, std::span<const store::Bout> bouts);
[[nodiscard]] Career career_from(const GameId& game, const Player& player, std::span<const store::Bout> bouts);

/// The game of `except` is left out, whether or not it is written yet.
[[nodiscard]] std::vector<store::Bout> bouts_of(Library& library, const Player& player,
                                                std::optional<GameKey> except = {});

[[nodiscard]] inline std::vector<Career> careers_of(Library& library, const Player& player) {
  return careers_from(player, bouts_of(library, player));
}
[[nodiscard]] inline Career career_of(Library& library, const GameId& game, const Player& player) {
  return career_from(game, player, bouts_of(library, player));
}

/// A game that has just been left, and that the database may not have yet.
struct LastGame {
  GameKey key;
  const Record& record;
};

/// The game ready to be played: a fair match gets its strength, and two of the household their ratings.
[[nodiscard]] Record matched(Library& library, Record record, const LastGame* last = nullptr);

}  // namespace parlour
