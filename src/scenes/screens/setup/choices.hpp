// What the setup asks about a game, what has been answered, and the game that the answers make.
#pragma once

#include <vector>

#include "game/games.hpp"
#include "library/careers.hpp"
#include "scenes/parts/form.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class Choices {
 public:
  static constexpr std::size_t kMostSeats = 4;

  /// The playing member's last choices. Whatever is no longer allowed falls back to the default. `career` is
  /// theirs, where it has been read already.
  Choices(Library& library, const GameId& game, const Career* career = nullptr);

  /// Takes over the setup, seats and clocks of a game.
  void follow(const Record& record);

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] bool is_duel() const { return game_->seating == Seating::Duel; }
  /// In a duel, the player and then their opponent, whoever moves first.
  [[nodiscard]] const std::vector<Player>& players() const { return players_; }
  /// If they have the other place in the duel, the two change places.
  void seat(std::size_t place, const Player& player);
  /// At a table against the house. There is always one player, and never more than kMostSeats.
  void toggle(const Player& player);

  /// Only those that apply, given the players and the other answers.
  [[nodiscard]] std::vector<Question> questions() const;
  /// An earlier answer that this one rules out goes back to its default.
  void choose(std::string_view question, std::string_view value);
  /// By place, as `players`.
  [[nodiscard]] std::array<std::optional<TimeControl>, 2>& clocks() { return clocks_; }

  [[nodiscard]] Options game_options() const;
  /// With no seed and no moves.
  [[nodiscard]] Record record() const;
  /// Remembers the choices, and starts their game.
  void start(House& house) const;

 private:
  [[nodiscard]] Player remembered_person(const Options& last, std::size_t place) const;
  [[nodiscard]] Options to_remember() const;

  Library* library_;
  const Game* game_;
  std::vector<Player> players_;
  std::array<std::optional<TimeControl>, 2> clocks_;
  Options answers_;
  Level next_up_;  ///< On the first player's ladder.
};

}  // namespace parlour::scenes
