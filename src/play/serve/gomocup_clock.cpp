#include "play/serve/gomocup_clock.hpp"

#include <algorithm>

#include "play/serve/server.hpp"

namespace parlour::play::serving {

void GomocupClock::spend(Milliseconds time) {
  if (left) *left -= time;
}

std::optional<GomocupClock::Milliseconds> GomocupClock::budget(std::optional<Milliseconds> own) const {
  constexpr int kMovesToPlanFor = 20;
  constexpr Milliseconds kUsualTurn{1000};
  if (!turn && !left) return own;
  Milliseconds time = turn ? safely_within(*turn) : own.value_or(kUsualTurn);
  if (left) time = std::min(time, safely_within(*left / kMovesToPlanFor));
  return std::min(time, own.value_or(time));
}

}  // namespace parlour::play::serving
