// What happens at the table, in the order in which a player sees it. No event tells of a card that is face down.
#pragma once

#include <variant>

#include "rules/blackjack/hand.hpp"
#include "rules/blackjack/move.hpp"

namespace parlour::blackjack {

/// One of a seat's hands. Both are counted from zero.
struct HandId {
  std::size_t seat = 0;
  std::size_t hand = 0;

  bool operator==(const HandId&) const = default;
};

/// The last round's cards go to the discards, as the next round begins.
struct TableCleared {};
struct Shuffled {
  bool discards_only = false;  ///< The shoe ran out in mid-round.
};
/// A split leaves the hand its first card, and makes the second a new hand that follows it.
struct MoveMade {
  HandId by;
  Move move;
  Chips cost;  ///< What the seat put on the felt for it.
};
struct CardDealt {
  std::optional<HandId> to;  ///< None is the dealer.
  std::optional<Card> card;  ///< None is the hole card.
};
/// The shoe will be shuffled after this round.
struct CutCardReached {};
struct DealerPeeked {};
struct HoleCardTurned {
  Card card;
};
struct InsuranceSettled {
  std::size_t seat = 0;
  Chips gain;  ///< Negative when it is lost.
};
struct HandSettled {
  HandId hand;
  Result result = Result::Push;
  Chips stake;
  Chips gain;
};
struct RoundOver {};

using Event = std::variant<TableCleared, Shuffled, MoveMade, CardDealt, CutCardReached, DealerPeeked, HoleCardTurned,
                           InsuranceSettled, HandSettled, RoundOver>;
using Events = std::vector<Event>;

}  // namespace parlour::blackjack
