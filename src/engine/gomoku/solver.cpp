#include "engine/gomoku/solver.hpp"

#include "engine/gomoku/draws.hpp"
#include "engine/gomoku/prover.hpp"
#include "engine/gomoku/team.hpp"

namespace parlour::gomoku {
namespace {

/// Fills in the line of a proof that is in `table`, searching again wherever a part of it has been overwritten.
bool play_out(Board board, const Network& network, Table& table, const Budget& budget, Solution& solution) {
  const Side winner = solution.proof == Proof::Win ? board.to_move() : other(board.to_move());
  for (;;) {
    const auto known = table.find(board.key());
    const auto at_once = immediate_win(board);
    Point move = at_once ? at_once->move : kNoPoint;
    if (!at_once && known && is_proved(known->score)) move = known->move;
    if (move == kNoPoint) {
      // Any move will do for the loser; a glance finds a stubborn one.
      const bool wins = board.to_move() == winner;
      Searcher searcher(board, network, table,
                        {.budget = budget, .depth = wins ? kDeepest : 1, .hurry_if_forced = false});
      const RootMove best = searcher.run().front();
      solution.nodes += searcher.nodes();
      if (wins && !is_win(best.score)) return false;
      move = best.move;
    }
    solution.line.push_back(move_of(move));
    if (at_once && at_once->plies == 1) return true;
    board.play(move);
  }
}

}  // namespace

// Neither the prover nor the full search is always the quicker, so they take turns, each longer than the last.
Solution solve_board(const Board& board, const Network& network, Table& table, SearchPlan plan, int threads) {
  constexpr std::uint64_t kFirstTurn = 20'000;
  const Budget budget = plan.budget;
  Solution solution;
  plan.budget = budget.share(19, 20);
  plan.hurry_if_forced = false;
  for (std::uint64_t turn = kFirstTurn; solution.proof == Proof::Unknown; turn *= 2) {
    if (solution.nodes >= budget.nodes) return solution;
    plan.budget.nodes = std::min(turn, (budget.nodes - solution.nodes) / 2);
    Meter threat_meter(plan.budget);
    if (win_by_threats(board, network, table, threat_meter)) solution.proof = Proof::Win;
    solution.nodes += threat_meter.nodes();
    if (solution.proof == Proof::Win) break;

    if (turn == kFirstTurn) {
      Meter draw_meter(budget.share(1, 2));
      auto line = drawn_line(board, table, draw_meter);
      solution.nodes += draw_meter.nodes();
      if (line) return {.proof = Proof::Draw, .line = std::move(*line), .nodes = solution.nodes};
    }

    const TeamResult found = search_together(board, network, table, plan, threads);
    const RootMove best = found.moves.front();
    solution.nodes += found.nodes;
    if (is_proved(best.score)) {
      solution.proof = is_win(best.score) ? Proof::Win : Proof::Loss;
      table.store(board.key(), {best.score, Bound::Exact, 0, best.move});
    } else if (found.nodes < turn) {  // It was stopped, or can go no deeper.
      return solution;
    }
  }
  if (!play_out(board, network, table, budget, solution)) return {.nodes = solution.nodes};
  return solution;
}

}  // namespace parlour::gomoku
