// An evening at one table: its record, its table, and what the players have seen of the shoe.
#pragma once

#include <deque>

#include "engine/blackjack/count.hpp"
#include "engine/blackjack/odds.hpp"
#include "game/blackjack/contest.hpp"
#include "game/blackjack/race.hpp"
#include "game/cast/medals.hpp"

namespace parlour::blackjack {

/// A shoe in the order in which it came, laid open once its last round is over.
struct FinishedShoe {
  struct Dealt {
    Card card;
    std::optional<std::size_t> seat;  ///< None is the dealer.
    std::int64_t round = 0;           ///< Counted from 1 in the sitting.
  };
  std::vector<Dealt> dealt;
  std::vector<Card> undealt;  ///< Those behind the cut card; none if the shoe ran out.
};

struct Choice {
  std::size_t seat = 0;
  Decision decision;
  Action taken = Action::Stand;
  std::optional<Chips> bet{};  ///< None where no chips are at stake.

  // Where it came, counted from 1 in the sitting, and how it looked.
  std::size_t move_number = 0;
  std::int64_t round = 0;
  Cards hand{};
  Card up{};
};

/// What the coach needs to judge a round. The `simple` rules have no chips: there each hand plays for one.
struct RoundStory {
  CardCounts shoe;  ///< Before the deal.
  std::vector<Chips> bets;
  std::vector<Choice> choices;
  std::vector<Chips> gains;
  std::vector<Chips> purses{};  ///< What each seat had to bet from.
};

class Sitting {
 public:
  static constexpr std::size_t kRecentStories = 20;
  static constexpr std::size_t kEveryStory = SIZE_MAX;

  /// The latest `stories_kept` rounds keep their story. Throws as `replay` does.
  explicit Sitting(Record record, std::size_t stories_kept = kRecentStories);

  [[nodiscard]] std::optional<Refusal> refusal(Move move) const { return refusal_in(record_, table_, move); }
  /// Only a games night's contest ever ends.
  [[nodiscard]] bool ended() const { return contest_over(record_, table_); }
  /// Makes the move, or says why not and changes nothing.
  std::variant<Events, Refusal> play(Move move);

  [[nodiscard]] Assistance& assistance() { return record_.assistance; }

  /// What taking `action` now would be, at a table that is not between rounds.
  [[nodiscard]] Choice choice(Action action) const { return choice_at(table_, action); }
  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] Phrase name(std::size_t seat) const;
  /// The seat's last first bet, cut down to what it can afford: a double or a split never raises it.
  [[nodiscard]] Chips offered_bet(std::size_t seat) const;
  /// Of the cards seen since the last shuffle.
  [[nodiscard]] Count count() const { return count_of(table_.unseen()); }
  [[nodiscard]] const std::optional<FinishedShoe>& finished_shoe() const { return finished_shoe_; }
  /// Earned in the rounds that are over.
  [[nodiscard]] MedalSet medals(std::size_t seat) const { return medals_[seat].earned(); }
  /// None where there are chips or a games night to play for.
  [[nodiscard]] std::optional<Race> race() const {
    return table_.rules().casino() || record_.night ? std::nullopt : std::optional(race_);
  }
  /// The latest rounds that are over, oldest first.
  [[nodiscard]] const std::deque<RoundStory>& stories() const { return stories_; }
  /// Those of the round that lies on the table.
  [[nodiscard]] std::span<const Choice> round_choices() const {
    return table_.round_over() ? stories_.back().choices : story_.choices;
  }
  /// What has happened since the table was last cleared.
  [[nodiscard]] const Events& round_events() const { return round_events_; }

 private:
  [[nodiscard]] Choice choice_at(const Table& table, Action action) const;
  Events make(Table& table, Move move);
  void follow(const Table& table, const Event& event);
  void close_round(const Table& table);

  // Filled in while `table_` is replayed, so they come before it.
  std::size_t stories_kept_;
  std::size_t moves_made_ = 0;
  FinishedShoe shoe_so_far_;
  bool shoe_ran_out_ = false;
  std::size_t hole_card_place_ = 0;
  std::optional<FinishedShoe> finished_shoe_;
  RoundStory story_;
  std::deque<RoundStory> stories_;
  Events round_events_;
  std::array<SeatMedals, kMostSeats> medals_{};
  Race race_;

  Record record_;
  Table table_;
};

}  // namespace parlour::blackjack
