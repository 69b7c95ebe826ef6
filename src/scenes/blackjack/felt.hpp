// The felt as the players see it. The rules move first; this turns their events into motion and sound.
#pragma once

#include "rules/blackjack/table.hpp"
#include "scenes/blackjack/pieces.hpp"
#include "scenes/blackjack/table_layout.hpp"
#include "ui/timeline.hpp"

namespace parlour::blackjack {

/// What the scene adds to the picture of the cards and chips.
struct FeltNotes {
  std::vector<Phrase> names;
  std::optional<HandId> turn;
  bool deciding = false;       ///< The turn is a hand's, and not a bet's.
  std::optional<Chips> draft;  ///< The bet that is being made up.
  bool draft_changed = false;  ///< It is no longer just the one on offer.
  float discards = 0;          ///< Their share of all the cards.
  float shake = 0;             ///< The progress of a refusal.
  Deck deck = Deck::TwoColours;
};

class Felt {
 public:
  Felt(ui::Timeline& timeline, const Rules& rules, std::size_t seats);

  /// Sets the events going, one after another. Returns, for each, the moment at which it can be seen.
  std::vector<ui::Tween> show(const Events& events);
  /// Whether the picture has come to the next decision, though chips may still be sliding home.
  [[nodiscard]] bool caught_up() const { return timeline_.ended(caught_up_); }
  [[nodiscard]] ui::Tween catching_up() const { return caught_up_; }
  [[nodiscard]] bool shuffling() const { return timeline_.begun(shuffling_) && !timeline_.ended(shuffling_); }
  /// How many more chips the seat has than the picture has brought it so far.
  [[nodiscard]] Chips unshown_chips(std::size_t seat) const;

  void draw(ui::Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;

 private:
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
  };
  struct ShownSeat {
    std::vector<ShownHand> hands = std::vector<ShownHand>(1);
    Chips gain;
  };
  struct Spread {
    ShownHand dealer;
    std::vector<ShownSeat> seats;
  };
  enum class Spot : std::uint8_t { Purse, Circle, Insurance, Bank };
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

  // felt.cpp: from events to tweens. Each returns the moment at which its event can be seen.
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
  [[nodiscard]] Chips lying_at(std::size_t seat, Spot spot) const;

  // felt_paint.cpp
  struct PlacedCard {
    std::optional<Card> card;
    CardPose pose;
  };
  void draw_furniture(ui::Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;
  void draw_seat(ui::Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes, std::size_t seat) const;
  void draw_labels(ui::Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;
  void draw_cards(ui::Canvas& canvas, const FeltLayout& layout, Deck deck) const;
  void draw_slides(ui::Canvas& canvas, const FeltLayout& layout) const;
  void draw_shuffle(ui::Canvas& canvas, const FeltLayout& layout) const;
  [[nodiscard]] std::vector<PlacedCard> place_cards(const Spread& spread, const FeltLayout& layout) const;
  void place_hand(std::vector<PlacedCard>& placed, const ShownHand& hand, ui::Rect room, ui::Rect final_room,
                  const FeltLayout& layout) const;
  [[nodiscard]] ui::Rect cell_of(const Spread& spread, HandId hand, const FeltLayout& layout) const;
  [[nodiscard]] float cards_arrived(const ShownHand& hand) const;
  [[nodiscard]] float turned(const ShownCard& card) const;
  [[nodiscard]] std::optional<Pill> label_of(const ShownHand& hand, bool roomy) const;

  ui::Timeline& timeline_;
  Rules rules_;
  Spread spread_;
  Spread leaving_;  ///< The last round, on its way to the discards.
  std::vector<Slide> slides_;
  std::optional<Parting> parting_;
  std::optional<ui::Tween> cut_card_;
  std::optional<ui::Tween> round_over_;
  ui::Tween clearing_;
  ui::Tween shuffling_;
  ui::Tween peeking_;
  ui::Tween caught_up_;
  int cards_dealt_ = 0;

  // While events are being set going, counted from now.
  ui::Time next_card_{};
  ui::Time all_seen_{};
};

}  // namespace parlour::blackjack
