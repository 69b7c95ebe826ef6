// A match between two players, and what its score says about their strengths.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocols/mover.hpp"

namespace parlour {

enum class Contender : std::uint8_t { One, Two };
[[nodiscard]] constexpr Contender other(Contender who) {
  return who == Contender::One ? Contender::Two : Contender::One;
}
[[nodiscard]] constexpr std::size_t index(Contender who) { return static_cast<std::size_t>(who); }

struct Entrant {
  std::unique_ptr<Mover> player;
  /// It loses on time with a move that takes longer. An outside engine needs none: its Patience does the same.
  std::optional<std::chrono::milliseconds> longest_allowed{};
};

struct MatchPlan {
  /// Taken in turn, each for two games with the seats exchanged. A start without moves draws its own opening, if
  /// its options ask for one.
  std::vector<Record> starts;
  int games = 2;
  SearchLimits limits{};  ///< For every move. Each game's seed comes from `limits.seed`.
};

struct MatchGame {
  Record record;
  Contender first;                       ///< Who sat in seat One.
  std::optional<Contender> winner{};     ///< None is a draw.
  std::optional<EngineFault> forfeit{};  ///< Why the loser could not finish.
};

/// How one player used its time and kept to the rules.
struct Conduct {
  int moves = 0;
  std::chrono::nanoseconds total_time{};
  std::chrono::nanoseconds longest_move{};
  int time_losses = 0;
  int fault_losses = 0;
};

/// From the view of Contender::One.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }
  /// The share of the points, from 0 to 1. This and the next two need at least one game.
  [[nodiscard]] double score() const;
  /// The rating lead that predicts the score. A clean sweep counts as a quarter point less, to keep it finite.
  [[nodiscard]] double elo() const;
  /// Half the width of the 95% interval around `elo`.
  [[nodiscard]] double elo_error() const;
};

struct MatchResult {
  Tally tally;
  std::array<Conduct, 2> conduct;
  std::vector<MatchGame> games;
};

/// One start for each line of `text`: `base`, and then that line's moves. Blank lines, and anything after a '#', are
/// skipped. Throws InputError, with the number of a wrong line.
[[nodiscard]] std::vector<Record> read_openings(std::string_view text, const Record& base);

/// A player that fails forfeits that game. The match ends early if it has never made a move, or has forfeited three
/// games running. `after_game` is told of the standing after each game.
[[nodiscard]] MatchResult play_match(const MatchPlan& plan, const std::array<Entrant, 2>& entrants,
                                     const std::function<void(const MatchResult&)>& after_game = {});

}  // namespace parlour
