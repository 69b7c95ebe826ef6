#include "protocols/outside/client.hpp"

#include <algorithm>

namespace parlour::outside {

std::vector<Move> moves_of(const BoardGame& game) {
  std::vector<Move> moves(game.plies().size());
  std::ranges::transform(game.plies(), moves.begin(), &BoardGame::Ply::move);
  return moves;
}

bool begins_with(std::span<const Move> moves, std::span<const Move> start) {
  return start.size() <= moves.size() && std::ranges::equal(start, moves.first(start.size()));
}

std::chrono::milliseconds allowance(const BoardGame& game, const SearchLimits& limits, Patience patience) {
  if (const auto clock = clock_to_move(game)) return clock->left + patience.move.value_or(kGrace);
  constexpr std::chrono::milliseconds kBeyondItsTime{10'000};
  constexpr std::chrono::milliseconds kWithNoTime{30'000};
  return limits.time ? *limits.time + patience.move.value_or(kBeyondItsTime) : patience.move.value_or(kWithNoTime);
}

}  // namespace parlour::outside
