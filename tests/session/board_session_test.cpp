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

std::string moves_in(const BoardSession& session) { return joined(session.game().record().moves.line(), " "); }

void play_cell(BoardSession& session, const char* cell) { session.play(*session.position().notation().parse(cell)); }

}  // namespace

TEST_CASE("a forced pass is made at once, and may be written or left out") {
  Library library;
  const std::string full = std::string(kBlackMustPass) + " pass c5";
  CHECK(moves_in(BoardSession(library, new_start(library, checked(othello_record(full))), [] {})) == full);
  CHECK(moves_in(BoardSession(library, new_start(library, checked(othello_record(std::string(kBlackMustPass) + " c5"))),
                              [] {})) == full);
  CHECK(
      BoardSession(library, new_start(library, checked(othello_record(kBlackMustPass))), [] {}).position().to_move() ==
      Side::Second);
}

TEST_CASE("undo against the computer steps over a pass to the player's last real move") {
  Library library;
  BoardSession session(library, new_start(library, checked(othello_record(std::string(kBlackMustPass) + " c5"))),
                       [] {});
  session.undo();
  CHECK(moves_in(session) == "f5 f6 d3 g5 h5 h4");
  CHECK(session.position().to_move() == Side::First);
  session.redo();
  CHECK(moves_in(session) == std::string(kBlackMustPass) + " pass c5");
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("a human who plays White cannot undo the computer's first move") {
  Library library;
  BoardSession session(library, new_start(library, checked(othello_record("f5", Character{kWeakest}, Member{}))),
                       [] {});
  CHECK_FALSE(session.can_undo());
  session.undo();
  CHECK(moves_in(session) == "f5");
}

TEST_CASE("undo plays on in a copy of a finished game") {
  Library library;
  BoardSession session(library, new_start(library, checked(othello_record("d3 c3 b3 d2 e1 d6 d7 e3 f4"))), [] {});
  CHECK(session.record().ending == Ending{Ending::Cause::Board, 0});
  session.undo();
  CHECK_FALSE(session.record().finished());
  CHECK(session.human_to_move());
}

TEST_CASE("a new move after undo replaces the line that was taken back") {
  Library library;
  BoardSession session(library, new_start(library, checked(othello_record("f5 d6", Member{}, Member{}))), [] {});
  session.undo();
  play_cell(session, "a1");
  CHECK(session.can_redo());
  play_cell(session, "f6");
  CHECK(moves_in(session) == "f5 f6");
  CHECK_FALSE(session.can_redo());
}

TEST_CASE("undo leaves a drawn opening alone") {
  Library library;
  Record record = othello_record("", Member{}, Member{});
  record.options.set("opening", "balanced");
  const BoardSession session(library, new_start(library, checked(fresh_game(record, Seed{5}))), [] {});
  CHECK_FALSE(session.game().plies().empty());
  CHECK_FALSE(session.can_undo());
}

TEST_CASE("the computer's answer wakes the window, and undo drops it", "[threads]") {
  Library library;
  std::counting_semaphore<> woken(0);
  BoardSession session(library, new_start(library, checked(othello_record("f5"))), [&] { woken.release(); });
  session.think();
  woken.acquire();
  REQUIRE(session.has_answer());
  session.undo();
  CHECK_FALSE(session.has_answer());
  play_cell(session, "c4");
  session.think();
  woken.acquire();
  session.play_answer();
  CHECK(session.record().moves.size() == 2);
}

}  // namespace parlour
