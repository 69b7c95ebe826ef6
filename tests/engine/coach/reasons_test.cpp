// The tutors' reasons, given lines that are written out here, so that no test depends on an engine's taste.
#include "engine/gomoku/tutor.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour {
namespace {

/// A line that ends the game counts as proved.
template <class P>
Course<P> course_of(const P& position, std::string_view moves) {
  std::vector<Move> line;
  for (const std::string& move : split_moves(moves)) line.push_back(test::move_named(position, move));
  return {position, line, true};
}

std::string gomoku_reason(std::string_view moves, std::string_view played, std::string_view better = "h8",
                          const std::string& rules = "freestyle") {
  const auto position = test::position_after<gomoku::Position>(moves, {{"rules", rules}});
  const auto reason = gomoku::StoneTutor::blame({course_of(position, played), course_of(position, better)});
  return reason ? reason->sentence.english() : "";
}

}  // namespace

TEST_CASE("Gomoku's threats are named from the stones", "[coach]") {
  CHECK(gomoku_reason("g8 g9 i8 i9 j8", "a1 h8") == "It left an open three unanswered.");
  CHECK(gomoku_reason("e8 d8 f8 a1 g8 a15 h9 o1 h10", "o15 h8 i8 h7 h6 h11") == "It allowed a four-three, at h8.");
  CHECK(gomoku_reason("f8 a1 g8 a15 h9 o1 h10", "o15 h8 i8 h7 h6 h11") == "It allowed two open threes at once, at h8.");
  // A three that could only become six is none.
  CHECK(gomoku_reason("g8 g9 i8 i9 j8 a15 e8", "k10 b2", "h8", "standard").find("three") == std::string::npos);
}

TEST_CASE("a forced win that was missed is counted in the winner's moves", "[coach]") {
  CHECK(gomoku_reason("h8 a1 i8 a15 j8 o1", "o15", "g8 f8 k8") ==
        "There was a win in 2 moves, by one four after another.");
}

}  // namespace parlour
