#include <map>

#include "library/analyses.hpp"
#include "library/library.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "rules/board_position.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

BoardGame game_of(const std::string& game, const std::string& moves, const Options& options = {}) {
  return BoardGame({{game}, options, {}, split_moves(moves)});
}

/// The judgement of the last of these moves.
Judgement judge_last(const std::string& game, const std::string& moves, const Options& options = {}) {
  const BoardGame played = game_of(game, moves, options);
  const Position& before = *played.position_after(played.plies().size() - 1);
  return before.make_engine()->judge(before, played.plies().back().move, {});
}

std::string sentence_of(const Judgement& judgement) { return judgement.reason.value().sentence.english(); }

/// A plain minimax that remembers: the final lead for the side to move, in whatever `lead` counts.
template <class Lead>
int plain_lead(const Position& position, const Lead& lead, std::map<std::string, int>& known) {
  if (position.outcome()) return lead(position);
  const std::string key = to_text(diagram_of(position));
  if (const auto found = known.find(key); found != known.end()) return found->second;
  int best = -1000;
  for (const Move move : position.legal_moves())
    best = std::max(best, -plain_lead(*position.after(move).position, lead, known));
  return known[key] = best;
}

int line_lead(const Position& end) { return end.outcome()->winner ? -1 : 0; }

int disc_lead(const Position& end) {
  const Diagram board = diagram_of(end);
  const int mine = board.count(end.to_move());
  const int theirs = board.count(other(end.to_move()));
  const int cells = board.size * board.size;
  return mine == theirs ? 0 : mine > theirs ? cells - 2 * theirs : 2 * mine - cells;
}

}  // namespace

TEST_CASE("tic-tac-toe's verdicts equal a plain minimax in all 5,478 positions", "[coach][slow]") {
  std::map<std::string, int> known;
  std::map<std::string, PositionPtr> all;
  std::vector<PositionPtr> to_visit{game_of("tictactoe", "").position_after(0)};
  const auto engine = to_visit.front()->make_engine();
  std::vector<std::string> wrong;
  while (!to_visit.empty()) {
    const PositionPtr position = to_visit.back();
    to_visit.pop_back();
    if (!all.emplace(to_text(diagram_of(*position)), position).second) continue;
    for (const Move move : position->legal_moves()) {
      to_visit.push_back(position->after(move).position);
      const int loss = plain_lead(*position, line_lead, known) + plain_lead(*to_visit.back(), line_lead, known);
      const Judgement judgement = engine->judge(*position, move, {});
      const bool right = judgement.loss == loss &&
                         judgement.verdict == (loss == 0 ? Verdict::Best : Verdict::Blunder) && judgement.best.proved &&
                         judgement.played.proved;
      if (!right) wrong.push_back(to_text(diagram_of(*position)) + " " + position->notation().text(move));
    }
  }
  CHECK(all.size() == 5478);
  CHECK_THAT(wrong, Catch::Matchers::Equals(std::vector<std::string>{}));
}

TEST_CASE("tic-tac-toe's mistakes are named", "[coach]") {
  CHECK(sentence_of(judge_last("tictactoe", "a1 b1 a2 b2 c1")).starts_with("It missed a win"));
  CHECK(sentence_of(judge_last("tictactoe", "b2 a1 c3 a3 c1")).starts_with("It missed a block"));
  CHECK(sentence_of(judge_last("tictactoe", "a1 b2 c3 c1")).starts_with("It allowed a fork"));
}

TEST_CASE("late in Othello a loss is the exact number of discs given away", "[coach]") {
  const std::string size = GENERATE("6", "8", "10");
  Random random(Seed{11});
  for (int round = 0; round < 3; ++round) {
    BoardGame game = game_of("othello", "", {{"size", size}});
    while (!game.position().outcome()) game.play(random.pick(game.position().legal_moves()));
    std::map<std::string, int> known;
    for (std::size_t ply = game.plies().size() - 7; ply < game.plies().size(); ++ply) {
      const Position& before = *game.position_after(ply);
      const int best = plain_lead(before, disc_lead, known);
      const int played = -plain_lead(*game.position_after(ply + 1), disc_lead, known);
      const Judgement judgement = before.make_engine()->judge(before, game.plies()[ply].move, {});
      CAPTURE(game.record().moves.line(), ply);
      CHECK(judgement.loss == best - played);
      // A move in a decided game is no blunder, however many discs it costs.
      CHECK(judgement.is_error() == ((best > 0) != (played > 0) || (best < 0) != (played < 0)));
    }
  }
}

TEST_CASE("with 14 to 16 empty cells the coach finds the published score and best moves", "[coach][slow]") {
  for (const auto& row : test::reference_rows("othello/ffo.tsv")) {
    if (std::stoi(row[2]) > 16) continue;
    const BoardGame game = game_of("othello", "", {{"position", row[1]}});
    for (const Move move : game.position().legal_moves()) {
      const Judgement judgement = game.position().make_engine()->judge(game.position(), move, {});
      CAPTURE(row[0], game.position().notation().text(move));
      CHECK(judgement.played.score + judgement.loss == std::stoi(row[3]));
      CHECK((judgement.loss == 0) == (row[4].find(game.position().notation().text(move)) != std::string::npos));
    }
  }
}

TEST_CASE("in Gomoku a missed five or an unblocked four is a blunder, unless the game was lost", "[coach]") {
  const Options rules{{"rules", GENERATE("freestyle", "standard", "renju", "caro")}};
  const Judgement missed = judge_last("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7 o15", rules);  // It still wins.
  CHECK((missed.verdict == Verdict::Blunder && sentence_of(missed) == "It missed a five on the spot."));
  const Judgement unblocked = judge_last("gomoku", "a8 h8 b8 h10 c8 k3 d8 m12", rules);
  CHECK((unblocked.verdict == Verdict::Blunder && sentence_of(unblocked) == "It left a four unanswered."));
  CHECK_FALSE(judge_last("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", {{"rules", "freestyle"}}).is_error());
}

TEST_CASE("a hint says why", "[coach]") {
  const auto why = [](const BoardGame& game) {
    return game.position().make_engine()->hint(game.position(), {}).why.english();
  };
  CHECK(why(game_of("tictactoe", "a1 b1 b2 c1")) == "wins on the spot");
  CHECK(why(game_of("tictactoe", "b2 a1 c3 a3")) == "blocks a line that would win");
  CHECK(why(game_of("gomoku", "h8 a1 i8 a3 j8 a5 k8 a7")) == "makes five");
  CHECK(why(game_of("gomoku", "h8 g8 i8 g9 j8 a1 k8")) == "blocks a four");
}

TEST_CASE("a review finds the turning point, is stored whole, and can be left at any time", "[coach][threads]") {
  const BoardGame game = game_of("tictactoe", "a1 b2 c3 c1 a3 a2 b3");
  const Judgements judgements = reviewed(game);
  CHECK(turning_point(game, judgements) == 3U);
  CHECK(accuracy(game, judgements, Side::First) == 100.0);
  CHECK(*accuracy(game, judgements, Side::Second) < 70);

  const test::Scratch folder;
  {
    Library library(folder.path(), {});
    const GameKey key = library.new_key();
    library.save(key, game.record());
    CHECK(count_judged(library.reviews().judgements(key, game)) == 0);
    library.reviews().keep_judgements(key, game, judgements);
  }
  Library library(folder.path(), {});
  for (const GameKey key :
       {library.resume(library.list({}, {0, 1}).at(0)).value().key, library.key_for_copy(game.record())}) {
    CHECK((library.reviews().judgements(key, game) == judgements));
    CHECK(count_judged(library.reviews().judgements(key, game_of("tictactoe", "a1 b2 c3 c1 a3 b3"))) == 0);
  }
  const Review left_at_once(game_of("othello", "f5 d6 c3 d3 c4 f4"), {}, 2, [] {});
}

TEST_CASE("an analysis that cannot be read is worked out again", "[coach]") {
  const BoardGame game = game_of("tictactoe", "a1");
  const std::string advice = "\ta1\t0\tproved";
  CHECK(count_judged(read_judgements("0" + advice + advice, game)) == 1);
  CHECK(count_judged(read_judgements("0" + advice + "\ta1 a1\t0\tproved\n7" + advice + advice + "\nx", game)) == 0);
  CHECK(read_judgements(judgements_text(game, reviewed(game)), game).front()->best.outlook == tr("a proved draw"));
}

TEST_CASE("a sitting that goes on keeps the values of its rounds", "[coach]") {
  const test::Scratch folder;
  const blackjack::RoundValues values{{{4, 4, 4, 4, 4, 4, 4, 4, 3, 16}, -0.0123456789}, {{1, 2}, 1.0 / 3}};
  {
    Library library(folder.path(), {});
    const GameKey key = library.new_key();
    library.save(key, checked({.game = {"blackjack"}, .seed = Seed{7}, .moves = {"bet:10"}}));
    library.reviews().keep_round_values(key, library.to_continue({"blackjack"}).value().record, values);
    library.flush();
    library.save(key, checked({.game = {"blackjack"}, .seed = Seed{7}, .moves = {"bet:20"}}));
  }
  Library library(folder.path(), {});
  const Resumed sitting = library.to_continue({"blackjack"}).value();
  CHECK(library.reviews().round_values(sitting.key, sitting.record) == values);
}

}  // namespace parlour
