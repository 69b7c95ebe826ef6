#include "engine/gomoku/openings.hpp"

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

SearchResult OpeningPlanner::opening_move(const Position& position, const Budget& budget) {
  using Step = OpeningRule::Step;
  const OpeningRule& rule = position.opening();
  SearchResult result;
  if (rule.step() == Step::Choose) {
    result = colour_choice(position, budget);
  } else if (rule.step() == Step::Name) {
    result = number_of_offers(position, budget);
  } else if (rule.step() == Step::Offer) {
    const RootMove best = fifth_moves(position, 1, budget.share(1, 2)).front();
    result = {Move::offer(cell_of(best.move)), static_cast<double>(best.score)};
  } else {
    const std::vector<Move> legal = position.legal_moves();
    Position next = position;
    next.play(legal.front());
    const bool lays_again = next.opening().step() == Step::Lay && next.seat_to_move() == position.seat_to_move();
    // A fourth stone that leaves Black many good fifth moves would be answered with ten of them.
    const bool evens = next.opening().step() == Step::Choose && next.grid().stones() != 4;
    if (legal.size() == 1 || (lays_again && rule.opening() == Opening::Soosyrv8)) {
      result = {random_.pick(legal)};
    } else {
      result = lays_again ? SearchResult{scattered_stone(position)}
                          : weighed_stone(position, budget, evens ? Aim::Even : Aim::Ahead);
    }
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
      const SearchResult step =
          left == 1 ? weighed_stone(now, {kNodesPerAttempt}, Aim::Even) : SearchResult{scattered_stone(now)};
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

SearchResult OpeningPlanner::weighed_stone(const Position& position, const Budget& budget, Aim aim) {
  // White's seat keeps one of Black's stones.
  const bool keeps = position.opening().step() == OpeningRule::Step::Keep;
  std::vector<Point> cells;
  for (const Cell offer : keeps ? position.opening().offers() : std::span<const Cell>())
    cells.push_back(point_at(offer));
  Board board(position);
  Evaluator evaluator(network_);
  std::vector<RootMove> stones;
  for (const Point point : keeps ? cells : calm_cells_near(board, 4)) {
    if (position.refusal(move_of(point))) continue;
    board.play(point);
    stones.push_back({point, -evaluator.value(board)});
    board.undo();
  }
  if (stones.empty()) return {Move::pass()};
  random_.shuffle(stones);

  // Each round looks harder at fewer stones, and takes an equal part of the budget.
  constexpr std::array<int, 3> kRounds{24, 6, 2};
  const auto sort = [&] {
    std::ranges::stable_sort(stones, {}, [&](const RootMove& stone) {
      return aim == Aim::Even ? std::abs(stone.score) : keeps ? stone.score : -stone.score;
    });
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
  const Score score = stones.front().score;
  return {move_of(stones.front().move), static_cast<double>(aim == Aim::Even ? -std::abs(score)
                                                            : keeps          ? -score
                                                                             : score)};
}

std::vector<RootMove> OpeningPlanner::fifth_moves(const Position& position, int count, const Budget& budget) {
  Board board(position);
  Evaluator evaluator(network_);
  const std::span<const Cell> offered = position.opening().offers();
  std::vector<Cell> taken(offered.begin(), offered.end());
  std::vector<RootMove> moves;
  for (const Point point : calm_cells_near(board, 4)) {
    if (std::ranges::any_of(taken, [&](Cell one) { return mirror_images(position.grid(), one, cell_of(point)); }))
      continue;
    taken.push_back(cell_of(point));
    board.play(point);
    moves.push_back({point, -evaluator.value(board)});
    board.undo();
  }
  std::ranges::stable_sort(moves, std::greater{}, &RootMove::score);
  moves.resize(std::min<std::size_t>(moves.size(), count + 6));
  for (int left = static_cast<int>(moves.size()); RootMove & move : moves) {
    if (budget.interrupted()) break;
    Budget part = budget.share(1, left--);
    part.nodes = budget.share(1, static_cast<int>(moves.size())).nodes;
    board.play(move.move);
    move.score = -worth(board, part);
    board.undo();
  }
  std::ranges::stable_sort(moves, std::greater{}, &RootMove::score);
  moves.resize(std::min<std::size_t>(moves.size(), count));
  return moves;
}

SearchResult OpeningPlanner::number_of_offers(const Position& position, const Budget& budget) {
  // White keeps the worst of the offers, so the game is worth what the last of them is.
  const std::vector<RootMove> fifths = fifth_moves(position, static_cast<int>(position.legal_moves().size()), budget);
  const auto evenest =
      std::ranges::min_element(fifths, {}, [](const RootMove& fifth) { return std::abs(fifth.score); });
  return {Move::naming(static_cast<int>(evenest - fifths.begin()) + 1), static_cast<double>(-std::abs(evenest->score))};
}

SearchResult OpeningPlanner::colour_choice(const Position& position, const Budget& budget) {
  if (const Move last = position.legal_moves().back(); last.kind == Move::Kind::Name) {
    // Short of ten good fifth moves, it is better to choose again after the other has laid one.
    const Score tenth = fifth_moves(position, last.number(), budget).back().score;
    return {tenth > 0 ? last : Move{Move::Kind::TakeSecond}, static_cast<double>(std::max(tenth, 0))};
  }
  const int offers = position.opening().offers_due();
  const Score for_mover =
      offers > 0 ? fifth_moves(position, offers, budget).back().score : worth(Board(position), budget);
  const Score for_white = position.to_move() == Side::Second ? for_mover : -for_mover;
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
