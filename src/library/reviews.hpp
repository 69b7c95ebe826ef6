// The reviews of stored games, and the quiet making of them. They are a cache that belongs to a game, and goes with it;
// one for other moves, or by another coach, is not returned.
#pragma once

#include <deque>
#include <map>

#include "coach/blackjack/ledger.hpp"
#include "coach/review.hpp"
#include "library/game_key.hpp"
#include "store/reviews.hpp"

namespace parlour {

class Library;
using store::Graded;

/// What a result card tells of a review.
struct Brief {
  std::array<std::optional<double>, 2> accuracy;  ///< By seat.
  std::optional<std::size_t> turning_point;
};

struct OwnMistake {
  Record before;
  std::string move;
};

class Reviews {
 public:
  struct Progress {
    std::size_t done = 0;
    std::size_t total = 0;
  };

  explicit Reviews(Library& library) : library_(library) {}

  /// Takes over from a quiet review of that game, with what it has found.
  [[nodiscard]] Judgements judgements(GameKey key, const BoardGame& game);
  /// Once they are whole, they count for the players' progress, and their mistakes become puzzles. If they are
  /// not, a quiet review that was taken over goes on.
  void keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements);
  [[nodiscard]] blackjack::RoundValues round_values(GameKey key, const Record& record);
  void keep_round_values(GameKey key, const Record& record, const blackjack::RoundValues& values);

  // Quiet reviews: one game at a time, on one thread of low priority.
  /// For a board game that has just ended. It goes before any older ones.
  void request(GameKey key, const Record& record);
  /// None until the review of the game last requested is whole.
  [[nodiscard]] std::optional<Brief> brief(GameKey key) const;
  /// The player's finished games that this coach has not reviewed. Imported ones are nobody's.
  [[nodiscard]] std::size_t unreviewed(const Player& player, const GameId& game) const;
  /// Reviews those, the newest first.
  void review_all(const Player& player, const GameId& game);
  /// None unless `review_all` is under way.
  [[nodiscard]] std::optional<Progress> progress() const;
  /// Ends `review_all`. What is done stays.
  void cancel();
  [[nodiscard]] bool working() const { return job_.has_value(); }
  /// Stores a review that is done, and starts the next.
  void poll();

  /// The player's reviewed games, the oldest first. Those of an earlier coach count until they are made again.
  [[nodiscard]] std::vector<Graded> graded(const Player& player, const GameId& game,
                                           std::optional<std::size_t> latest = {}) const;
  /// The newest first.
  [[nodiscard]] std::vector<OwnMistake> positions(const Player& player, const GameId& game, ReasonKind kind,
                                                  std::size_t most) const;

 private:
  /// A game at a table is known by its key, and an older one by its number.
  using Name = std::variant<GameKey, store::GameNumber>;
  struct Order {
    Name name;
    BoardGame game;
    Judgements known;
  };

  [[nodiscard]] std::string analysis(GameKey key, const std::string& subject);
  void keep(const Order& order);
  void start_next();
  /// Stops the job, and leaves what it has found in its order.
  void interrupt();

  Library& library_;
  std::map<GameKey, store::Analysis> unwritten_;
  GameKey briefed_{};
  std::optional<Brief> brief_;
  std::deque<Order> orders_;  ///< The job is for the first.
  std::deque<store::GameNumber> older_;
  Progress progress_;
  std::optional<Job<Judgements>> job_;
};

}  // namespace parlour
