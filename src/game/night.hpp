// A games night for two to six: all meet all at each game, or play a knockout where that would take too long.
#pragma once

#include <set>

#include "game/games.hpp"

namespace parlour {

inline constexpr std::size_t kMostAtANight = 6;

/// Every game at its usual size, the shortest first.
[[nodiscard]] std::vector<Night::Event> usual_programme();

/// The night that best fills `length`. There are two to six players, and at least one event.
[[nodiscard]] Night plan_night(std::vector<Player> players, std::vector<Night::Event> programme,
                               std::chrono::minutes length);

/// One game of a night. Players are known by their places in `Night::players`.
struct Fixture {
  enum class Stage : std::uint8_t { AllMeetAll, Seeding, Knockout, Final, PlayOff };

  Night::Event event;
  Stage stage;
  std::vector<std::size_t> seats;
  Night::Scores scores{};  ///< Empty until it is over.

  /// The one player with the best score.
  [[nodiscard]] std::optional<std::size_t> winner() const;
};

/// How a night stands, and what comes next.
class NightStanding {
 public:
  /// Before the first game, or after those that it lists.
  explicit NightStanding(Night night);
  /// `game` is the night's latest, over or not.
  explicit NightStanding(const Record& game);

  [[nodiscard]] const Night& night() const { return night_; }
  [[nodiscard]] const std::vector<Fixture>& played() const { return played_; }
  /// The game in progress, or else the one to come; none once the night is over.
  [[nodiscard]] const std::optional<Fixture>& due() const { return due_; }
  /// That game and those after it, if none is drawn and the last few settle the night.
  [[nodiscard]] std::vector<Fixture> to_come() const;
  /// About how long those will take.
  [[nodiscard]] std::chrono::minutes time_to_come() const;
  /// The game that is due, ready to play.
  [[nodiscard]] Record next_game(Seed seed) const;

  /// A point for each player beaten, and a half for each held. In a knockout or a play-off, one for each round.
  [[nodiscard]] int half_points(std::size_t player) const { return half_points_[player]; }
  /// Such as "2½".
  [[nodiscard]] std::string points(std::size_t player) const;
  /// Counted from 1. Equal points share a place.
  [[nodiscard]] int place(std::size_t player) const;
  /// Whether they have lost in a knockout or a play-off.
  [[nodiscard]] bool is_out(std::size_t player) const { return out_.contains(player); }
  /// The players, best first.
  [[nodiscard]] std::vector<std::size_t> order() const;
  /// The one player with the most points.
  [[nodiscard]] std::optional<std::size_t> leader() const;

 private:
  Night night_;  ///< With the scores of every game that is over.
  std::vector<Fixture> played_;
  std::optional<Fixture> due_;
  std::vector<int> half_points_;
  std::set<std::size_t> out_;
};

}  // namespace parlour
