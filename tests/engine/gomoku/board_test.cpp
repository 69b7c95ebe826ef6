#include "engine/gomoku/network.hpp"
#include "engine/gomoku/tactics.hpp"
#include "plain.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::gomoku {
namespace {

bool same_threats(const Board& a, const Board& b) {
  bool same = a.key() == b.key() && a.empties() == b.empties();
  for (const Point point : a.empties()) same = same && a.spot(point).lines == b.spot(point).lines;
  for (const Side side : {Side::First, Side::Second}) {
    for (int threat = 0; threat < kThreats; ++threat) {
      same = same && a.cells(side, static_cast<Threat>(threat)) == b.cells(side, static_cast<Threat>(threat));
    }
  }
  return same;
}

std::vector<int> network_answers(Evaluator& evaluator, const Board& board) {
  std::vector<Candidate> candidates;
  for (const Point point : board.lively()) candidates.push_back({point, 0});
  evaluator.rate(board, candidates);
  std::vector<int> answers{evaluator.value(board)};
  for (const Candidate& candidate : candidates) answers.push_back(candidate.promise);
  return answers;
}

/// What Black would make on the `?` of a row that starts at the left edge.
Threat threat_in_row(const std::string& row, const std::string& rules) {
  std::string cells = row + std::string(225 - row.size(), '.');
  const auto at = static_cast<int>(cells.find('?'));
  cells[at] = '.';
  const Board board(test::position_after<Position>("", {{"rules", rules}, {"position", cells + " X"}}));
  return board.threat(point_at({at, 0}), Side::First);
}

TEST_CASE("a line's threat follows the rule set", "[gomoku]") {
  CHECK(threat_in_row("..XX?...", "freestyle") == Threat::OpenThree);
  CHECK(threat_in_row("O.XX?.O", "freestyle") == Threat::Quiet);
  CHECK(threat_in_row("XXX?.", "freestyle") == Threat::Four);
  CHECK(threat_in_row("X.X?X.X", "freestyle") == Threat::OpenFour);
  CHECK(threat_in_row("X.X?X.X", "renju") == Threat::Foul);
  CHECK(threat_in_row("X.XXX?.", "freestyle") == Threat::OpenFour);
  CHECK(threat_in_row("X.XXX?.", "standard") == Threat::Four);
  CHECK(threat_in_row("XXX?XX", "standard") == Threat::None);
  CHECK(threat_in_row("O.XXX?..", "freestyle") == Threat::OpenFour);
  CHECK(threat_in_row("O.XXX?..", "caro") == Threat::Four);
  CHECK(threat_in_row("OXXXX?O", "caro") == Threat::None);
}

TEST_CASE("a board kept up move by move is the board built afresh, and so is its value, foreseen or not", "[gomoku]") {
  Random random(Seed{1});
  for (const auto& rules : kRuleNames) {
    const Network network(trained_weights(), rules.value);
    for (const int size : {5, 9, 15, 20}) {
      std::vector<Position> line{Position({.start = {size, std::nullopt}, .rules = rules.value})};
      Board board(line.back());
      Evaluator kept(network);
      for (int step = 0; step < 250; ++step) {
        const Move move = random.pick(line.back().legal_moves());
        const Position next = plain::after(line.back(), move);
        if (line.size() > 1 && (next.outcome() || !move.places() || random.below(5) == 0)) {
          line.pop_back();
          board.undo();
        } else {
          const Move idle = random.pick(line.back().legal_moves());
          if (idle.places()) static_cast<void>(kept.value_after(board, point_at(idle.cell)));
          if (step % 2 == 0) {
            REQUIRE(kept.value_after(board, point_at(move.cell)) == Evaluator(network).value(Board(next)));
          }
          line.push_back(next);
          board.play(point_at(move.cell));
        }
        const Board fresh(line.back());
        REQUIRE(same_threats(board, fresh));
        if (step % 3 == 0) REQUIRE(kept.value(board) == Evaluator(network).value(fresh));
      }
    }
  }
}

TEST_CASE("the network gives the same answers with and without vector instructions", "[gomoku]") {
  Random random(Seed{2});
  const Network portable(trained_weights(), Rules::Renju, Instructions::Portable);
  const Network fastest(trained_weights(), Rules::Renju);
  Evaluator slow(portable);
  Evaluator fast(fastest);
  Board board(plain::crowded(Rules::Renju, 15, 215, plain::Fours::Avoided, random));
  for (int move = 0; move < 20; ++move) {
    REQUIRE(network_answers(slow, board) == network_answers(fast, board));
    board.play(board.lively().first());
  }
}

TEST_CASE("the board's fives and fouls are those of the rules", "[gomoku]") {
  Random random(Seed{3});
  for (const auto& rules : kRuleNames) {
    int fives = 0;
    for (int trial = 0; trial < 60; ++trial) {
      const Position position = plain::crowded(rules.value, 11, 25 + random.below(50), plain::Fours::Allowed, random);
      const Board board(position);
      INFO(rules.name << " " << to_text(diagram_of(position)));
      for (const Point point : board.empties()) {
        const bool legal = !position.refusal(move_of(point));
        const bool wins = legal && plain::has_won(plain::after(position, move_of(point)), position.to_move());
        if (board.is_legal(point) != legal) FAIL(position.notation().text(move_of(point)) << " is legal: " << legal);
        if ((board.threat(point, board.to_move()) == Threat::Five) != wins) FAIL(index(point) << " wins: " << wins);
        fives += wins ? 1 : 0;
      }
    }
    CHECK(fives > 20);
  }
}

TEST_CASE("every move that is not among the forced replies really loses", "[gomoku][slow]") {
  Random random(Seed{4});
  for (const auto& rules : kRuleNames) {
    for (int threats = 0; threats < 25;) {
      const auto fours = random.below(4) == 0 ? plain::Fours::Allowed : plain::Fours::Avoided;
      const Position position = plain::crowded(rules.value, 8, 18 + random.below(16), fours, random);
      const Board board(position);
      const auto replies = board.has(board.to_move(), Threat::Five) ? std::nullopt : forced_replies(board);
      if (!replies) continue;
      ++threats;
      for (const Move move : position.legal_moves()) {
        if (move.places() && replies->cells.contains(point_at(move.cell))) continue;
        INFO(rules.name << " " << to_text(diagram_of(position)) << " " << position.notation().text(move));
        REQUIRE(
            plain::wins_within(plain::after(position, move), other(position.to_move()), replies->plies_to_loss - 1));
      }
    }
  }
}

}  // namespace
}  // namespace parlour::gomoku
