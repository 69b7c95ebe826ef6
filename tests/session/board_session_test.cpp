#include "session/board_session.hpp"

#include <semaphore>

#include "game/seats.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

constexpr const char* kBlackMustPass = "f5 f6 d3 g5 h5 h4 f7 h6";

Record othello_record(const std::string& moves, Role black = Member{}, Role white = Character{kWeakest}) {
  return {{"othello"}, {}, Seed{1}, split_moves(moves), 0, {{"", std::move(black)}, {"", std::move(white)}}};
}

std::string moves_in(const BoardSession& session) { return joined(session.game().record().moves, " "); }

void play_cell(BoardSession& session, const char* cell) { session.play(*session.position().notation().parse(cell)); }

}  // namespace

TEST_CASE("a forced pass is made at once, and may be written or left out") {
  const std::string full = std::string(kBlackMustPass) + " pass c5";
  CHECK(moves_in(BoardSession(othello_record(full), [] {})) == full);
  CHECK(moves_in(BoardSession(othello_record(std::string(kBlackMustPass) + " c5"), [] {})) == full);
  CHECK(BoardSession(othello_record(kBlackMustPass), [] {}).position().to_move() == Side::Second);
}

TEST_CASE("undo against the computer steps over a pass to the player's last real move") {
  BoardSession session(othello_record(std::string(kBlackMustPass) + " c5"), [] {});
  session.undo();
  CHECK(moves_in(session) == "f5 f6 d3 g5 h5 h4");
  CHECK(session.position().to_move() == Side::First);
  session.redo();
  CHECK(moves_in(session) == std::string(kBlackMustPass) + " pass c5");
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("a human who plays White cannot undo the computer's first move") {
  BoardSession session(othello_record("f5", Character{kWeakest}, Member{}), [] {});
  CHECK_FALSE(session.can_undo());
  session.undo();
  CHECK(moves_in(session) == "f5");
}

TEST_CASE("undo makes a finished game live again") {
  BoardSession session(othello_record("d3 c3 b3 d2 e1 d6 d7 e3 f4"), [] {});
  CHECK((session.game().record().over && session.game().record().winner == 0U));
  session.undo();
  CHECK_FALSE(session.game().record().over);
  CHECK(session.human_to_move());
}

TEST_CASE("a new move after undo replaces the line that was taken back") {
  BoardSession session(othello_record("f5 d6", Member{}, Member{}), [] {});
  session.undo();
  play_cell(session, "a1");
  CHECK(session.can_redo());
  play_cell(session, "f6");
  CHECK(moves_in(session) == "f5 f6");
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("undo leaves a drawn opening alone") {
  Record record = othello_record("", Member{}, Member{});
  record.options.set("opening", "balanced");
  const BoardSession session(fresh_game(record, Seed{5}), [] {});
  CHECK_FALSE(session.game().plies().empty());
  CHECK_FALSE(session.can_undo());
}

TEST_CASE("the computer's answer wakes the window, and undo drops it", "[threads]") {
  std::counting_semaphore<> woken(0);
  BoardSession session(othello_record("f5"), [&] { woken.release(); });
  session.think();
  woken.acquire();
  REQUIRE(session.has_answer());
  session.undo();
  CHECK_FALSE(session.has_answer());
  play_cell(session, "c4");
  session.think();
  woken.acquire();
  CHECK_FALSE(session.position().refusal(session.take_answer()));
}

}  // namespace parlour
