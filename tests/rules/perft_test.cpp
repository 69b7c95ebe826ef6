#include "rules/othello/position.hpp"
#include "rules/tictactoe/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/reference.hpp"

namespace parlour {

TEST_CASE("perft equals the published counts for every Othello size and tic-tac-toe") {
  for (const auto& row : test::reference_rows("perft.tsv")) {
    CAPTURE(row);
    const Options options{{"size", row[1]}};
    const int depth = std::stoi(row[2]);
    const std::uint64_t nodes = row[0] == "othello"
                                    ? perft(test::position_after<othello::Position>("", options), depth)
                                    : perft(test::position_after<tictactoe::Position>("", options), depth);
    CHECK(nodes == std::stoull(row[3]));
  }
}

TEST_CASE("tic-tac-toe has 255,168 games") { CHECK(perft(test::position_after<tictactoe::Position>(""), 9) == 255168); }

}  // namespace parlour
