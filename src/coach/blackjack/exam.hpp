// The school's last test: a whole shoe through the real rules, with the pupil in the first seat and others beside.
#pragma once

#include "coach/blackjack/questions.hpp"

namespace parlour::blackjack {

class Exam {
 public:
  static constexpr int kSimpleRounds = 10;  ///< The simple game has no shoe to finish.

  static constexpr int kNoAnswer = -1000;  ///< Time was up, and the right move was made.

  /// Under the casino's rules, `strategy` is the count's. It goes through `begun`'s answers, as far as they fit.
  Exam(const Rules& rules, Strategy strategy, const Begun& begun);

  [[nodiscard]] const Table& table() const { return table_; }
  /// What waits for the pupil: a bet, a play, or now and then the running count.
  [[nodiscard]] const std::optional<Question>& question() const { return question_; }
  /// Returns whether it was right.
  bool answer(int value);
  /// Makes the move that was answered, or another seat's. No question waits, and the test is not over.
  Events go_on();

  /// Whether the next move is the pupil's own.
  [[nodiscard]] bool answered() const { return answered_.has_value(); }
  [[nodiscard]] bool over() const;
  [[nodiscard]] const std::vector<bool>& outcomes() const { return outcomes_; }
  /// What has happened since the table was last cleared.
  [[nodiscard]] const Events& round_events() const { return round_events_; }
  /// None once too many are missed for a shoe of the usual length.
  [[nodiscard]] std::optional<Begun> begun() const;
  /// Besides the pass mark, the count at the shuffle must be right.
  [[nodiscard]] Attempt attempt(Stamp now) const;

 private:
  void find_question();
  [[nodiscard]] bool count_due() const;
  /// What the true count may fairly be taken for, by one who judges the decks left to half a deck.
  [[nodiscard]] std::set<int> fair_counts() const;
  [[nodiscard]] Question on_the_hand() const;

  Table table_;
  Strategy strategy_;
  Strategy by_chart_;
  Random random_;
  std::optional<Question> question_;
  std::optional<Move> answered_;
  std::int64_t counted_after_ = 0;  ///< The round after which the count was last asked.
  Begun so_far_;
  std::vector<bool> outcomes_;
  Events round_events_;
};

}  // namespace parlour::blackjack
