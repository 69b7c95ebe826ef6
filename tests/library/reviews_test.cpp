// Quiet reviews, what they leave for a player's progress, and one value for a move wherever it is asked.
#include "library/reviews.hpp"

#include <thread>

#include "formats/files.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"
#include "support/scratch.hpp"

namespace parlour::quiet {
namespace {

const GameId kGame{"tictactoe"};
const Player kAnn{"Ann"};
const Player kBo{"Bo"};

/// Bo, as O, allows a fork with the second of three decisions, and has nothing to lose after it.
Record lost_by_bo(const std::string& moves = "a1 b2 c3 c1 a3 a2 b3") {
  return checked({.game = kGame, .moves = split(moves), .players = {kAnn, kBo}});
}

void finish(Library& library) {
  for (; library.reviews().working(); library.poll()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  library.flush();
}

BoardGame played(const std::string& game, const std::string& moves, const Options& options = {}) {
  return BoardGame({{game}, options, {}, split(moves)});
}

}  // namespace

TEST_CASE("a finished game is reviewed quietly, and graded for each of its players", "[coach][threads]") {
  const test::Scratch folder;
  Library library(folder.path(), [] {});
  const GameKey key = library.new_key();
  library.save(key, lost_by_bo());
  library.reviews().request(key, lost_by_bo());
  finish(library);
  const Brief brief = library.reviews().brief(key).value();
  CHECK((brief.accuracy[0] == 100.0 && brief.accuracy[1] == 50.0 && brief.turning_point == 3U));

  const std::vector<Graded> graded = library.reviews().graded(kBo, kGame);
  REQUIRE((graded.size() == 1 && graded[0].faults.size() == 1));
  const Slip slip = graded[0].faults[0];
  CHECK(
      (graded[0].seat == Seat::Two && graded[0].phases[0].percent() == 100.0 && graded[0].phases[1].percent() == 0.0));
  CHECK((slip.ply == 3 && code_of(slip.kind) == "fork-allowed" && slip.cost == 0.5));
  const OwnMistake mistake = library.reviews().positions(kBo, kGame, slip.kind, 5).at(0);
  CHECK(joined(mistake.before.moves.line(), " ") + " | " + mistake.move == "a1 b2 c3 | c1");
  CHECK(library.reviews().positions(kAnn, kGame, slip.kind, 5).empty());

  library.save(key, lost_by_bo("a1 b2 c3 b1 a3 b3"));
  library.flush();
  CHECK(library.reviews().graded(kBo, kGame).empty());
}

TEST_CASE("older games are reviewed when asked for, and again once the coach has changed", "[coach][threads]") {
  Library library;
  for (const char* const moves : {"a1 b2 c3 c1 a3 a2 b3", "a1 b1 a2 b2 a3", "a1 b2"})
    library.save(library.new_key(), lost_by_bo(moves));
  for (int coach = 0; coach < 2; ++coach) {
    CHECK(library.reviews().unreviewed(kBo, kGame) == 2);
    library.reviews().review_all(kBo, kGame);
    CHECK(library.reviews().progress().value().total == 2);
    finish(library);
    CHECK_FALSE(library.reviews().progress());
    CHECK((library.reviews().unreviewed(kAnn, kGame) == 0 && library.reviews().graded(kAnn, kGame).size() == 2));
    library.vault().write([](store::Database& database) { database.run("UPDATE grades SET coach = 'earlier'"); });
  }
}

TEST_CASE("a review's screen takes over from a quiet one, and hands back what it leaves undone", "[coach][threads]") {
  Library library;
  const GameKey key = library.new_key();
  const BoardGame game(lost_by_bo());
  library.save(key, game.record());
  library.reviews().request(key, game.record());
  std::ignore = library.reviews().judgements(key, game);
  CHECK_FALSE(library.reviews().working());
  library.reviews().keep_judgements(key, game, Judgements(game.plies().size()));
  finish(library);
  CHECK(library.reviews().brief(key));
}

TEST_CASE("a review is the same on one thread and on three, and agrees with the hint", "[coach][threads]") {
  const BoardGame game = GENERATE(played("gomoku", "h8 h9 j10 i9 a1"), played("othello", "f5 f4 e3 f2 g4"));
  const Judgements alone = reviewed(game);
  Review review(game, {}, 3, [] {});
  while (count_judged(review.so_far()) < alone.size()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  CHECK((review.so_far() == alone));

  const Position& position = *game.position_after(4);
  const Hint hint = position.make_engine()->hint(position, {});
  for (const Advice& advice : std::span(hint.moves).first(3)) {
    const Judgement retry = position.make_engine()->judge(position, advice.move(), {});
    CHECK((retry.played.score == advice.score && retry.best.score == hint.moves[0].score));
  }
  CHECK(alone[4]->best.score == hint.moves[0].score);
}

TEST_CASE("a proved line runs to the five, and the first stone after Swap2's choice is judged", "[coach]") {
  const BoardGame game = played("gomoku", "h8 a1 i8 a15 h9 o1 j7 o15 c3");
  const Judgement missed = game.position().make_engine()->judge(*game.position_after(8), game.plies()[8].move, {});
  PositionPtr end = game.position_after(8);
  for (const Move move : missed.best.line) end = end->after(move).position;
  CHECK((missed.best.wins() && end->outcome() == Outcome{Side::First}));

  const BoardGame swapped = played("gomoku", "h8 h9 j10 white a1", {{"opening", "swap2"}});
  CHECK((!is_decision(swapped, 3) && is_decision(swapped, 4) && reviewed(swapped)[4]->is_error()));
}

TEST_CASE("in game 50 of 1981 the corner is not blamed where it was lost anyway, and is where it drew",
          "[coach][slow]") {
  const auto file = test::reference_file("othello/WTH_1981.wtb");
  if (!file) return;
  const BoardGame game(open_file(*file, {}, 50).record);
  const auto judge = [&](std::size_t number) {
    return game.position().make_engine()->judge(*game.position_after(number - 1), game.plies()[number - 1].move, {});
  };
  const Judgement fortieth = judge(40);
  CHECK((!fortieth.reason || fortieth.reason->sentence.english().find("h1") == std::string::npos));
  CHECK(code_of(judge(41).reason.value().kind) == "corner-missed");
}

}  // namespace parlour::quiet
