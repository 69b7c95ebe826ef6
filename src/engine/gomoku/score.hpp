// The scale on which the engine weighs a position, always for the side to move.
#pragma once

namespace parlour::gomoku {

/// An estimate is the log-odds of winning times kScorePerLogOdds. A proved win is kWin less the plies to the five.
using Score = int;
inline constexpr Score kScorePerLogOdds = 200;
inline constexpr Score kLargestEstimate = 3000;
inline constexpr Score kWin = 10000;
inline constexpr Score kInfinite = kWin + 1;

[[nodiscard]] constexpr Score win_in(int plies) { return kWin - plies; }
[[nodiscard]] constexpr Score loss_in(int plies) { return plies - kWin; }
[[nodiscard]] constexpr bool is_win(Score score) { return score > kWin / 2; }
[[nodiscard]] constexpr bool is_loss(Score score) { return score < -kWin / 2; }
[[nodiscard]] constexpr bool is_proved(Score score) { return is_win(score) || is_loss(score); }

/// `score` as it is seen from `plies` earlier in the game: a win or a loss is that much further off.
[[nodiscard]] constexpr Score delayed(Score score, int plies) {
  if (is_win(score)) return score - plies;
  return is_loss(score) ? score + plies : score;
}

}  // namespace parlour::gomoku
