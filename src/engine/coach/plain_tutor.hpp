// The Tutor that goes with MinimaxEngine. It knows only the rules, and from them finds missed wins, missed blocks and
// forks: all there is to tic-tac-toe, and a start for any new game.
#pragma once

#include <set>

#include "engine/coach/coach.hpp"
#include "engine/minimax.hpp"

namespace parlour {

template <BoardPosition P>
struct PlainTutor : WinScores<kMinimaxWin> {
  static constexpr int kMovesShown = 9;

  static SearchLimits limits(const P& /*position*/, Scrutiny /*scrutiny*/) { return {}; }

  static void describe(const P& /*position*/, Advice& advice) {
    advice.label = "=";
    advice.outlook = tr("no win in sight for either side");
    describe_proof(advice);
  }

  /// From a win to a draw is 1, and from a win to a loss 2.
  static double loss(const Advice& best, const Advice& played) { return 2 * (best.chances - played.chances); }
  static bool is_gross(const P& /*position*/, const Judgement& /*judgement*/) { return false; }

  static Phrase blame(const P& position, const Judgement& judgement) {
    if (!winning_moves(position).empty()) return tr("It missed a win on the spot.");
    const P next = *along(position, judgement.played, 1);
    if (!winning_moves(next).empty()) return tr("It missed a block, and the line can now be completed.");
    for (const Move reply : next.legal_moves()) {
      if (forks(next, reply)) return tr("It allowed a fork: two threats at once, and only one can be blocked.");
    }
    return judgement.best.wins() ? missed_win(judgement.best) : "";
  }

  static Phrase praise(const P& position, const Advice& advice) {
    if (winning_moves(position).contains(advice.move())) return tr("wins on the spot");
    if (forks(position, advice.move())) return tr("makes a fork: two threats at once");
    const auto loses_at_once = [&](Move move) {
      return move != advice.move() && winning_moves(played(position, move)).contains(advice.move());
    };
    if (!advice.loses() && std::ranges::any_of(position.legal_moves(), loses_at_once))
      return tr("blocks a line that would win");
    return "";
  }

 private:
  static P played(P position, Move move) {
    position.play(move);
    return position;
  }

  static std::set<Move> winning_moves(const P& position) {
    std::set<Move> moves;
    for (const Move move : position.legal_moves()) {
      if (played(position, move).outcome() == Outcome{position.to_move()}) moves.insert(move);
    }
    return moves;
  }

  /// Every answer to `move` leaves a win on the spot.
  static bool forks(const P& position, Move move) {
    const P next = played(position, move);
    return !next.outcome() && std::ranges::none_of(next.legal_moves(), [&](Move answer) {
      return winning_moves(played(next, answer)).empty();
    });
  }
};

}  // namespace parlour
