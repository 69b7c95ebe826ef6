#include "engine/tictactoe/engine.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::tictactoe {
namespace {

/// A plain minimax: 1 if the side to move wins, -1 if it loses.
int plain_value(const Position& position) {
  if (const auto outcome = position.outcome()) return outcome->winner ? -1 : 0;
  int best = -1;
  for (const Move move : position.legal_moves()) {
    Position next = position;
    next.play(move);
    best = std::max(best, -plain_value(next));
    if (best == 1) break;
  }
  return best;
}

void collect(const Position& position, std::map<std::string, Position>& all) {
  if (!all.emplace(to_text(diagram_of(position)), position).second) return;
  for (const Move move : position.legal_moves()) {
    Position next = position;
    next.play(move);
    collect(next, all);
  }
}

}  // namespace

TEST_CASE("in all of tic-tac-toe each level errs less than the one below, and level 8 never", "[tictactoe][slow]") {
  std::map<std::string, Position> all;
  collect(Position({}), all);
  REQUIRE(all.size() == 5478);
  Random seeds(Seed{1});
  std::array<int, 8> errors{};
  for (const auto& [board, position] : all) {
    const int value = plain_value(position);
    INFO(board.c_str());
    REQUIRE(Engine().solve(position, {}).proof == (value > 0 ? Proof::Win : value < 0 ? Proof::Loss : Proof::Draw));
    for (Level level = kWeakest; level <= kStrongest && !position.outcome(); ++level.value) {
      Position next = position;
      next.play(Engine().search(position, {.level = level, .seed = Seed{seeds.next()}}).move);
      if (-plain_value(next) < value) ++errors[level.value - 1];
    }
  }
  CAPTURE(errors);
  CHECK(std::ranges::adjacent_find(errors, std::less_equal{}) == errors.end());
  CHECK(errors.back() == 0);
}

}  // namespace parlour::tictactoe
