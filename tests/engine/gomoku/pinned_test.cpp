#include "base/random.hpp"
#include "engine/gomoku/engine.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::gomoku {
namespace {

std::uint64_t nodes_at_depth_9(const std::string& rules, std::string_view moves) {
  const auto position = test::position_after<Position>(moves, {{"rules", rules}});
  // The seed that `parlour-cli best --seed 1` uses.
  return Engine().search(position, {.depth = 9, .seed = derived(Seed{1}, position.grid().stones())}).nodes;
}

// These counts are the engine's own: they say that its play is the same, not that it is right. Change them only
// together with the weights or the search, and only when a match says so.
TEST_CASE("a search of fixed depth visits the pinned number of nodes", "[gomoku]") {
  CHECK(nodes_at_depth_9("freestyle", "c3 d5 f4 e6 f7") == 5426);
  CHECK(nodes_at_depth_9("standard", "m12 l10 j11 k9 j8") == 4467);
  CHECK(nodes_at_depth_9("renju", "h8 i9 f6 g9 h9 h10") == 3293);
  CHECK(nodes_at_depth_9("caro", "h8 i9 j8 i8 i7 k9") == 5340);
}

}  // namespace
}  // namespace parlour::gomoku
