// A Blackjack table under either rule set: the one place that says what is legal and who is paid.
#pragma once

#include "rules/blackjack/events.hpp"
#include "rules/blackjack/shoe.hpp"

namespace parlour::blackjack {

/// `Betting` is the time between rounds, under the `simple` rules too.
enum class Phase : std::uint8_t { Betting, Insurance, Playing };

struct Tally {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t pushes = 0;

  bool operator==(const Tally&) const = default;
};

struct Seat {
  Chips chips;      ///< In hand: stakes on the felt are not among them.
  Chips bet;        ///< The latest first bet, whatever was doubled or split after it.
  Chips insurance;  ///< On the felt, until it is settled.
  Chips gain;       ///< From this round so far.
  Tally tally;      ///< Of every hand in the sitting.
  std::array<Hand, kMostHands> places{};
  std::size_t hand_count = 0;

  [[nodiscard]] std::span<const Hand> hands() const { return {places.data(), hand_count}; }
};

/// What a seat gained in a round that is over. The `simple` rules have no chips: there each hand plays for one.
[[nodiscard]] inline Chips score_of(const Seat& seat, const Rules& rules) {
  if (rules.casino() || seat.places[0].result == Result::Push) return seat.gain;
  return seat.places[0].result == Result::Win ? kSmallestBet : -kSmallestBet;
}

class Table {
 public:
  Table(Setup setup, Seed seed);

  /// Why the seat whose turn it is may not make `move`.
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;
  /// Action::Bet is among them when the smallest bet is allowed.
  [[nodiscard]] std::vector<Action> legal_actions() const;
  /// Makes a move that has no refusal, and all that follows from it up to the next decision. What happened is
  /// added to `events`, if given.
  void play(Move move, Events* events = nullptr);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Rules& rules() const { return setup_.rules; }
  [[nodiscard]] Phase phase() const { return phase_; }
  /// A settled round lies on the table, and the next has not begun.
  [[nodiscard]] bool round_over() const { return round_over_; }
  [[nodiscard]] std::int64_t rounds_played() const { return rounds_; }
  /// The seat that must bet or decide, and its hand in play.
  [[nodiscard]] HandId turn() const { return turn_; }
  [[nodiscard]] std::span<const Seat> seats() const { return std::span(seats_).first(setup_.seats); }
  [[nodiscard]] const Hand& hand(HandId id) const { return seats_[id.seat].places[id.hand]; }
  /// The dealer's cards that are face up.
  [[nodiscard]] const Cards& dealer() const { return dealer_; }
  [[nodiscard]] bool has_hole_card() const { return hole_card_.has_value(); }
  /// What the house has won, less the fresh stakes that it has handed out.
  [[nodiscard]] Chips house() const { return house_; }

  [[nodiscard]] const Shoe& shoe() const { return shoe_; }
  /// The next round will be dealt from a whole new shuffle.
  [[nodiscard]] bool shuffle_due() const { return shoe_.past_cut_card(); }
  /// The cards in the shoe and the hole card together: all that anyone at the table can know of either.
  [[nodiscard]] CardCounts unseen() const;

 private:
  [[nodiscard]] std::optional<Refusal> betting_refusal(Move move) const;
  [[nodiscard]] std::optional<Refusal> playing_refusal(Action action) const;

  // The players' side: table.cpp.
  void place_bet(Chips bet);
  void answer_insurance(bool taken);
  void split_hand();
  void pay_for(Move move, Chips cost);

  // The dealer's side: dealing.cpp.
  void begin_round();
  void deal_round();
  void peek();
  void find_decision();
  void finish_round();
  /// False when every card is on the table.
  [[nodiscard]] bool refill_shoe();
  [[nodiscard]] Card draw();
  void deal_to(HandId id);
  bool deal_to_dealer();
  void settle_insurance(bool dealer_natural);
  void settle_against_dealer(HandId id);
  void settle(HandId id, Result result, Chips gain);

  [[nodiscard]] Hand& hand_at(HandId id) { return seats_[id.seat].places[id.hand]; }
  [[nodiscard]] std::size_t seat_count() const { return static_cast<std::size_t>(setup_.seats); }
  /// Builds the event only for a listener, and out of line: a simulation has none, and must not pay for it.
  template <class Happening, class... Parts>
  void tell(Parts... parts) {
    if (events_) record<Happening>(parts...);
  }
  template <class Happening, class... Parts>
  [[gnu::cold, gnu::noinline]] void record(Parts... parts) {
    events_->emplace_back(Happening{parts...});
  }

  Setup setup_;
  Shoe shoe_;
  std::array<Seat, kMostSeats> seats_{};
  Cards dealer_;
  std::optional<Card> hole_card_;
  Chips house_;
  Phase phase_ = Phase::Betting;
  HandId turn_;
  bool round_over_ = false;
  std::int64_t rounds_ = 0;
  Events* events_ = nullptr;  ///< Only while `play` runs.
};

}  // namespace parlour::blackjack
