#include "engine/gomoku/searcher.hpp"

#include <algorithm>

namespace parlour::gomoku {
namespace {

/// Depth is counted in fractions of a ply.
constexpr int kPly = 16;

/// A position is left unsearched when its estimate lies this far above the window, or this far below it.
constexpr Score comfortable_lead(int depth) { return depth > 0 ? 40 + 63 * depth / kPly : 0; }
constexpr Score desperate_deficit(int depth) { return depth > 0 ? 150 + 120 * depth / kPly : 0; }

/// What an answer to an open three costs, unless it is a four.
constexpr int kReplyCost = 6;
/// What a deep search gives up where the table knows no move.
constexpr int kUnknownCost = 11;

constexpr Score kFirstAspiration = 33;
constexpr Score kWidestAspiration = 500;

/// A move is singular if all the others, searched half as deep, fall this far short of it.
constexpr Score kSingularLead = 67;
constexpr int kLeastSingularDepth = 8 * kPly;

/// The most promise that a move's history adds; and what it gains as the last to succeed at its ply, or as the last
/// to refute the move before it.
constexpr int kHistoryWorth = 75;
constexpr int kKillerWorth = 64;
constexpr int kCounterWorth = 38;
constexpr int kHistoryLimit = 4096;

/// The network's errors are local, and last through a search. So the search keeps, for each recent move, the mean by
/// which it has differed from the network after that move, and adds a share of it to later estimates.
constexpr Score kLargestError = 300;
constexpr int kErrorScale = 16;
constexpr int kErrorPercent = 70;

/// Sixteen times the base-2 logarithm, by straight lines between the powers of two.
constexpr int log2_sixteenths(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number) | 1U) - 1;
  return 16 * whole + ((16 * std::max(number, 1)) >> whole) - 16;
}

/// `doubt` is how far a move's promise falls short of the best one's.
int reduction_for(int depth, int tried, int doubt) {
  const int lateness = log2_sixteenths(depth / kPly + 1) * log2_sixteenths(tried + 1);
  return 19 * lateness / 1024 + 31 * doubt / (4 * kPromiseScale);
}

/// Whether the moves from this one on are too many or too doubtful for the depth that is left.
bool is_hopeless(int depth, int tried, int doubt) {
  return tried * kPly >= 36 + 3 * depth / 2 || doubt > 152 + 30 * depth / kPly;
}

}  // namespace

Searcher::Searcher(Board board, const Network& network, Table& table, SearchPlan plan)
    : board_(std::move(board)),
      evaluator_(network),
      table_(table),
      plan_(std::move(plan)),
      meter_(plan_.budget),
      root_ply_(board_.ply()) {
  killers_.fill(kNoPoint);
  for (auto& counters : counters_) counters.fill(kNoPoint);
}

std::vector<RootMove> Searcher::run() {
  const auto win = immediate_win(board_);
  if (win && plan_.best_moves == 1) return {{win->move, win_in(win->plies), 1}};
  list_root_moves();
  if (root_.empty()) return {{kNoPoint, 0, 1}};

  const std::size_t wanted = std::min<std::size_t>(plan_.best_moves, root_.size());
  const auto ranked = std::span(root_).first(wanted);
  std::vector<RootMove> finished(ranked.begin(), ranked.end());
  for (int depth = 1; depth <= plan_.depth && !meter_.spent(); ++depth) {
    for (std::size_t rank = 0; rank < wanted && !meter_.spent(); ++rank) deepen(rank, depth);
    if (meter_.spent()) break;
    if (wanted > 1) std::ranges::stable_sort(ranked, std::greater{}, &RootMove::score);
    std::ranges::copy(ranked, finished.begin());
    if (plan_.progress) plan_.progress(root_[0], nodes());
    if (std::ranges::all_of(ranked, is_proved, &RootMove::score)) break;
    const bool forced = std::ranges::all_of(std::span(root_).subspan(1), is_loss, &RootMove::score);
    if (plan_.hurry_if_forced && forced && depth >= 3) break;
  }
  // An unfinished depth may have found a better first move, but it leaves the others with mere bounds.
  if (wanted == 1) return {root_[0]};
  return finished;
}

void Searcher::list_root_moves() {
  const Score estimate = evaluator_.value(board_);
  const auto replies = board_.has(board_.to_move(), Threat::Five) ? std::nullopt : forced_replies(board_);
  PointSet listed;
  const auto list = [&](const PointSet& cells, Score score) {
    MoveList moves;
    moves.add(cells - listed, board_, evaluator_);
    moves.favour(plan_.liked, plan_.liking);
    while (!moves.empty()) root_.push_back({moves.take_best().point, score});
    listed = listed | cells;
  };
  const Side enemy = other(board_.to_move());
  const Score rest = replies ? loss_in(replies->plies_to_loss) : estimate;
  list(board_.cells(board_.to_move(), Threat::Five), win_in(1));
  if (replies) list(replies->cells, estimate);
  // When all is lost, it is still better manners to block something.
  list(board_.cells(enemy, Threat::Five), rest);
  list(board_.cells(enemy, Threat::OpenFour), rest);
  list(board_.lively(), rest);
  list(board_.empties(), rest);
}

void Searcher::deepen(std::size_t rank, int depth) {
  const Score last = root_[rank].score;
  const bool steady = depth > 3 && !is_proved(last);
  Score margin = kFirstAspiration;
  Window window = steady ? Window{last - margin, last + margin} : Window{-kInfinite, kInfinite};
  for (;; margin *= 2) {
    const Score score = search_root(rank, window, depth);
    if (meter_.spent() || is_proved(score)) return;
    if (score <= window.alpha) {
      window.alpha = margin > kWidestAspiration ? -kInfinite : score - margin;
    } else if (score >= window.beta) {
      window.beta = margin > kWidestAspiration ? kInfinite : score + margin;
    } else {
      return;
    }
  }
}

Score Searcher::search_root(std::size_t rank, Window window, int depth) {
  Score best = -kInfinite;
  int tried = 0;
  for (std::size_t i = rank; i < root_.size(); ++i) {
    RootMove& move = root_[i];
    if (!is_proved(move.score)) {
      const bool remote = !is_lively(board_.spot(move.move).threats) || tried >= 8 + 3 * depth;
      if (remote && !is_loss(best)) continue;
      const int reduction = reduction_for(depth * kPly, tried, 0);
      const Score liking = plan_.liked.contains(move.move) ? plan_.liking : 0;
      const auto raised = [](Score score, Score by) { return is_proved(score) ? score : score + by; };
      const Window lowered{raised(window.alpha, -liking), raised(window.beta, -liking)};
      const Score score = raised(try_move(move.move, lowered, (depth - 1) * kPly, reduction, best), liking);
      if (meter_.spent()) break;
      ++tried;
      move.score = score;
    }
    move.depth = depth;
    const Score score = move.score;
    // A move that fails low takes the lead only from moves that are proved to lose.
    if (score > best && (score > window.alpha || is_loss(best))) {
      std::rotate(root_.begin() + rank, root_.begin() + i, root_.begin() + i + 1);
    }
    best = std::max(best, score);
    window.alpha = std::max(window.alpha, is_loss(score) ? window.alpha : score);
    if (score >= window.beta || (is_win(score) && depth > 1)) break;
  }
  // Running out of time on the second move must not leave a lost move in front of it.
  if (meter_.spent() && is_loss(root_[rank].score)) {
    std::stable_partition(root_.begin() + rank, root_.end(), [](const RootMove& move) { return !is_loss(move.score); });
  }
  return best;
}

Score Searcher::after(Point move, Window window, int depth, Guess guess) {
  meter_.tick();
  const Window theirs = window.flipped();
  const Key key = board_.key_after(move);
  // What follows a four is forced, and is never stored.
  const bool is_four = board_.threat(move, board_.to_move()) >= Threat::Four;
  const auto known = is_four ? std::nullopt : table_.find(key);
  if (known && is_proved(known->score)) return -delayed(known->score, ply() + 1);
  if (known && !window.is_wide() && (guess == Guess::Allowed || !known->is_guess())) {
    const int missing = depth - known->depth;
    if (known->bound != Bound::Upper && known->score - comfortable_lead(missing) >= theirs.beta) return -known->score;
    if (known->bound != Bound::Lower && known->score + desperate_deficit(missing) <= theirs.alpha) return -known->score;
  }
  if (!known && guess == Guess::Allowed && !is_four) {
    const Score estimate = blurred(evaluator_.value_after(board_, move), key) +
                           correction(other(board_.to_move()), move, board_.recent_move(0));
    if (estimate - comfortable_lead(depth) >= theirs.beta) {
      table_.store(key, {estimate, Bound::Lower, 0, kNoPoint});
      return -estimate;
    }
  }
  board_.play(move);
  if (known && known->move != kNoPoint) table_.prefetch(board_.key_after(known->move));
  const Score score = -search(theirs, depth, known);
  board_.undo();
  return score;
}

Score Searcher::try_move(Point move, Window window, int depth, int reduction, Score best) {
  if (best == -kInfinite) return after(move, window, depth);
  const Window narrow = Window::above(window.alpha);
  Score score = after(move, narrow, depth - reduction, is_loss(best) ? Guess::Barred : Guess::Allowed);
  if (score > window.alpha && reduction > 0 && depth > 0 && !is_win(score)) {
    // A doubtful move that does well has earned a harder look than the others.
    score = after(move, narrow, depth + std::min(reduction / 4, kPly / 2));
  }
  if (score > window.alpha && score < window.beta) score = after(move, window, depth);
  return score;
}

Score Searcher::search(Window window, int depth, const std::optional<Finding>& known) {
  if (const auto win = immediate_win(board_)) return win_in(ply() + win->plies);
  if (board_.grid().full() || meter_.spent()) return 0;
  if (ply() >= kLongestLine) return evaluator_.value(board_);
  if (board_.has(other(board_.to_move()), Threat::Five)) return answer_four(*forced_replies(board_), window, depth);

  const Score value = blurred(evaluator_.value(board_), board_.key());
  const Score estimate = value + correction(board_.to_move(), board_.recent_move(0), board_.recent_move(1));
  if (depth <= 0) return settle(window, estimate);
  if (!window.is_wide()) {
    if (estimate - comfortable_lead(depth) >= window.beta) return estimate;
    if (estimate + desperate_deficit(depth) <= window.alpha) return settle(window, estimate);
  }
  if (!known || known->is_guess()) {
    if (const Score score = settle({-kInfinite, kInfinite}, estimate); is_win(score)) return score;
  }
  if (depth >= 4 * kPly && (!known || known->move == kNoPoint)) depth -= kUnknownCost;

  const Best best = try_moves({window, depth, forced_replies(board_), known});
  if (meter_.spent()) return 0;
  Bound bound = best.score >= window.beta ? Bound::Lower : Bound::Exact;
  if (best.score <= window.alpha) bound = Bound::Upper;
  const bool shows_error = bound != (best.score > value ? Bound::Upper : Bound::Lower);
  if (shows_error && !is_proved(best.score)) note_error(best.score - value, depth);
  const bool has_move = bound != Bound::Upper || is_loss(best.score);
  table_.store(board_.key(), {delayed(best.score, -ply()), bound, depth, has_move ? best.move : kNoPoint});
  return best.score;
}

/// Blocking a four costs no depth.
Score Searcher::answer_four(const Replies& replies, Window window, int depth) {
  Score best = loss_in(ply() + replies.plies_to_loss);
  for (const Point block : replies.cells) {
    if (!board_.is_legal(block)) continue;
    best = std::max(best, after(block, {std::max(window.alpha, best), window.beta}, depth));
    if (best >= window.beta && !is_loss(best)) break;
  }
  return best;
}

Score Searcher::settle(Window window, Score estimate) {
  const bool enough = estimate >= window.beta;
  const auto win = enough ? std::nullopt : win_by_fours(board_, meter_);
  if (!win) {
    table_.store(board_.key(), {estimate, enough ? Bound::Lower : Bound::Exact, 0, kNoPoint});
    return estimate;
  }
  table_.store(board_.key(), {win_in(win->plies), Bound::Lower, 0, win->move});
  return win_in(ply() + win->plies);
}

Searcher::Best Searcher::try_moves(const Node& node) {
  Window window = node.window;
  Best best{node.replies ? loss_in(ply() + node.replies->plies_to_loss) : -kInfinite};
  std::array<Point, 16> failed{};
  int tried = 0;
  const auto cuts_off = [&](Point move, int extension, int reduction) {
    const int cost = node.replies && board_.threat(move, board_.to_move()) < Threat::Four ? kReplyCost : kPly;
    const Score score =
        try_move(move, window, node.depth - cost + extension, reduction, tried == 0 ? -kInfinite : best.score);
    if (score > best.score) best = {score, move};
    if (meter_.spent()) return true;
    if (is_win(score) || (score >= window.beta && !is_loss(score))) {
      reward(move, std::span(failed).first(std::min<std::size_t>(tried, failed.size())), node.depth);
      return true;
    }
    if (!is_loss(score)) window.alpha = std::max(window.alpha, score);
    if (tried < std::ssize(failed)) failed[tried] = move;
    ++tried;
    return false;
  };

  PointSet untried = node.replies ? node.replies->cells : board_.empties();
  if (const auto& known = node.known; known && known->move != kNoPoint && untried.contains(known->move)) {
    const Point move = known->move;
    untried.remove(move);
    if (move != node.excluded) {
      bool singular = false;
      if (node.depth >= kLeastSingularDepth && known->bound != Bound::Upper && known->depth >= node.depth - 3 * kPly) {
        const Score bar = known->score - kSingularLead;
        singular = try_moves({Window::above(bar), node.depth / 2, node.replies, known, move}).score <= bar;
        // With two moves that reach beta, one of them is likely to hold.
        if (!singular && bar >= window.beta && !window.is_wide()) return {bar, move};
      }
      if (cuts_off(move, singular ? kPly : 0, 0)) return best;
    }
  }

  MoveList moves;
  std::optional<int> most_promise;
  // Cells that matter to neither side are tried only to complete the proof of a loss.
  for (const PointSet& cells : {untried & board_.lively(), untried - board_.lively()}) {
    if (!is_loss(best.score) && most_promise) break;
    add_moves(moves, cells);
    while (!moves.empty()) {
      const Candidate move = moves.take_best();
      table_.prefetch(board_.key_after(move.point));
      if (!most_promise) most_promise = move.promise;
      const int doubt = std::max(*most_promise - move.promise, 0);
      const bool may_prune = !is_loss(best.score) || node.excluded != kNoPoint;
      if (may_prune && tried > 0 && is_hopeless(node.depth + (window.is_wide() ? kPly : 0), tried, doubt)) return best;
      int reduction = tried == 0 ? 0 : reduction_for(node.depth, tried, doubt);
      if (node.window.is_wide()) reduction = std::max(reduction - kPly / 4, 0);
      if (cuts_off(move.point, 0, reduction)) return best;
    }
  }
  // Black must pass, which happens only on a board that is all but full.
  if (best.score == -kInfinite) best.score = 0;
  return best;
}

void Searcher::add_moves(MoveList& moves, const PointSet& cells) {
  moves.add(cells, board_, evaluator_);
  const auto& history = history_[index(board_.to_move())];
  const Point counter = counters_[index(board_.to_move())][index(board_.recent_move(0))];
  for (Candidate& move : moves.rest()) {
    const int bonus = history[index(move.point)] * kHistoryWorth / kHistoryLimit +
                      (move.point == killers_[ply()] ? kKillerWorth : 0) + (move.point == counter ? kCounterWorth : 0);
    move.promise = static_cast<std::int16_t>(move.promise + bonus);
  }
}

void Searcher::reward(Point move, std::span<const Point> failed, int depth) {
  killers_[ply()] = counters_[index(board_.to_move())][index(board_.recent_move(0))] = move;
  const int step = std::min(depth * 4, kHistoryLimit / 4);
  const auto nudge = [&](Point point, int change) {
    std::int16_t& entry = history_[index(board_.to_move())][index(point)];
    entry = static_cast<std::int16_t>(entry + change - entry * step / kHistoryLimit);
  };
  nudge(move, step);
  for (const Point point : failed) nudge(point, -step);
}

Score Searcher::correction(Side mover, Point last, Point before) const {
  const auto& errors = errors_[index(mover)];
  return (errors[0][index(last)] + errors[1][index(before)]) * kErrorPercent / (100 * kErrorScale);
}

void Searcher::note_error(Score error, int depth) {
  const int weight = std::min(depth + kPly, 8 * kPly);
  for (int back = 0; back < 2; ++back) {
    int& mean = errors_[index(board_.to_move())][back][index(board_.recent_move(back))];
    mean += (kErrorScale * std::clamp(error, -kLargestError, kLargestError) - mean) * weight / (32 * kPly);
  }
}

Score Searcher::blurred(Score estimate, Key key) const {
  if (plan_.noise == 0) return estimate;
  Random random(Seed{static_cast<std::uint64_t>(plan_.seed) ^ static_cast<std::uint64_t>(key)});
  return estimate + random.below(2 * plan_.noise + 1) - plan_.noise;
}

}  // namespace parlour::gomoku
