#include "engine/gomoku/searcher.hpp"

#include <algorithm>

namespace parlour::gomoku {
namespace {

/// Depth is counted in fractions of a ply.
constexpr int kPly = 16;

/// A position is left unsearched when its estimate lies this far above the window, or this far below it.
constexpr Score comfortable_lead(int depth) { return 40 + 50 * depth / kPly; }
constexpr Score desperate_deficit(int depth) { return 150 + 120 * depth / kPly; }

constexpr Score kFirstAspiration = 40;
constexpr Score kWidestAspiration = 500;

/// A move is singular if all the others, searched half as deep, fall this far short of it.
constexpr Score kSingularLead = 60;
constexpr int kLeastSingularDepth = 6 * kPly;

/// A move's history adds at most one unit of promise, as does being the last to refute a move at its ply.
constexpr int kHistoryLimit = 4096;

/// Sixteen times the base-2 logarithm, by straight lines between the powers of two.
constexpr int log2_sixteenths(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number) | 1U) - 1;
  return 16 * whole + ((16 * std::max(number, 1)) >> whole) - 16;
}

/// `doubt` is how far a move's promise falls short of the best one's.
int reduction_for(int depth, int tried, int doubt) {
  const int lateness = log2_sixteenths(depth / kPly + 1) * log2_sixteenths(tried + 1);
  return lateness / 64 + 6 * doubt / kPromiseScale;
}

/// Whether the moves from this one on are too many or too doubtful for the depth that is left.
bool is_hopeless(int depth, int tried, int doubt) {
  return tried >= 3 + 3 * depth / (2 * kPly) || doubt > (5 * kPly + depth) * kPromiseScale / (2 * kPly);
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
      const bool remote = !board_.spot(move.move).lively() || tried >= 8 + 3 * depth;
      if (remote && !is_loss(best)) continue;
      const int reduction = reduction_for(depth * kPly, tried, 0);
      const Score score = try_move(move.move, window, (depth - 1) * kPly, reduction, is_loss(best));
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

Score Searcher::after(Point move, Window window, int depth) {
  table_.prefetch(board_.key_after(move));
  board_.play(move);
  const Score score = -search(window.flipped(), depth);
  board_.undo();
  return score;
}

Score Searcher::try_move(Point move, Window window, int depth, int reduction, bool first) {
  if (first && reduction == 0) return after(move, window, depth);
  table_.prefetch(board_.key_after(move));
  board_.play(move);
  const Window narrow = Window::above(window.alpha).flipped();
  Score score = -search(narrow, depth - reduction);
  if (score > window.alpha && reduction > 0 && depth > 0 && !is_win(score)) score = -search(narrow, depth);
  if (score > window.alpha && score < window.beta) score = -search(window.flipped(), depth);
  board_.undo();
  return score;
}

Score Searcher::search(Window window, int depth) {
  meter_.tick();
  if (const auto win = immediate_win(board_)) return win_in(ply() + win->plies);
  if (board_.grid().full() || meter_.spent()) return 0;
  if (ply() >= kLongestLine) return blurred_estimate();
  if (board_.has(other(board_.to_move()), Threat::Five)) return answer_four(*forced_replies(board_), window, depth);

  const auto known = table_.find(board_.key());
  if (known) {
    const Score score = delayed(known->score, ply());
    if (is_proved(score)) return score;
    const bool decides =
        known->bound == Bound::Exact || (known->bound == Bound::Lower ? score >= window.beta : score <= window.alpha);
    if (decides && known->depth >= depth && !window.is_wide()) return score;
  }

  const Score estimate = blurred_estimate();
  if (depth <= 0) return settle(window, estimate);
  if (!window.is_wide()) {
    if (estimate - comfortable_lead(depth) >= window.beta) return estimate;
    if (estimate + desperate_deficit(depth) <= window.alpha) return settle(window, estimate);
  }
  if (!known) {
    if (const Score score = settle({-kInfinite, kInfinite}, estimate); is_win(score)) return score;
  }
  if (depth >= 4 * kPly && (!known || known->move == kNoPoint)) depth -= kPly / 2;

  const Best best = try_moves({window, depth, forced_replies(board_), known});
  if (meter_.spent()) return 0;
  Bound bound = best.score >= window.beta ? Bound::Lower : Bound::Exact;
  if (best.score <= window.alpha) bound = Bound::Upper;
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
  if (estimate >= window.beta) return estimate;
  const std::uint64_t nodes_before = nodes();
  const auto win = win_by_fours(board_, meter_);
  if (!win) {
    if (nodes() > nodes_before) table_.store(board_.key(), {estimate, Bound::Exact, 0, kNoPoint});
    return estimate;
  }
  table_.store(board_.key(), {win_in(win->plies), Bound::Lower, 0, win->move});
  return win_in(ply() + win->plies);
}

Searcher::Best Searcher::try_moves(const Node& node) {
  Window window = node.window;
  Best best{node.replies ? loss_in(ply() + node.replies->plies_to_loss) : -kInfinite};
  // Answering a three costs half a ply.
  const int next_depth = node.depth - (node.replies ? kPly / 2 : kPly);
  std::array<Point, 16> failed{};
  int tried = 0;
  const auto cuts_off = [&](Point move, int depth, int reduction) {
    const Score score = try_move(move, window, depth, reduction, tried == 0);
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
    if (move != node.excluded && cuts_off(move, next_depth + (is_singular(node, *known) ? kPly : 0), 0)) return best;
  }

  MoveList moves;
  std::optional<int> most_promise;
  // Cells that matter to neither side are tried only to complete the proof of a loss.
  for (const PointSet& cells : {untried & board_.lively(), untried - board_.lively()}) {
    if (!is_loss(best.score) && most_promise) break;
    add_moves(moves, cells);
    while (!moves.empty()) {
      const Candidate move = moves.take_best();
      if (!most_promise) most_promise = move.promise;
      const int doubt = std::max(*most_promise - move.promise, 0);
      const bool may_prune = !is_loss(best.score) || node.excluded != kNoPoint;
      if (may_prune && tried > 0 && is_hopeless(node.depth + (window.is_wide() ? kPly : 0), tried, doubt)) return best;
      int reduction = tried == 0 ? 0 : reduction_for(node.depth, tried, doubt);
      if (node.window.is_wide()) reduction = std::max(reduction - kPly / 2, 0);
      if (cuts_off(move.point, next_depth, reduction)) return best;
    }
  }
  // Black must pass, which happens only on a board that is all but full.
  if (best.score == -kInfinite) best.score = 0;
  return best;
}

/// Whether the remembered move stands so far above all the others that it deserves a deeper look.
bool Searcher::is_singular(const Node& node, const Finding& known) {
  if (node.depth < kLeastSingularDepth || known.bound == Bound::Upper || is_proved(known.score)) return false;
  if (known.depth < node.depth - 3 * kPly) return false;
  const Score bar = known.score - kSingularLead;
  return try_moves({Window::above(bar), node.depth / 2, node.replies, known, known.move}).score <= bar;
}

void Searcher::add_moves(MoveList& moves, const PointSet& cells) {
  moves.add(cells, board_, evaluator_);
  const auto& history = history_[index(board_.to_move())];
  for (Candidate& move : moves.rest()) {
    const int bonus = history[index(move.point)] * kPromiseScale / kHistoryLimit +
                      (move.point == killers_[ply()] ? kPromiseScale : 0);
    move.promise = static_cast<std::int16_t>(move.promise + bonus);
  }
}

void Searcher::reward(Point move, std::span<const Point> failed, int depth) {
  killers_[ply()] = move;
  const int step = std::min(depth * 4, kHistoryLimit / 4);
  const auto nudge = [&](Point point, int change) {
    std::int16_t& entry = history_[index(board_.to_move())][index(point)];
    entry = static_cast<std::int16_t>(entry + change - entry * step / kHistoryLimit);
  };
  nudge(move, step);
  for (const Point point : failed) nudge(point, -step);
}

Score Searcher::blurred_estimate() {
  const Score estimate = evaluator_.value(board_);
  if (plan_.noise == 0) return estimate;
  Random random(Seed{static_cast<std::uint64_t>(plan_.seed) ^ static_cast<std::uint64_t>(board_.key())});
  return estimate + random.below(2 * plan_.noise + 1) - plan_.noise;
}

}  // namespace parlour::gomoku
