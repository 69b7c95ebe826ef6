// One thread's iterative-deepening alpha-beta search.
//
// It prunes hard, but never while all the moves tried so far lose. So a score that says win or loss is a proof.
#pragma once

#include <functional>
#include <vector>

#include "base/random.hpp"
#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/move_list.hpp"
#include "engine/gomoku/table.hpp"
#include "engine/gomoku/tactics.hpp"

namespace parlour::gomoku {

inline constexpr int kDeepest = 60;

struct RootMove {
  Point move = kNoPoint;
  Score score = 0;
  int depth = 0;
};

struct SearchPlan {
  Budget budget{};
  int depth = kDeepest;
  int best_moves = 1;           ///< How many of them need a true score.
  bool hurry_if_forced = true;  ///< Spend next to nothing when there is only one move worth making.
  Score noise = 0;              ///< The most by which an estimate is blurred, so that games vary.
  Seed seed{};
  std::function<void(const RootMove&, std::uint64_t nodes)> progress{};
  PointSet liked{};
  Score liking = 0;  ///< Added to the estimate of a first move that is `liked`, and to its promise.
};

class Searcher {
 public:
  /// The game on `board` is not over.
  Searcher(Board board, const Network& network, Table& table, SearchPlan plan);

  /// The best moves, best first: at least one, which is legal however small the budget. kNoPoint is a pass.
  [[nodiscard]] std::vector<RootMove> run();
  [[nodiscard]] std::uint64_t nodes() const { return meter_.nodes(); }

 private:
  struct Window {
    Score alpha;
    Score beta;

    [[nodiscard]] bool is_wide() const { return beta - alpha > 1; }
    [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
    [[nodiscard]] static Window above(Score alpha) { return {alpha, alpha + 1}; }
  };

  /// What is known of a position by the time its moves are tried.
  struct Node {
    Window window;
    int depth;
    std::optional<Replies> replies;
    std::optional<Finding> known;
    Point excluded = kNoPoint;
  };

  struct Best {
    Score score;
    Point move = kNoPoint;
  };

  /// Whether a move may be dismissed on the network's word alone. That can hide that it loses, and so hold up a proof.
  enum class Guess : std::uint8_t { Barred, Allowed };

  void list_root_moves();
  void deepen(std::size_t rank, int depth);
  Score search_root(std::size_t rank, Window window, int depth);

  Score search(Window window, int depth, const std::optional<Finding>& known);
  Score answer_four(const Replies& replies, Window window, int depth);
  /// The estimate, unless fours win.
  Score settle(Window window, Score estimate);
  Best try_moves(const Node& node);
  /// `best` is that of the moves tried before, or -kInfinite for the first.
  Score try_move(Point move, Window window, int depth, int reduction, Score best);
  /// Makes the move only if neither the table nor a guess settles it.
  Score after(Point move, Window window, int depth, Guess guess = Guess::Barred);
  void add_moves(MoveList& moves, const PointSet& cells);
  void reward(Point move, std::span<const Point> failed, int depth);
  [[nodiscard]] Score correction(Side mover, Point last, Point before) const;
  void note_error(Score error, int depth);
  [[nodiscard]] Score blurred(Score estimate, Key key) const;
  [[nodiscard]] int ply() const { return board_.ply() - root_ply_; }

  static constexpr int kLongestLine = 120;

  Board board_;
  Evaluator evaluator_;
  Table& table_;
  SearchPlan plan_;
  Meter meter_;
  int root_ply_;
  std::vector<RootMove> root_;
  std::array<std::array<std::int16_t, kPoints>, 2> history_{};
  std::array<Point, kLongestLine + 1> killers_{};
  std::array<std::array<Point, kPoints + 1>, 2> counters_{};  ///< By the side to move and the last move.
  /// By the side to move, how far back a move lies, and the move.
  std::array<std::array<std::array<int, kPoints + 1>, 2>, 2> errors_{};
};

}  // namespace parlour::gomoku
