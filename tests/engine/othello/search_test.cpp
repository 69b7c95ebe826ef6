#include <cmath>

#include "engine/othello/evaluation/weights.hpp"
#include "engine/othello/search/analysis.hpp"
#include "plain.hpp"
#include "support/catch.hpp"

namespace parlour::othello {
namespace {

Analysis analysed(const Position& position, Request request, std::size_t table_bytes = 1 << 20) {
  request.size = position.size();
  request.discs = plain::discs_of(position);
  Table table;
  table.reset(table_bytes);
  return analyse(request, table);
}

/// With no selective pruning.
Request thorough(int depth, int moves) {
  Request request;
  request.depth = depth;
  request.solve_from = 0;
  request.certainty = Certainty::Exact;
  request.count = moves;
  return request;
}

int choices(const Position& position, Side side) {
  return count(playable(position.discs(side), position.discs(other(side)), position.empties()));
}

bool can_play(const Position& position, Side side, Cell cell) {
  return (playable(position.discs(side), position.discs(other(side)), position.empties()) & bit(cell)) != 0;
}

/// The evaluation, with every pattern read off the board cell by cell, and the network in floating point.
double plain_discs(const Position& position) {
  const Side mover = position.to_move();
  const auto row_of = [&](const Feature& feature) {
    int reading = 0;
    for (int at = feature.length - 1; at >= 0; --at) {
      const Cell cell = Geometry<8>::cell(feature.squares[at]);
      const auto side = position.at(cell);
      const int disc = !side ? 0 : side == mover ? 1 : -1;
      const int access = side ? 0 : can_play(position, mover, cell) + 3 * can_play(position, other(mover), cell) - 2;
      reading = feature.digits * reading + (feature.digits == 3 ? disc : access);
    }
    return feature.origin + reading;
  };
  const int empties = count(position.empties());
  std::vector<int> rows{kEmptiesRows + empties, kMobilityRows + 16 * std::min(choices(position, mover), 15) +
                                                    std::min(choices(position, other(mover)), 15)};
  for (const Feature& feature : kFeatureList) rows.push_back(row_of(feature));
  for (const Feature& feature : kRegionList) rows.push_back(row_of(feature));

  const Weights& weights = trained_weights();
  const Weights::Head& head = weights.heads[phase_of(empties)];
  std::vector<double> hidden(head.bias.begin(), head.bias.end());
  for (int lane = 0; lane < kLanes; ++lane) {
    double sum = 0;
    for (const int row : rows) sum += weights.rows[row * kLanes + lane];
    for (int i = 0; i < kHidden; ++i) hidden[i] += std::floor(sum * head.slopes[lane][sum < 0][i] / 4096);
  }
  double output = 0;
  for (int i = 0; i < kHidden; ++i) output += std::max(hidden[i], 0.0) * head.output[i];
  return output / 65536;
}

Score plain_value(const Position& position) {
  return static_cast<Score>(std::floor(std::clamp(plain_discs(position), -63.0, 63.0) * kDisc + 0.5));
}

Score plain_minimax(const Position& position, int depth) {
  if (position.outcome()) return position.final_score(position.to_move()) * kDisc;
  if (choices(position, position.to_move()) == 0) return -plain_minimax(plain::after(position, Move::pass()), depth);
  if (depth == 0) return plain_value(position);
  Score best = -kInfinite;
  for (const Move move : position.legal_moves())
    best = std::max(best, -plain_minimax(plain::after(position, move), depth - 1));
  return best;
}

}  // namespace

TEST_CASE("without ProbCut the search scores every move as plain minimax does", "[othello]") {
  Random random(Seed{8});
  for (int round = 0; round < 16; ++round) {
    const Position position = plain::random_position(8, 10 + 3 * round, random);
    const int depth = 1 + round % 4;
    const Analysis all = analysed(position, thorough(depth, 64));
    REQUIRE(all.moves.size() == position.legal_moves().size());
    for (const ScoredMove& move : all.moves) {
      REQUIRE(move.score == -plain_minimax(plain::after(position, Move::at(move.cell)), depth - 1));
    }
    const Analysis best = analysed(position, thorough(depth, 1));
    REQUIRE(best.moves.front().score == all.moves.front().score);
  }
}

TEST_CASE("a margin brings exactly the moves that are less than it behind the best", "[othello]") {
  Random random(Seed{9});
  for (int round = 0; round < 20; ++round) {
    const Position position = plain::random_position(8, 30, random);
    Request request = thorough(3, 64);
    const std::vector<ScoredMove> all = analysed(position, request).moves;
    request.count = 1;
    request.margin = 6 * kDisc;
    const auto near = [&](const ScoredMove& move) { return move.score > all.front().score - request.margin; };
    REQUIRE(std::ssize(analysed(position, request).moves) == std::count_if(all.begin(), all.end(), near));
  }
}

TEST_CASE("the portable code searches node for node as the fastest code does", "[othello]") {
  Random random(Seed{10});
  for (const int empties : {3, 7, 11, 14, 16, 18, 25, 35, 45, 55}) {
    const Position position = plain::random_position(8, empties, random);
    const Analysis fast = analysed(position, {.depth = 7, .solve_from = 18});
    const Analysis portable =
        analysed(position, {.depth = 7, .solve_from = 18, .instructions = Instructions::Portable});
    REQUIRE(portable.nodes == fast.nodes);
    REQUIRE(portable.moves.front().score == fast.moves.front().score);
    REQUIRE(portable.moves.front().line == fast.moves.front().line);
  }
}

TEST_CASE("a position is worth the same however the board is turned", "[othello]") {
  Random random(Seed{11});
  for (int empties = 4; empties < 60; ++empties) {
    const Position position = plain::random_position(8, empties, random);
    Diagram turned = diagram_of(position);
    Diagram mirrored = turned;
    for (int i = 0; i < 64; ++i) {
      turned.cells[i] = position.at({i / 8, 7 - i % 8});
      mirrored.cells[i] = position.at({7 - i % 8, i / 8});
    }
    REQUIRE(plain_value(plain::diagram(to_text(turned))) == plain_value(position));
    REQUIRE(plain_value(plain::diagram(to_text(mirrored))) == plain_value(position));
  }
}

TEST_CASE("the weights foretell an ending far better than the disc count does", "[othello]") {
  Random random(Seed{12});
  int by_weights = 0;
  int by_count = 0;
  for (int round = 0; round < 100; ++round) {
    const Position position = plain::random_position(8, 12, random);
    const Score truth = analysed(position, {}).moves.front().score;
    const Discs<CellSet> discs = plain::discs_of(position);
    by_weights += std::abs(plain_value(position) - truth);
    by_count += std::abs((count(discs.mine) - count(discs.theirs)) * kDisc - truth);
  }
  REQUIRE(2 * by_weights < by_count);
}

TEST_CASE("a table that overflows slows a proof and does not change it", "[othello]") {
  Random random(Seed{13});
  const Position position = plain::random_position(8, 18, random);
  const Analysis roomy = analysed(position, {});
  const Analysis cramped = analysed(position, {}, 0);
  REQUIRE(cramped.moves.front().score == roomy.moves.front().score);
  REQUIRE(cramped.nodes > roomy.nodes);
}

TEST_CASE("the table forgets at every reset, however many there are", "[othello]") {
  Table table;
  table.reset(4096);
  table.store(Key{42}, {5}, {0, 1}, 16, Square{3});
  REQUIRE(table.find(Key{42}).value().lower == 16);
  for (int reset = 0; reset < 600; ++reset) {
    table.reset(4096);
    REQUIRE_FALSE(table.find(Key{42}));
  }
}

TEST_CASE("a search ends soon after its work is spent, even in the middle of a proof", "[othello]") {
  Random random(Seed{14});
  for (const int size : {6, 8, 10}) {
    for (const int empties : {24, 30}) {
      const Analysis analysis = analysed(plain::random_position(size, empties, random), {.budget = {.work = 200'000}});
      REQUIRE_FALSE(analysis.proved);
      REQUIRE(analysis.nodes < 220'000);
    }
  }
}

}  // namespace parlour::othello
