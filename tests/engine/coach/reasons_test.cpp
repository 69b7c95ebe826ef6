// The tutors' reasons, given lines that are written out here, so that no test depends on an engine's taste.
#include "engine/gomoku/tutor.hpp"
#include "engine/othello/tutor.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour {
namespace {

template <class P>
Advice line_of(const P& position, std::string_view moves, double score = 0, double chances = 0.5) {
  Advice advice{{}, score, chances != 0.5, chances};
  for (const std::string& move : split_moves(moves)) advice.line.push_back(test::move_named(position, move));
  return advice;
}

std::string othello_reason(const std::string& board, std::string_view played, std::string_view best) {
  const auto position = test::position_after<othello::Position>("", {{"position", board}});
  return othello::DiscTutor::blame(position, {line_of(position, best), line_of(position, played)}).english();
}

/// For a move that is proved to lose, where the best does not.
std::string gomoku_reason(std::string_view moves, std::string_view played, const std::string& rules = "freestyle") {
  const auto position = test::position_after<gomoku::Position>(moves, {{"rules", rules}});
  return gomoku::StoneTutor::blame(position, {line_of(position, "h8"), line_of(position, played, -9990, 0)}).english();
}

}  // namespace

TEST_CASE("a corner is given up only if the better move would have kept it", "[coach]") {
  const std::string board = "------ ------ --OX-- --OO-- ----X- ------ X";
  CHECK(othello_reason(board, "b2 e3 e4 a1", "b3 c2") == "It gives up the corner a1.");
  CHECK(othello_reason(board, "b2 e3 e4 a1", "b3 c2 b1 a1").find("corner") == std::string::npos);
}

TEST_CASE("moving first into a pair of cells loses the last move there", "[coach]") {
  // Black may play a1 or b1, which White answers with the other; or f6, after which White must go in first.
  const std::string board = "--OXXX OOOXXX XXXXXX XXXXXX XXXXOO XXXXO- X";
  const std::string both_can_answer = "--XXXO OXOXXX XOXXXX OOXXXX XXXXOO XXXXO- X";
  CHECK(othello_reason(both_can_answer, "a1", "f6") == "It loses the last move in that region.");
  CHECK(othello_reason(board, "a1", "f6").empty());  // Here White cannot answer.
}

TEST_CASE("Gomoku's threats are named from the stones", "[coach]") {
  CHECK(gomoku_reason("g8 g9 i8 i9 j8", "a1 h8") == "It left an open three unanswered.");
  CHECK(gomoku_reason("e8 d8 f8 a1 g8 a15 h9 o1 h10", "o15 h8") == "It allowed a four-three, at h8.");
  CHECK(gomoku_reason("f8 a1 g8 a15 h9 o1 h10", "o15 h8") == "It allowed two open threes at once, at h8.");
  // With that three shut at one end, a four is all that the stone makes.
  CHECK(gomoku_reason("e8 d8 f8 h11 g8 a15 h9 o1 h10", "o15 h8").empty());
  // A three that could only become six is none.
  CHECK(gomoku_reason("g8 g9 i8 i9 j8 a15 e8", "a1 b2", "standard").empty());
}

TEST_CASE("a forced win that was missed is counted in the winner's moves", "[coach]") {
  const auto position = test::position_after<gomoku::Position>("h8 a1 i8 a15 j8 o1");
  CHECK(gomoku::StoneTutor::blame(position, {line_of(position, "g8 f8 k8", 9997, 1), line_of(position, "o15")})
            .english() == "It missed a forced win in 2 moves.");
}

}  // namespace parlour
