// What the Blackjack table says beside the felt. It follows the picture, so that it never gives a card away early.
#pragma once

#include "scenes/games/blackjack/coach_panel.hpp"
#include "scenes/games/blackjack/parts/felt.hpp"
#include "scenes/games/blackjack/parts/panels.hpp"
#include "session/blackjack_session.hpp"

namespace parlour::blackjack {

/// The table as the picture has last caught up with it.
struct Shown {
  Phase phase = Phase::Betting;
  HandId turn;
  std::vector<Tally> tallies;
  Count count;
  std::size_t cards_left = 0;
  bool shuffle_due = false;
  std::int64_t rounds_played = 0;
  bool ended = false;
  std::vector<Cards> hands{};  ///< Each seat's first, and then the dealer's.
  std::optional<Race> race{};

  [[nodiscard]] static Shown of(const Sitting& sitting);
};

class TableWords {
 public:
  TableWords(const BlackjackSession& session, const Shown& shown, const Felt& felt)
      : session_(session), shown_(shown), felt_(felt) {}

  [[nodiscard]] Phrase caption(bool compact) const;
  /// The line between the felt and the buttons.
  [[nodiscard]] Phrase status() const;
  [[nodiscard]] std::vector<PlayerRow> player_rows() const;
  [[nodiscard]] CoachView coach_view() const;
  /// What the dealer says of the hand that waits, when there is nothing else to say.
  [[nodiscard]] Phrase dealers_call() const;
  [[nodiscard]] bool offers_even_money() const;

 private:
  [[nodiscard]] const Table& table() const { return session_.table(); }
  [[nodiscard]] const Sitting& sitting() const { return session_.sitting(); }
  [[nodiscard]] Phrase betting_status() const;
  [[nodiscard]] bool deciding() const { return table().phase() != Phase::Betting && felt_.caught_up(); }
  /// Without the count's gauge.
  [[nodiscard]] CoachView coach_words() const;
  [[nodiscard]] CoachView about(const JudgedChoice& judged) const;
  /// This round's latest mistake in play, or else in a bet.
  [[nodiscard]] Phrase fault() const;
  [[nodiscard]] Phrase of_seat(std::size_t seat, const Phrase& words) const;

  const BlackjackSession& session_;
  const Shown& shown_;
  const Felt& felt_;
};

}  // namespace parlour::blackjack
