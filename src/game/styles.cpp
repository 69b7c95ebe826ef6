#include "game/styles.hpp"

#include <array>

#include "game/characters.hpp"

namespace parlour {

Phrase style_of(const GameId& game, Level level) {
  using Lines = std::array<Message, kStrongest.value>;
  static constexpr Lines kOthello{
      msg("Nibbles one disc at a time, with no plan."),  msg("Greedy: pecks up as many discs as it can."),
      msg("Hasty, and bounds along the diagonals."),     msg("Greedy for the edges, and pounces on a slip."),
      msg("Sly: leaves you as few moves as it can."),    msg("Patient: waits in the middle of the board."),
      msg("Sees far, and turns several lines at once."), msg("Breathes fire in straight lines, and misses nothing.")};
  static constexpr Lines kGomoku{
      msg("Hides right beside your stone, with no plan."), msg("Pecks around your last stone."),
      msg("Hasty, and leaps away from its own stones."),   msg("Fond of early fours, and pounces on a slip."),
      msg("Sly: sets one open three after another."),      msg("Patient: blocks your lines before they grow."),
      msg("Sees far, and builds on the diagonals."),       msg("Coils tightly round your stones, and misses nothing.")};
  if (game.name != "othello" && game.name != "gomoku") return opponent_at(level).style;
  return (game.name == "othello" ? kOthello : kGomoku).at(static_cast<std::size_t>(level.value - 1));
}

}  // namespace parlour
