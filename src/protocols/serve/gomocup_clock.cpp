#include "protocols/serve/gomocup_clock.hpp"

#include <algorithm>

#include "protocols/serve/server.hpp"

namespace parlour::serving {

void GomocupClock::start_game() {
  left.reset();
  spent = {};
}

void GomocupClock::spend(Milliseconds time) {
  spent += time;
  if (left) *left -= time;
}

std::optional<GomocupClock::Milliseconds> GomocupClock::budget(std::optional<Milliseconds> own) const {
  constexpr int kMovesToPlanFor = 20;
  constexpr Milliseconds kUsualTurn{1000};
  std::optional<Milliseconds> remaining = left;
  if (!remaining && match && match->count() > 0) remaining = *match - spent;
  if (!turn && !remaining) return own;
  Milliseconds time = turn ? safely_within(*turn) : own.value_or(kUsualTurn);
  if (remaining) time = std::min(time, safely_within(*remaining / kMovesToPlanFor));
  return std::min(time, own.value_or(time));
}

}  // namespace parlour::serving
