#include "game/characters.hpp"

#include <array>

namespace parlour {

const Opponent& opponent_at(Level level) {
  static constexpr std::array<Opponent, kStrongest.value> kOpponents{
      {{msg("Mouse"), msg("Plays on a whim, with no plan at all."), "emblems/mouse"},
       {msg("Sparrow"), msg("Pecks at whatever looks good now."), "emblems/sparrow"},
       {msg("Hare"), msg("Hasty: sees a threat, but not a trap."), "emblems/hare"},
       {msg("Cat"), msg("Pounces on a slip, and sometimes dozes."), "emblems/cat"},
       {msg("Fox"), msg("Looks a few moves ahead."), "emblems/fox"},
       {msg("Heron"), msg("Patient, and seldom caught out."), "emblems/heron"},
       {msg("Owl"), msg("Sees far, and gives little away."), "emblems/owl"},
       {msg("Dragon"), msg("The engine at its full strength."), "emblems/dragon"}}};
  return kOpponents.at(static_cast<std::size_t>(level.value - 1));
}

}  // namespace parlour
