// A games night: two players meet once at every game, and take turns to go first. A win is a point, a draw a half.
#pragma once

#include "game/games.hpp"

namespace parlour {

/// The shortest game first.
[[nodiscard]] std::vector<GameId> night_programme();

[[nodiscard]] Record open_night(const std::array<Player, 2>& players, Seed seed);

/// How a night stands. Its players are known by their seats in its first game.
class NightStanding {
 public:
  /// `game` is the night's latest, over or not.
  explicit NightStanding(Record game);

  [[nodiscard]] const Record& game() const { return game_; }
  [[nodiscard]] const std::vector<Night::Result>& results() const { return results_; }
  [[nodiscard]] const Player& who(Seat player) const;
  [[nodiscard]] Phrase name(Seat player) const;
  [[nodiscard]] int half_points(Seat player) const;
  /// Such as "2½".
  [[nodiscard]] std::string points(Seat player) const;
  [[nodiscard]] std::optional<Seat> leader() const;

  /// The game in progress, or else the one to come; none once the night is over.
  [[nodiscard]] std::optional<GameId> due() const;
  [[nodiscard]] Seat first_to_move() const { return results_.size() % 2 == 0 ? Seat::One : Seat::Two; }
  /// The game that is due, after one that is over.
  [[nodiscard]] Record next_game(Seed seed) const;

 private:
  /// From a player to their seat in `game_`, and the other way.
  [[nodiscard]] Seat across(Seat seat) const;

  Record game_;
  std::vector<Night::Result> results_;
};

}  // namespace parlour
