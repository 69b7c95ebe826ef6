// What the coach says of a position and of a move, in terms that are the same for every game.
#pragma once

#include <array>
#include <vector>

#include "base/options.hpp"
#include "engine/coach/reason.hpp"

namespace parlour {

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<Named<Verdict>, 5> kVerdicts{{{"best", Verdict::Best},
                                                          {"good", Verdict::Good},
                                                          {"inaccuracy", Verdict::Inaccuracy},
                                                          {"mistake", Verdict::Mistake},
                                                          {"blunder", Verdict::Blunder}}};

/// For a move that is not the best and gives away this share of the game's point.
[[nodiscard]] constexpr Verdict verdict_for(double chances_lost) {
  if (chances_lost < 0.06) return Verdict::Good;
  if (chances_lost < 0.12) return Verdict::Inaccuracy;
  return chances_lost < 0.25 ? Verdict::Mistake : Verdict::Blunder;
}

/// The values are stored.
enum class Phase : std::uint8_t { Opening, Middle, End };
inline constexpr std::size_t kPhases = 3;

/// A move and what it is worth to the side that makes it.
struct Advice {
  std::vector<Move> line;  ///< The move, then the play that is expected: to the end of the game, if it is proved.
  double score = 0;        ///< In the engine's own unit.
  bool proved = false;
  double chances = 0.5;  ///< The share of the game's point to expect: a win is 1 and a draw a half.
  Phrase label{};        ///< Short enough for a cell: "+4", "62%", "Win".
  Phrase outlook{};      ///< For a sentence: "a proved win by 4", "about 3 discs behind".

  [[nodiscard]] Move move() const { return line.front(); }
  [[nodiscard]] bool wins() const { return proved && chances == 1; }
  [[nodiscard]] bool loses() const { return proved && chances == 0; }
  bool operator==(const Advice&) const = default;
};

struct Hint {
  std::vector<Advice> moves;  ///< Best first. Only the first line is followed to its end.
  Phrase why{};               ///< One sentence on the best, which follows its name: "takes a corner".
};

struct Judgement {
  Advice best;
  Advice played;
  double loss = 0;  ///< What the move gave away, in the game's own unit.
  Verdict verdict = Verdict::Best;
  std::optional<Reason> reason{};
  Phrase cost{};                     ///< The loss in words, such as "costs 10 discs".
  std::optional<double> accuracy{};  ///< From 0 to 100. None where no move could have done better or worse.
  Phase phase = Phase::Opening;

  [[nodiscard]] double chances_lost() const {
    return best.chances > played.chances ? best.chances - played.chances : 0;
  }
  [[nodiscard]] bool is_error() const { return verdict > Verdict::Good; }
  bool operator==(const Judgement&) const = default;
};

}  // namespace parlour
