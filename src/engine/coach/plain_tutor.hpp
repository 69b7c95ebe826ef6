// The Tutor that goes with MinimaxEngine. It knows only the rules, and from them finds missed wins, missed blocks and
// forks: all there is to tic-tac-toe, and a start for any new game.
#pragma once

#include "engine/coach/tutor.hpp"
#include "engine/minimax.hpp"

namespace parlour {

template <BoardPosition P>
struct PlainTutor : WinScores<kMinimaxWin> {
  static constexpr int kMovesShown = 9;

  static Searches searches(const P& /*position*/) { return {}; }

  static void describe(const P& /*position*/, Advice& advice) {
    advice.label = "=";
    advice.outlook = tr("no win in sight for either side");
    describe_proof(advice);
  }

  /// From a win to a draw is a loss of 1, and from a win to a loss 2. The phases are the board's thirds.
  static void measure(const P& position, Judgement& judgement) {
    judgement.loss = 2 * judgement.chances_lost();
    judgement.cost = change(judgement);
    if (!judgement.best.loses()) judgement.accuracy = judgement.loss == 0 ? 100 : 0;
    const Diagram board = diagram_of(position);
    judgement.phase =
        static_cast<Phase>(kPhases * (board.count(Side::First) + board.count(Side::Second)) / board.cells.size());
  }

  static bool is_gross(const P& /*position*/, const Judgement& /*judgement*/) { return false; }

  static std::optional<Reason> blame(const Comparison<P>& moves) {
    const P& next = moves.played.after(1);
    if (const auto wins = winning_cells(moves.start()); !wins.empty())
      return Reason{ReasonKind::WinMissed, tr("It missed a win on the spot."), {}, {1, wins}};
    if (const auto wins = winning_cells(next); !wins.empty())
      return Reason{ReasonKind::BlockMissed, tr("It missed a block, and the line can now be completed."), {1, wins}};
    if (forks(moves.start(), moves.better[0])) {
      return Reason{ReasonKind::ForkMissed,
                    tr("It missed a fork: two threats at once, and only one can be blocked."),
                    {},
                    {1, threats_after(moves.better.after(1))}};
    }
    if (moves.played.size() > 1 && forks(next, moves.played[1])) {
      return Reason{ReasonKind::ForkAllowed,
                    tr("It allowed a fork: two threats at once, and only one can be blocked."),
                    {2, threats_after(moves.played.after(2))}};
    }
    if (moves.played.proves_win_for(moves.opponent())) {
      return Reason{ReasonKind::ForkAllowed,
                    tr("Your opponent now wins by force: follow the numbers."),
                    {moves.played.size(), {moves.played[1].cell}}};
    }
    if (!moves.better.proves_win_for(moves.mover())) return std::nullopt;
    return Reason{ReasonKind::ForkMissed,
                  tr("There was a forced win, by one threat after another."),
                  {},
                  {moves.better.size(), {moves.better.cell()}}};
  }

  static Phrase praise(const P& position, const Advice& advice) {
    const auto wins_in = [&](const P& then) { return std::ranges::count(winning_cells(then), advice.move().cell) > 0; };
    if (wins_in(position)) return tr("wins on the spot");
    if (forks(position, advice.move())) return tr("makes a fork: two threats at once");
    const auto loses_at_once = [&](Move move) { return wins_in(with_move(position, move)); };
    if (!advice.loses() && std::ranges::any_of(position.legal_moves(), loses_at_once))
      return tr("blocks a line that would win");
    return "";
  }

 private:
  static std::vector<Cell> winning_cells(const P& position) {
    std::vector<Cell> cells;
    for (const Move move : position.legal_moves()) {
      if (with_move(position, move).outcome() == Outcome{position.to_move()}) cells.push_back(move.cell);
    }
    return cells;
  }

  /// Where the side that has just moved could win next.
  static std::vector<Cell> threats_after(const P& position) {
    std::vector<Cell> cells;
    for (const Move answer : position.legal_moves()) {
      for (const Cell cell : winning_cells(with_move(position, answer))) {
        if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
      }
    }
    return cells;
  }

  /// Every answer to `move` leaves a win on the spot.
  static bool forks(const P& position, Move move) {
    const P next = with_move(position, move);
    return !next.outcome() && std::ranges::none_of(next.legal_moves(), [&](Move answer) {
      return winning_cells(with_move(next, answer)).empty();
    });
  }
};

}  // namespace parlour
