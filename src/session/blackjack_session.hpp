// A sitting at Blackjack being played, with its coach: what the coach is asked, what it holds back, and what it learns
// of each player's weak hands.
#pragma once

#include <variant>

#include "coach/blackjack/bets.hpp"
#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/drill.hpp"
#include "library/strategies.hpp"
#include "session/session.hpp"

namespace parlour::blackjack {

/// Whenever the count is kept, there is a quiz at the shuffle.
enum class Counting : std::uint8_t { Off, Shown, Hidden };
inline constexpr std::array<Named<Counting>, 3> kCountings{
    {{"off", Counting::Off}, {"shown", Counting::Shown}, {"hidden", Counting::Hidden}}};

/// How much has been asked about the decision in hand.
enum class Hinted : std::uint8_t { No, Best, Values };

class BlackjackSession final : public Session {
 public:
  struct Played {
    Events events;
    std::optional<JudgedChoice> told;  ///< The coach's word on the move, if its mode has it speak.
    std::optional<JudgedBet> bet_told;
  };
  /// A wrong move that the coach gives a second chance on. Making it again plays it.
  using HeldBack = JudgedChoice;

  BlackjackSession(Library& library, const Start& start, const Wake& wake);

  [[nodiscard]] const Record& record() const override { return sitting_.record(); }
  [[nodiscard]] const Sitting& sitting() const { return sitting_; }
  [[nodiscard]] const Table& table() const { return sitting_.table(); }
  std::variant<Played, HeldBack, Refusal> play(Move move);
  std::optional<Refusal> play_text(std::string_view text) override;

  [[nodiscard]] const Coach& coach() const { return coach_; }
  /// Takes in the coach's work. The last round enters the ledgers only once it is `seen`, since they show its result.
  void collect(bool seen);
  [[nodiscard]] bool working() const { return coach_.busy() || !graded_; }
  /// The standard's own play for the hand that waits; none until that is worked out.
  [[nodiscard]] const std::optional<JudgedChoice>& counsel() const { return counsel_; }
  /// For a hand in play: first the right move, and then the value of each.
  const JudgedChoice& hint();
  [[nodiscard]] Hinted hinted() const { return hinted_; }
  [[nodiscard]] const std::optional<HeldBack>& held_back() const { return held_back_; }
  /// This round's latest mistake, or else its latest choice.
  [[nodiscard]] const std::optional<JudgedChoice>& verdict() const { return verdict_; }

  // A contest starts with no help, and what is asked for in it lasts no longer.
  [[nodiscard]] CoachMode coach_mode() const { return coach_mode_; }
  void set_coach_mode(CoachMode mode);
  /// Whether the table has bets, and nobody at it is kept from them.
  [[nodiscard]] bool may_count() const;
  [[nodiscard]] Counting counting() const { return may_count() ? counting_ : Counting::Off; }
  void set_counting(Counting counting);
  [[nodiscard]] Standard standard() const { return standard_; }
  /// All of the evening is graded again.
  void set_standard(Standard standard);

  /// Each by the ramp as it was set then. They are held against a player only under Standard::Count.
  [[nodiscard]] const std::vector<JudgedBet>& bets() const { return bets_; }
  /// Between rounds, for the seat whose turn it is.
  [[nodiscard]] JudgedBet judged_bet(Chips bet) const;
  /// The ramp may have been changed.
  void read_bet_plan();

  [[nodiscard]] Weaknesses weaknesses(std::size_t seat) const;
  void keep_weaknesses(std::size_t seat, const Weaknesses& weaknesses);

 private:
  [[nodiscard]] bool has_decision() const override { return !record().moves.empty(); }
  [[nodiscard]] Assistance& assistance() override { return sitting_.assistance(); }
  void note(const JudgedChoice& verdict);
  void await_decision();
  void adopt(Standard standard);
  /// These two wait for the indices and the advice, if need be.
  const Strategy& strategy();
  const JudgedChoice& awaited_counsel();

  Sitting sitting_;
  Coach coach_;
  Standard standard_ = Standard::Chart;
  std::optional<KeptStrategy> strategy_;
  bool graded_ = false;  ///< The coach and the verdict go by `strategy_`.
  std::optional<JudgedChoice> counsel_;
  BetPlan bet_plan_;
  std::vector<JudgedBet> bets_;
  Wake wake_;
  CoachMode coach_mode_ = CoachMode::Off;
  Counting counting_ = Counting::Off;
  Hinted hinted_ = Hinted::No;
  std::optional<HeldBack> held_back_;
  std::optional<JudgedChoice> verdict_;
  std::vector<RoundStory> unreviewed_;
};

}  // namespace parlour::blackjack
