// What holds of every game, cards and boards alike, when it is played through its session with no screen.
#include <memory>

#include "game/seats.hpp"
#include "session/blackjack_session.hpp"
#include "session/board_session.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

struct Script {
  std::string game;
  Options options;
  std::string moves;       ///< To the game's end.
  std::string wrong_move;  ///< After the first.
  std::string_view refusal;
  std::optional<std::size_t> winner;
};

std::unique_ptr<Session> sit_down(Library& library, const Start& start) {
  if (find_game(start.record.game).start) return std::make_unique<BoardSession>(library, start, [] {});
  return std::make_unique<blackjack::BlackjackSession>(library, start, [] {});
}

}  // namespace

TEST_CASE("every game is played, refused, saved, reopened and ended alike", "[threads]") {
  // The first seat stakes all on 16 against 20, and so loses the contest in one round.
  const Script script =
      GENERATE(Script{"blackjack",
                      {{"seats", "2"}, {"cards", "10 10 10 6 10 10"}},
                      "bet:1000 bet:1 stand stand",
                      "hit",
                      "bet-first",
                      1},
               Script{"othello", {}, "d3 c3 b3 d2 e1 d6 d7 e3 f4", "a1", "no-flips", 0},
               Script{"gomoku", {}, "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8", "a1", "occupied", 1},
               Script{"tictactoe", {}, "b2 a1 c3 a3 a2 c2 b1 b3 c1", "d4", "off-board", std::nullopt});
  CAPTURE(script.game);
  const std::vector<std::string> moves = find_game(script.game).split_moves(script.moves);
  const test::Scratch folder;
  Record before_quitting;
  {
    Library library(folder.path(), [] {});
    const Record setup{
        .game = {script.game}, .options = script.options, .players = {{"Ann"}, {"Bo"}}, .night = Night{}};
    const auto session = sit_down(library, new_start(library, fresh_game(setup, Seed{1})));
    CHECK_FALSE(session->in_progress());
    REQUIRE_FALSE(session->play_text(moves[0]));
    CHECK(session->in_progress());

    const Record before_refusals = session->record();
    CHECK(session->play_text(script.wrong_move).value().code == script.refusal);
    CHECK(session->play_text("what?").value().code == "unreadable");
    CHECK(session->record() == before_refusals);

    REQUIRE_FALSE(session->play_text(moves[1]));
    session->take_help();
    before_quitting = session->record();
  }

  Library library(folder.path(), [] {});
  const Resumed resumed = library.night_to_continue().value();
  CHECK(resumed.record == before_quitting);
  CHECK(resumed.record.assistance.hints);
  const auto session = sit_down(library, {resumed.key, resumed.record});
  for (std::size_t i = 2; i < moves.size(); ++i) {
    CHECK_FALSE(session->record().finished());
    REQUIRE_FALSE(session->play_text(moves[i]));
  }
  CHECK(session->record().ending == Ending{Ending::Cause::Board, script.winner});
  CHECK(session->play_text(moves[0]) == kGameOver);

  library.flush();
  const auto stored = library.list({}, {0, 9});
  REQUIRE(stored.size() == 1);
  CHECK(stored[0].entry.record == session->record());
  CHECK(stored[0].entry.record.moves.line() == moves);
}

TEST_CASE("every game that is given up for a new one can be brought back", "[threads]") {
  const auto [game, move] = GENERATE(table<std::string, std::string>(
      {{"blackjack", "bet:10"}, {"othello", "f5"}, {"gomoku", "h8"}, {"tictactoe", "b2"}}));
  Library library;
  const auto first = sit_down(library, new_start(library, fresh_game({.game = {game}}, Seed{1})));
  REQUIRE_FALSE(first->play_text(move));
  const auto second = sit_down(library, first->start_anew(first->record(), Seed{2}));
  CHECK((second->record().moves.empty() && !library.to_continue({game})));
  CHECK(second->bring_back().value().record.moves == MoveTree{move});
  CHECK(library.to_continue({game}).value().key == first->key());
}

}  // namespace parlour
