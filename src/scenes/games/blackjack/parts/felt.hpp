// The felt as the players see it. The rules move first; this turns their events into motion and sound.
#pragma once

#include "rules/blackjack/table.hpp"
#include "scenes/games/blackjack/parts/felt_layout.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "ui/timeline.hpp"

namespace parlour::blackjack {

struct ShownCard {
  std::optional<Card> card;
  ui::Tween deal;
  std::optional<ui::Tween> turn{};  ///< The hole card's; any other turns as it is dealt.
  float askew = 0;
};
struct ShownHand {
  std::vector<ShownCard> cards;
  bool from_split = false;
  bool doubled = false;
  bool surrendered = false;
  std::optional<Result> result;
  ui::Tween settled;
  std::optional<ui::Tween> shine{};  ///< Of a natural, a double or a simple 21 that wins; the dealer's, of a bust.

  /// Those that are face up, or are about to be.
  [[nodiscard]] Cards known(const Rules& rules) const;
};
struct ShownSeat {
  std::vector<ShownHand> hands = std::vector<ShownHand>(1);
  Chips gain;
};
struct Spread {
  ShownHand dealer;
  std::vector<ShownSeat> seats;
};
/// Winnings are the player's already, but lie in the circle until the table is cleared.
enum class Spot : std::uint8_t { Purse, Circle, Insurance, Bank, Winnings };
struct Slide {
  std::size_t seat;
  Chips amount;
  Spot from;
  Spot to;
  ui::Tween tween;
};
struct Parting {
  HandId hand;  ///< The one that a split has just made.
  ui::Tween tween;
};

/// All that is on the felt or on its way, with the tweens that say when.
struct FeltState {
  Rules rules;
  Spread spread{};
  Spread leaving{};  ///< The last round, on its way to the discards.
  std::vector<Slide> slides{};
  std::optional<Parting> parting{};
  std::optional<ui::Tween> cut_card{};
  std::optional<ui::Tween> round_over{};
  ui::Tween clearing{};
  ui::Tween shuffling{};
  ui::Tween peeking{};

  [[nodiscard]] Chips lying_at(const ui::Timeline& timeline, std::size_t seat, Spot spot) const;
  [[nodiscard]] bool is_shuffling(const ui::Timeline& timeline) const {
    return timeline.begun(shuffling) && !timeline.ended(shuffling);
  }
};

class Felt {
 public:
  Felt(ui::Timeline& timeline, const Rules& rules, std::size_t seats);

  /// Sets the events going, one after another. Returns, for each, the moment at which it can be seen.
  std::vector<ui::Tween> show(const Events& events);
  /// Whether the picture has come to the next decision, though chips may still be sliding home.
  [[nodiscard]] bool caught_up() const { return timeline_.ended(caught_up_); }
  [[nodiscard]] ui::Tween catching_up() const { return caught_up_; }
  [[nodiscard]] bool shuffling() const { return state_.is_shuffling(timeline_); }
  /// How many more chips the seat has than the picture has brought it so far.
  [[nodiscard]] Chips unshown_chips(std::size_t seat) const;

  [[nodiscard]] const FeltState& state() const { return state_; }
  [[nodiscard]] const ui::Timeline& timeline() const { return timeline_; }

 private:
  // From events to tweens. Each returns the moment at which its event can be seen.
  ui::Time show(const TableCleared& event);
  ui::Time show(const Shuffled& event);
  ui::Time show(const MoveMade& event);
  ui::Time show(const CardDealt& event);
  ui::Time show(const CutCardReached& event);
  ui::Time show(const DealerPeeked& event);
  ui::Time show(const HoleCardTurned& event);
  ui::Time show(const InsuranceSettled& event);
  ui::Time show(const HandSettled& event);
  ui::Time show(const RoundOver& event);
  /// A tween that waits for all before it to be seen, and holds back all after it.
  ui::Tween take_turn(ui::Time length);
  void slide(std::size_t seat, Chips amount, Spot from, Spot to, ui::Time delay);
  void pay(std::size_t seat, Spot spot, Chips stake, Chips gain);
  /// For the seat that did best in the round.
  [[nodiscard]] ui::Sound result_sound() const;

  ui::Timeline& timeline_;
  FeltState state_;
  ui::Tween caught_up_;
  int cards_dealt_ = 0;

  // While events are being set going, counted from now.
  ui::Time next_card_{};
  ui::Time all_seen_{};
};

}  // namespace parlour::blackjack
