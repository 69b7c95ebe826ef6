// The root of the search: iterative deepening, then ever more certain searches to the end of the game.
#pragma once

#include "engine/othello/search/analysis.hpp"
#include "engine/othello/search/searcher.hpp"

namespace parlour::othello {

template <class K>
class Deepening {
 public:
  Deepening(const Request& request, Table& table)
      : root_(Node::from(K::packed(request.discs))),
        request_(request),
        table_(table),
        team_(request.threads, request.budget) {
    for (int member = 0; member < team_.size(); ++member) {
      crew_.emplace_back(*request.weights, table, team_, static_cast<Team::Member>(member), crew_, root_.empties);
    }
    for (Set left = K::moves(root_.board); left != 0; left &= left - 1) moves_.push_back({first(left)});
    if (request.shuffle) Random(*request.shuffle).shuffle(moves_);
  }

  [[nodiscard]] Analysis run() {
    for (std::optional<Horizon> horizon = at_depth(1); horizon && search_root(*horizon); horizon = after(*horizon)) {
      finished_ = *horizon;
      if (request_.progress) request_.progress(summary());
      if (team_.less_left_than(request_.thrifty ? kNeededForNextDepth : 0)) break;
    }
    Analysis analysis = summary();
    if (analysis.proved && request_.whole_line) {
      analysis.moves.front().line = perfect_line(moves_.front());
      analysis.nodes = nodes();
    }
    return analysis;
  }

 private:
  using Set = typename K::Set;
  using Node = typename Searcher<K>::Node;
  static constexpr Score kFinalStep = Searcher<K>::kFinalStep;

  /// By Certainty, the fewest empty cells at which such a search to the end repays itself in the next one.
  static constexpr std::array<int, 4> kWorthwhileFrom{17, 21, 26, 0};
  /// The last moves are so quick to solve that a search this close to the end costs as much as going all the way.
  static constexpr int kLeap = 9;
  static constexpr double kNeededForNextDepth = 0.45;  ///< Of the whole budget.

  struct RootMove {
    Square square;
    Score score = 0;
    bool scored = false;  ///< Otherwise the score is only an upper bound.
  };

  [[nodiscard]] static Node child(const Node& node, Square square) {
    return node.after(square, K::flips(node.board, square));
  }

  [[nodiscard]] Horizon to_the_end(Certainty least) const {
    auto certainty = static_cast<std::size_t>(least);
    while (root_.empties < kWorthwhileFrom[certainty]) ++certainty;
    return {root_.empties, static_cast<Certainty>(certainty)};
  }

  [[nodiscard]] Horizon at_depth(int depth) const {
    return depth < root_.empties ? Horizon{depth, request_.certainty} : to_the_end(Certainty::Bold);
  }

  [[nodiscard]] std::optional<Horizon> after(Horizon done) const {
    if (done.depth == root_.empties) {
      if (done.certainty == Certainty::Exact) return std::nullopt;
      return to_the_end(static_cast<Certainty>(static_cast<int>(done.certainty) + 1));
    }
    if (root_.empties <= request_.solve_from) {
      return at_depth(done.depth + kLeap >= root_.empties ? root_.empties : done.depth + 1);
    }
    return done.depth < request_.depth ? std::optional(at_depth(done.depth + 1)) : std::nullopt;
  }

  /// False if it was cut short. A move that has shown itself to be better by then still comes first.
  bool search_root(Horizon horizon) {
    const Score step = horizon.depth == root_.empties ? kFinalStep : 1;
    std::vector<RootMove> done;
    for (RootMove move : moves_) {
      const Node next = child(root_, move.square);
      if (std::ssize(done) < request_.count) {
        move = {move.square, aspire(next, horizon.next(), move.score, -kInfinite), true};
      } else {
        const Score bar = std::min(done[request_.count - 1].score, done.front().score - request_.margin) & -step;
        move.score = -crew_.front().search(next, horizon.next(), {-bar - step, -bar});
        move.scored = move.score > bar;
        if (move.scored && horizon.depth > 2) move.score = aspire(next, horizon.next(), move.score, bar);
      }
      if (team_.stopped() && horizon.depth > 1) {
        if (request_.count == 1 && request_.margin == 0 && !done.empty()) moves_ = {done.front()};
        return false;
      }
      auto place = done.end();
      while (move.scored && place != done.begin() && (!place[-1].scored || place[-1].score < move.score)) --place;
      done.insert(place, move);
    }
    moves_ = std::move(done);
    return true;
  }

  /// What `next` is worth to the root, sought in a window round `guess` that widens until it holds the score.
  /// A score that proves to be no more than `floor` is only a bound.
  Score aspire(const Node& next, Horizon horizon, Score guess, Score floor) {
    Searcher<K>& searcher = crew_.front();
    if (horizon.depth < 3) return -searcher.search(next, horizon, {-kInfinite, kInfinite});
    if (horizon.depth == next.empties) guess = (guess + kDisc) & -kFinalStep;
    // An exact search never contradicts itself, so it can creep up on the score in the narrowest windows.
    const Score growth = horizon.covers({next.empties}) ? 0 : kFinalStep;
    Window window{std::max(guess - kFinalStep, floor), guess + kFinalStep};
    for (Score reach = kFinalStep;; reach += growth) {
      const Score score = -searcher.search(next, horizon, window.reversed());
      if (team_.stopped() || score <= floor || (score > window.alpha && score < window.beta)) return score;
      if (score <= window.alpha) {
        window = {std::max(score - reach, floor), reach > 2 * kFinalStep ? window.beta : score + 1};
      } else {
        window = {reach > 2 * kFinalStep ? window.alpha : score - 1, std::min(score + reach, kInfinite)};
      }
    }
  }

  /// The moves that the table remembers as best.
  [[nodiscard]] std::vector<Move> expected_line(Square square) const {
    std::vector<Move> line{Move::at(K::cell(square))};
    auto board = root_.board.after(square, K::flips(root_.board, square));
    for (int depth = 1; depth < finished_.depth; ++depth) {
      const bool passes = K::moves(board) == 0;
      if (passes) board = board.passed();
      const auto known = table_.find(key_of(board));
      if (!known || (K::moves(board) & K::only(known->move)) == 0) break;
      if (passes) line.push_back(Move::pass());
      line.push_back(Move::at(K::cell(known->move)));
      board = board.after(known->move, K::flips(board, known->move));
    }
    return line;
  }

  /// Proves each move in turn to keep the score, which is quick since the table holds most of the proof.
  [[nodiscard]] std::vector<Move> perfect_line(const RootMove& best) {
    std::vector<Move> line{Move::at(K::cell(best.square))};
    Node node = child(root_, best.square);
    for (Score score = -best.score; (K::moves(node.board) | K::moves(node.board.passed())) != 0; score = -score) {
      Set untried = K::moves(node.board);
      if (untried == 0) {
        line.push_back(Move::pass());
        node = node.passed();
        continue;
      }
      const auto known = table_.find(key_of(node.board));
      Square square = known && (untried & K::only(known->move)) != 0 ? known->move : first(untried);
      for (; (untried ^= K::only(square)) != 0; square = first(untried)) {
        const Score reply = crew_.front().search(child(node, square), {node.empties - 1}, {-score, kFinalStep - score});
        if (team_.stopped()) return line;
        if (-reply >= score) break;
      }
      line.push_back(Move::at(K::cell(square)));
      node = child(node, square);
    }
    return line;
  }

  [[nodiscard]] std::uint64_t nodes() const {
    std::uint64_t all = 0;
    for (const Searcher<K>& searcher : crew_) all += searcher.effort().nodes;
    return all;
  }

  [[nodiscard]] Analysis summary() const {
    Analysis analysis{{}, finished_, finished_.covers({root_.empties}), nodes()};
    for (const RootMove& move : moves_) {
      if (std::ssize(analysis.moves) >= request_.count && move.score <= moves_.front().score - request_.margin) break;
      if (move.scored) analysis.moves.push_back({K::cell(move.square), move.score, expected_line(move.square)});
    }
    return analysis;
  }

  Node root_;
  const Request& request_;
  Table& table_;
  Team team_;
  std::deque<Searcher<K>> crew_;
  std::vector<RootMove> moves_;  ///< Best first.
  Horizon finished_;
};

}  // namespace parlour::othello
