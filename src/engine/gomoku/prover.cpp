#include "engine/gomoku/prover.hpp"

#include "engine/gomoku/move_list.hpp"

namespace parlour::gomoku {
namespace {

/// A depth-first search that deepens by effort: a move costs more the less the network likes it.
class ThreatProver {
 public:
  ThreatProver(Board board, const Network& network, Table& table, Meter& meter)
      : board_(std::move(board)), evaluator_(network), table_(table), meter_(meter) {}

  std::optional<ForcedWin> run() {
    for (int effort = 0; effort < kEndless && !meter_.spent(); effort += kThreatCost) {
      const std::uint64_t cuts_before = cuts_;
      if (const auto win = attack(effort)) return win;
      if (cuts_ == cuts_before) break;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kThreatCost = 4;
  /// A move that threatens nothing costs more still, unless it leaves the attacker this far ahead.
  static constexpr Score kFarAhead = 200;
  static constexpr Score kScorePerCost = 25;
  static constexpr int kPromisePerCost = kPromiseScale / 2;
  /// The effort of a failure that no greater effort would mend.
  static constexpr int kEndless = 1000;

  /// Failures are kept apart from the findings of the full search.
  [[nodiscard]] Key failure_key() const { return Key{~static_cast<std::uint64_t>(board_.key())}; }

  std::optional<ForcedWin> attack(int effort) {
    meter_.tick();
    if (const auto win = immediate_win(board_)) return win;
    if (const auto known = table_.find(board_.key()); known && is_win(known->score)) {
      return ForcedWin{known->move, kWin - known->score};
    }
    if (const auto failure = table_.find(failure_key()); failure && failure->depth >= effort) {
      cuts_ += failure->depth < kEndless ? 1 : 0;
      return std::nullopt;
    }
    const std::uint64_t cuts_before = cuts_;
    const auto win = try_threats(effort);
    if (win) {
      table_.store(board_.key(), {win_in(win->plies), Bound::Lower, 0, win->move});
    } else if (!meter_.spent()) {
      table_.store(failure_key(), {0, Bound::Upper, cuts_ == cuts_before ? kEndless : effort, kNoPoint});
    }
    return win;
  }

  std::optional<ForcedWin> try_threats(int effort) {
    const auto replies = forced_replies(board_);
    const bool blocking = replies && replies->to_four();
    if (!blocking) {
      if (const auto win = win_by_fours(board_, meter_)) return win;
    }

    MoveList moves;
    moves.add(replies ? replies->cells : board_.lively(), board_, evaluator_);
    std::optional<int> most_promise;
    while (!moves.empty() && !meter_.spent()) {
      const Candidate move = moves.take_best();
      if (!most_promise) most_promise = move.promise;
      const int cost = blocking ? 0 : kThreatCost + (*most_promise - move.promise) / kPromisePerCost;
      if (cost > effort) {
        ++cuts_;
        break;
      }
      board_.play(move.point);
      const auto plies = defend(effort - cost);
      board_.undo();
      if (plies) return ForcedWin{move.point, *plies + 1};
    }
    return std::nullopt;
  }

  /// The plies that the side to move can hold out for, if it is lost.
  std::optional<int> defend(int effort) {
    meter_.tick();
    if (immediate_win(board_)) return std::nullopt;
    const auto replies = forced_replies(board_);
    if (!replies) effort -= std::max(evaluator_.value(board_) + kFarAhead, 0) / kScorePerCost;
    if (effort < 0) {
      ++cuts_;
      return std::nullopt;
    }
    MoveList moves;
    moves.add(replies ? replies->cells : board_.empties(), board_, evaluator_);
    if (!replies && moves.empty()) return std::nullopt;
    int longest = replies ? replies->plies_to_loss : 0;
    while (!moves.empty()) {
      if (meter_.spent()) return std::nullopt;
      board_.play(moves.take_best().point);
      const auto win = attack(effort);
      board_.undo();
      if (!win) return std::nullopt;
      longest = std::max(longest, win->plies + 1);
    }
    return longest;
  }

  Board board_;
  Evaluator evaluator_;
  Table& table_;
  Meter& meter_;
  std::uint64_t cuts_ = 0;  ///< How often a line was left for want of effort.
};

}  // namespace

std::optional<ForcedWin> win_by_threats(Board board, const Network& network, Table& table, Meter& meter) {
  return ThreatProver(std::move(board), network, table, meter).run();
}

}  // namespace parlour::gomoku
