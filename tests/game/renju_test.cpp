// Renju as it is played: the voluntary pass, and the foul that ends a record.
#include "engine/judgement.hpp"
#include "game/board_game.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

Record renju(std::string_view moves) {
  return {.game = {"gomoku"}, .options = {{"rules", "renju"}}, .moves = split(moves)};
}

constexpr std::string_view kDoubleThree = "h8 a1 i8 a3 j9 a5 j10 a7 j8";

}  // namespace

TEST_CASE("a side may pass in Renju, and two passes in a row are a draw", "[game]") {
  BoardGame game(renju("h8 pass h9"));
  CHECK(game.position().at({7, 6}) == Side::First);
  CHECK(game.position().may_pass());
  CHECK_FALSE(game.position().must_pass());
  CHECK(game.position().perft(1) == 223);
  game.play(Move::pass());
  CHECK_FALSE(game.outcome());
  game.play(Move::pass());
  CHECK(game.record().ending == Ending{});
  CHECK_FALSE(game.position().may_pass());

  CHECK_THROWS_WITH(BoardGame({.game = {"gomoku"}, .moves = {"h8", "pass"}}),
                    "move 2: pass is not allowed while there is a move to make");
  Record opening = renju("h8");
  opening.options.set("opening", "swap2");
  CHECK_FALSE(BoardGame(opening).position().may_pass());
}

TEST_CASE("a foul is refused in play, and loses at the end of a record", "[game]") {
  CHECK_THROWS_WITH(BoardGame(renju(kDoubleThree)), "move 9: j8 is forbidden to Black: it makes a double three");
  std::vector<Phrase> cuts;
  BoardGame game(renju(kDoubleThree), &cuts);
  CHECK(game.record().ending == Ending{Ending::Cause::Foul, 1});
  CHECK(checked(game.record()) == game.record());
  CHECK_THROWS_WITH(BoardGame(renju(std::string(kDoubleThree) + " a9"), &cuts), Catch::Matchers::StartsWith("move 9"));

  const Move foul = game.plies().back().move;
  game.rewind(8);
  CHECK_FALSE(game.outcome());
  CHECK(std::get<Refusal>(game.play(foul)).code == "double-three");
  const Judgement judgement = game.position().make_engine()->judge(game.position(), foul, {});
  CHECK(judgement.played.loses());
  CHECK(judgement.is_error());
  CHECK(judgement.reason.value().sentence.english() ==
        "The foul loses: j8 is forbidden to Black: it makes a double three.");
}

TEST_CASE("after a pass, a side that is lost draws by passing too", "[game]") {
  // White has an open four, and passes.
  const BoardGame game(renju("a1 f8 o1 g8 a15 h8 o15 i8 c2 pass"));
  const auto engine = game.position().make_engine();
  CHECK(engine->search(game.position(), {.depth = 4}).move == Move::pass());
  CHECK(engine->solve(game.position(), {}).proof == Proof::Draw);
  CHECK(engine->hint(game.position(), {}).moves.front().move() == Move::pass());
  const Judgement judgement = engine->judge(*game.position_after(9), Move::pass(), {});
  CHECK(judgement.verdict == Verdict::Blunder);
  CHECK(judgement.played.chances == 0.5);
}

TEST_CASE("a wrong variation is cut from a file's game, and refused in any other", "[game]") {
  Record record{.game = {"othello"}, .moves = {"f5", "d6"}};
  record.moves.add(record.moves.add(record.moves.after(1), "f6"), "a1");
  record.moves.add(record.moves.after(1), "f4");
  CHECK_THROWS_WITH(BoardGame(record), "move 3: a1 turns no disc");
  std::vector<Phrase> cuts;
  MoveTree kept{"f5", "d6"};
  for (const char* move : {"f6", "f4"}) kept.add(kept.after(1), move);
  CHECK(BoardGame(record, &cuts).record().moves == kept);
  CHECK(joined(cuts, "; ").english() == "move 3: a1 turns no disc");
}

}  // namespace parlour
