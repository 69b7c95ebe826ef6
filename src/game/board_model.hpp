// Puts a game's concrete position and engine behind the handles of position.hpp, and makes its row of the table.
#pragma once

#include "engine/coach/coach.hpp"
#include "engine/coach/plain_tutor.hpp"
#include "game/board_game.hpp"
#include "game/games.hpp"
#include "game/position.hpp"
#include "rules/board_position.hpp"

namespace parlour {

/// An engine knows only the legal moves. Where a pass would draw the game at once, no position is lost.
template <BoardPosition P, BoardEngine<P> E>
struct DrawingByPass : E {
  SearchResult search(const P& position, const SearchLimits& limits) {
    const SearchResult found = E::search(position, limits);
    return should_pass(position, found) ? draw() : found;
  }

  Solution solve(const P& position, const SearchLimits& limits) {
    Solution found = E::solve(position, limits);
    if (!position.pass_would_draw() || found.proof != Proof::Loss) return found;
    return {.proof = Proof::Draw, .line = {Move::pass()}, .nodes = found.nodes};
  }

  std::vector<SearchResult> rank_moves(const P& position, const SearchLimits& limits, int count) {
    std::vector<SearchResult> ranked = E::rank_moves(position, limits, count);
    if (!ranked.empty() && should_pass(position, ranked.front())) ranked = {draw()};
    return ranked;
  }

 private:
  static bool should_pass(const P& position, const SearchResult& best) {
    return position.pass_would_draw() && best.proved && best.score < 0;
  }
  static SearchResult draw() { return {.move = Move::pass(), .proved = true, .depth = 1, .line = {Move::pass()}}; }
};

template <BoardPosition P, BoardEngine<P> E, Tutor<P> T>
class BoardModel final : public Position {
 public:
  explicit BoardModel(P position) : position_(std::move(position)) {}

  [[nodiscard]] Notation notation() const override { return position_.notation(); }
  [[nodiscard]] int size() const override { return position_.size(); }
  [[nodiscard]] std::optional<Side> at(Cell cell) const override { return position_.at(cell); }
  [[nodiscard]] Side to_move() const override { return position_.to_move(); }
  [[nodiscard]] std::optional<Outcome> outcome() const override { return position_.outcome(); }
  [[nodiscard]] std::vector<Move> legal_moves() const override { return position_.legal_moves(); }
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const override { return position_.refusal(move); }
  [[nodiscard]] std::uint64_t perft(int depth) const override { return parlour::perft(position_, depth); }
  [[nodiscard]] std::unique_ptr<Engine> make_engine() const override { return std::make_unique<EngineModel>(); }

  [[nodiscard]] Step after(Move move) const override {
    auto next = std::make_shared<BoardModel>(position_);
    BoardEvents events = next->position_.play(move);
    return {std::move(next), std::move(events)};
  }

  [[nodiscard]] std::vector<ForbiddenCell> forbidden() const override {
    if constexpr (requires { position_.forbidden(); }) return position_.forbidden();
    return {};
  }

  [[nodiscard]] bool may_pass() const override {
    if constexpr (requires { position_.may_pass(); }) return position_.may_pass();
    return false;
  }

  [[nodiscard]] Seat seat_of(Side side) const override {
    if constexpr (requires { position_.seat_of(side); }) return position_.seat_of(side);
    return side == Side::First ? Seat::One : Seat::Two;
  }

  [[nodiscard]] Seat seat_to_move() const override {
    if constexpr (requires { position_.seat_to_move(); }) return position_.seat_to_move();
    return seat_of(to_move());
  }

  [[nodiscard]] Phrase instruction() const override {
    if constexpr (requires { position_.instruction(); }) return position_.instruction();
    return {};
  }

  [[nodiscard]] bool in_opening() const override { return parlour::in_opening(position_); }

  [[nodiscard]] Judgement concluded(const Advice& best, const Advice& played) const override {
    return parlour::concluded<P, T>(position_, best, played);
  }

  [[nodiscard]] std::optional<Reason> reason_against(const Advice& played, const Advice& better) const override {
    return parlour::reason_against<P, T>(position_, played, better);
  }

 private:
  class EngineModel final : public Engine {
   public:
    SearchResult search(const Position& position, const SearchLimits& limits) override {
      return engine_.search(concrete(position), limits);
    }

    Solution solve(const Position& position, const SearchLimits& limits) override {
      return engine_.solve(concrete(position), limits);
    }

    std::vector<SearchResult> rank_moves(const Position& position, const SearchLimits& limits, int count) override {
      if constexpr (requires { engine_.rank_moves(concrete(position), limits, count); }) {
        return engine_.rank_moves(concrete(position), limits, count);
      }
      return {search(position, limits)};
    }

    std::vector<Advice> weigh(const Position& position, const SearchLimits& limits) override {
      // An engine that cannot rank sees to the end at once, and an opening's choices are not searched by depth.
      const bool ranks = !position.in_opening() && requires { engine_.rank_moves(concrete(position), limits, 1); };
      std::vector<Advice> moves;
      if (!ranks) moves = hint(position, limits.stop).moves;
      for (const SearchResult& found :
           ranks ? rank_moves(position, limits, T::kMovesShown) : std::vector<SearchResult>{})
        T::describe(concrete(position), moves.emplace_back(Advice{found.line, found.score, found.proved}));
      if constexpr (requires { T::moves_to_win(moves.front()); }) {
        for (Advice& advice : moves) {
          // TRANSLATORS: Inside one cell of the board: a forced win, or a loss, in {1} moves.
          if (advice.wins()) advice.label = trc("cell", "W{1}", T::moves_to_win(advice));
          if (advice.loses()) advice.label = trc("cell", "L{1}", T::moves_to_win(advice));
        }
      }
      return moves;
    }

    std::vector<Move> balanced_opening(const Position& position, Seed seed) override {
      if constexpr (requires { engine_.balanced_opening(concrete(position), seed); }) {
        return engine_.balanced_opening(concrete(position), seed);
      }
      return {};
    }

    Hint hint(const Position& position, const std::stop_token& stop) override {
      return Coach<P, E, T>(engine_, concrete(position), stop).hint();
    }

    Judgement judge(const Position& position, Move move, const std::stop_token& stop) override {
      return Coach<P, E, T>(engine_, concrete(position), stop).judge(move);
    }

   private:
    static const P& concrete(const Position& position) { return dynamic_cast<const BoardModel&>(position).position_; }

    E engine_;
  };

  P position_;
};

template <BoardPosition P, BoardEngine<P> E, Tutor<P> T = PlainTutor<P>>
[[nodiscard]] Game board_entry() {
  return {.info = &P::info(),
          .seating = Seating::Duel,
          .seed_deals = false,
          .complete = [](const Options& options) { return P::Setup::from(options).options(); },
          .split_moves = split_moves,
          .check = check_board_game,
          .open = open_board_game,
          .scores = duel_scores,
          .start = [](const Options& options) -> PositionPtr {
            return std::make_shared<BoardModel<P, E, T>>(P(P::Setup::from(options)));
          }};
}

}  // namespace parlour
