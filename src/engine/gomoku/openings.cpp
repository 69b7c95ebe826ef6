#include "engine/gomoku/openings.hpp"

#include "engine/gomoku/searcher.hpp"

namespace parlour::gomoku {
namespace {

/// A lead of less than this is about 55 games in 100.
constexpr Score kEven = 40;

/// The legal cells that make no four and lie at most `distance` from some stone.
std::vector<Point> calm_cells_near(const Board& board, int distance) {
  std::vector<Point> cells;
  for (const Point point : board.empties()) {
    bool near = false;
    for (int row = -distance; row <= distance; ++row) {
      for (int column = -distance; column <= distance; ++column) {
        near = near || board.grid().at(stepped(cell_of(point), {column, row}, 1));
      }
    }
    if (near && board.threat(point, board.to_move()) < Threat::Four && board.is_legal(point)) cells.push_back(point);
  }
  return cells;
}

}  // namespace

SearchResult OpeningPlanner::swap2_move(const Position& position, const Budget& budget) {
  const int stones = position.swap2().stones_to_lay();
  SearchResult result;
  if (stones == 0) {
    result = colour_choice(position, budget);
  } else {
    result = stones == 1 ? evening_stone(position, budget) : SearchResult{scattered_stone(position)};
  }
  result.nodes = nodes_;
  result.line = {result.move};
  return result;
}

std::vector<Move> OpeningPlanner::balanced_start(const Position& position) {
  constexpr int kAttempts = 4;
  constexpr std::uint64_t kNodesPerAttempt = 60'000;
  std::vector<Move> best;
  double least_lead = kInfinite;
  for (int attempt = 0; attempt < kAttempts && least_lead > kEven; ++attempt) {
    Position now = position;
    std::vector<Move> moves;
    for (int left = random_.below(3) == 0 ? 3 : 5; left > 0; --left) {
      const SearchResult step = left == 1 ? evening_stone(now, {kNodesPerAttempt}) : SearchResult{scattered_stone(now)};
      if (!step.move.places()) break;
      now.play(moves.emplace_back(step.move));
      if (now.outcome()) break;
      if (left == 1 && std::abs(step.score) < least_lead) {
        least_lead = std::abs(step.score);
        best = moves;
      }
    }
  }
  return best;
}

Move OpeningPlanner::scattered_stone(const Position& position) {
  if (position.grid().stones() == 0) {
    const int margin = position.size() / 4;
    const auto coordinate = [&] { return margin + random_.below(position.size() - 2 * margin); };
    return Move::at({coordinate(), coordinate()});
  }
  const std::vector<Point> cells = calm_cells_near(Board(position), 2);
  return move_of(cells.empty() ? kNoPoint : random_.pick(cells));
}

SearchResult OpeningPlanner::evening_stone(const Position& position, const Budget& budget) {
  Board board(position);
  Evaluator evaluator(network_);
  std::vector<RootMove> stones;
  for (const Point point : calm_cells_near(board, 4)) {
    board.play(point);
    stones.push_back({point, -evaluator.value(board)});
    board.undo();
  }
  if (stones.empty()) return {Move::pass()};
  random_.shuffle(stones);

  // Each round looks harder at fewer stones, and takes an equal part of the budget.
  constexpr std::array<int, 3> kRounds{24, 6, 2};
  const auto sort = [&] {
    std::ranges::stable_sort(stones, {}, [](const RootMove& stone) { return std::abs(stone.score); });
  };
  sort();
  int rounds_left = kRounds.size();
  for (const int kept : kRounds) {
    stones.resize(std::min<std::size_t>(kept, stones.size()));
    for (RootMove& stone : stones) {
      if (budget.interrupted()) break;
      Budget part = budget.share(1, kept * rounds_left);
      part.nodes = budget.share(1, kept * static_cast<int>(kRounds.size())).nodes;
      board.play(stone.move);
      stone.score = -worth(board, part);
      board.undo();
    }
    sort();
    --rounds_left;
  }
  // Whoever chooses next takes the better side.
  return {move_of(stones.front().move), static_cast<double>(-std::abs(stones.front().score))};
}

SearchResult OpeningPlanner::colour_choice(const Position& position, const Budget& budget) {
  const Score for_white = worth(Board(position), budget);
  if (std::abs(for_white) < kEven && !position.refusal({Move::Kind::AddTwo})) return {{Move::Kind::AddTwo}};
  return {{for_white >= 0 ? Move::Kind::TakeSecond : Move::Kind::TakeFirst},
          static_cast<double>(std::abs(for_white)),
          is_proved(for_white)};
}

Score OpeningPlanner::worth(const Board& board, const Budget& budget) {
  Searcher searcher(board, network_, table_, {.budget = budget, .hurry_if_forced = false});
  const Score score = searcher.run().front().score;
  nodes_ += searcher.nodes();
  return score;
}

}  // namespace parlour::gomoku
