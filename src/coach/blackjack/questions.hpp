// What the school asks: each step's topics, a question on any of them, and the choice of them for a drill.
#pragma once

#include <set>

#include "coach/blackjack/drill.hpp"
#include "coach/blackjack/school.hpp"
#include "engine/blackjack/strategy.hpp"

namespace parlour::blackjack {

/// One thing to know. A miss brings the topic back, with other cards.
struct Topic {
  Step step;
  std::optional<Situation> cell{};  ///< Of the chart. A play without one is insurance.
  int first = 0;                    ///< What these two mean is the step's own affair.
  int second = 0;

  /// As it is stored among a player's mistakes.
  [[nodiscard]] std::string key(RuleSet rules) const;
  /// What all the keys of one path begin with.
  [[nodiscard]] static std::string prefix(RuleSet rules);
  bool operator==(const Topic&) const = default;
};

/// What lies on the felt for a question, or as an example in a lesson.
struct Exhibit {
  /// What is written beside the cards, or on the tray. Where that would give an answer away, it comes after it.
  enum class Marks : std::uint8_t { None, Totals, Tags, Decks };
  struct Fact {
    Phrase name;
    Phrase value;
  };

  std::vector<Card> dealer{};
  std::vector<Card> hand{};
  Marks marks = Marks::None;
  std::optional<int> discards{};  ///< The cards in the tray.
  std::vector<Fact> facts{};
  std::optional<Chips> bet{};
  Phrase caption{};

  /// For a speech program.
  [[nodiscard]] Phrase spoken() const;
};

struct Answer {
  int value;  ///< The number itself, or an Action.
  Phrase label;
};

struct Question {
  enum class Kind : std::uint8_t { Move, Number, Other };

  std::optional<Topic> topic;
  Phrase words;
  Exhibit shown;
  Kind kind = Kind::Other;
  std::vector<Answer> answers{};
  int best = 0;
  Phrase moral{};           ///< Why the best answer is right, where there is no `ruling` to say so.
  std::vector<Card> run{};  ///< To be counted against the clock before it is answered.
  std::set<int> as_good{};  ///< Other answers that pass.
  std::optional<Decision> decision{};
  std::optional<Ruling> ruling{};

  [[nodiscard]] bool accepts(int value) const { return value == best || as_good.contains(value); }
  [[nodiscard]] Phrase why() const;
  /// What is shown, for a speech program.
  [[nodiscard]] Phrase spoken() const;
};

/// The bets of the lessons, the drill and the last test are multiples of this.
inline constexpr Chips kSchoolUnit = Chips::whole(10);
/// Those that the school teaches: the most valuable.
[[nodiscard]] std::span<const Index> taught_indices(const Strategy& strategy);
/// "2½", from five.
[[nodiscard]] Phrase halves_text(int halves);

[[nodiscard]] int tags_in(std::span<const Card> cards);
[[nodiscard]] Exhibit count_exhibit(int running, int halves_left);

/// None for the countdown and the last test, whose questions are made as they come.
[[nodiscard]] std::vector<Topic> topics_of(Step step, const Rules& rules, const Strategy& strategy);

[[nodiscard]] Question play_question(const Decision& decision, const Ruling& ruling);
[[nodiscard]] Question bet_question(int true_count);
/// The running count, among its neighbours.
[[nodiscard]] Question count_question(int running, Random& random);

class Examiner {
 public:
  static constexpr std::size_t kLongestRevision = 20;

  /// Only the step of the indices needs a strategy that has them.
  Examiner(const Rules& rules, Strategy strategy, Seed seed)
      : rules_(rules), strategy_(std::move(strategy)), by_chart_(rules, Standard::Chart), random_(seed) {}

  [[nodiscard]] Question ask(const Topic& topic);
  /// A step's drill. Up to half of it is misses whose keys are `due` and then the weakest hands. The rest has each
  /// answer about as often as any other, so that no one button passes.
  [[nodiscard]] std::vector<Question> paper(Step step, const std::set<std::string>& due, const Weaknesses& weaknesses);
  /// The misses that are due, from all steps, as many as make one sitting.
  [[nodiscard]] std::vector<Question> revision(const std::set<std::string>& due);
  /// For the free drill, by the strategy's standard. Under the count it states one, near any index of the hand.
  [[nodiscard]] Question any_hand(const Weaknesses& weaknesses, const std::optional<Situation>& previous);

 private:
  [[nodiscard]] Question on_the_rules(int number);
  [[nodiscard]] Question on_a_hand(const std::optional<Situation>& cell, bool may_surrender,
                                   std::optional<int> true_count);
  [[nodiscard]] Question on_tags(Points first, Points second);
  [[nodiscard]] Question on_the_tray(int halves_left);
  [[nodiscard]] Question on_the_true_count(int running, int halves_left);
  [[nodiscard]] Question on_a_bet(int true_count, int halves_left);
  [[nodiscard]] Question countdown();

  Rules rules_;
  Strategy strategy_;
  Strategy by_chart_;  ///< For a hand that is shown with no count.
  Random random_;
};

}  // namespace parlour::blackjack
