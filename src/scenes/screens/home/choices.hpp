// What the setup scene asks about a game, what has been answered, and the game that the answers make.
#pragma once

#include <vector>

#include "game/games.hpp"
#include "scenes/parts/form.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

inline constexpr std::size_t kMostSeats = 4;

class Choices {
 public:
  /// Whatever in `remembered` is no longer allowed falls back to the default.
  Choices(const Game& game, const Options& remembered);

  /// Takes over the setup, seats and clock of a game, as far as the questions can say them.
  void follow(const Record& record);

  [[nodiscard]] const Game& game() const { return *game_; }
  /// Only those that apply, given the other answers.
  [[nodiscard]] std::vector<Question> questions() const;
  void choose(std::string_view question, std::string_view value) { answers_.set(question, value); }

  [[nodiscard]] bool is_duel() const { return game_->seating == Seating::Duel; }
  [[nodiscard]] bool against_computer() const;
  [[nodiscard]] Level level() const;
  /// How many people there are to name.
  [[nodiscard]] std::size_t humans() const;
  [[nodiscard]] std::string name(std::size_t human) const;
  void set_name(std::size_t human, std::string_view name);

  [[nodiscard]] Options game_options() const;
  /// With no seed and no moves.
  [[nodiscard]] Record record() const;
  [[nodiscard]] const Options& answers() const { return answers_; }

 private:
  [[nodiscard]] std::vector<Question> seating_questions() const;

  const Game* game_;
  Options answers_;
};

/// Remembers the choices, and starts their game.
void start_as_chosen(House& house, const Choices& choices);

}  // namespace parlour::scenes
