// The felt's picture at the timeline's present moment.
#pragma once

#include "game/blackjack/sitting.hpp"
#include "scenes/games/blackjack/parts/felt.hpp"
#include "scenes/route/house.hpp"
#include "ui/widgets.hpp"

namespace parlour::blackjack {

/// What the scene adds to the picture of the cards and chips.
struct FeltNotes {
  std::vector<Phrase> names;
  std::vector<ui::Paint> faces;
  std::optional<HandId> turn;
  bool deciding = false;       ///< The turn is a hand's, and not a bet's.
  std::optional<Chips> draft;  ///< The bet that is being made up.
  bool draft_changed = false;  ///< It is no longer just the one on offer.
  float discards = 0;          ///< Their share of all the cards.
  float shake = 0;             ///< The progress of a refusal.
  Deck deck = Deck::TwoColours;
  Mood mood = Mood::AtEase;  ///< The dealer's.
  Phrase says{};
  float nod = 1;  ///< The progress of a change of mood.
};

/// With the players and the discards of a sitting.
[[nodiscard]] FeltNotes notes_of(scenes::House& house, const Sitting& sitting);
[[nodiscard]] ui::Widget felt_view(const Felt& felt, FeltNotes notes);

}  // namespace parlour::blackjack
