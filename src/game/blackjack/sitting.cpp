#include "game/blackjack/sitting.hpp"

#include <utility>

#include "game/blackjack/replay.hpp"
#include "game/seats.hpp"

namespace parlour::blackjack {

Sitting::Sitting(Record record, std::size_t stories_kept)
    : stories_kept_(stories_kept),
      record_(std::move(record)),
      table_(replay(record_, [this](Table& table, Move move) { make(table, move); })) {}

std::variant<Events, Refusal> Sitting::play(Move move) {
  if (const auto reason = refusal(move)) return *reason;
  record_.moves.play(to_text(move));
  Events events = make(table_, move);
  record_.ending = ending_at(record_, table_);
  return events;
}

Choice Sitting::choice_at(const Table& table, Action action) const {
  const std::size_t seat = table.turn().seat;
  return {.seat = seat,
          .decision = decision_at(table),
          .taken = action,
          .bet = table.rules().casino() ? std::optional(table.seats()[seat].bet) : std::nullopt,
          .move_number = moves_made_ + 1,
          .round = table.rounds_played() + 1,
          .hand = table.hand(table.turn()).cards,
          .up = table.dealer()[0]};
}

Events Sitting::make(Table& table, Move move) {
  if (table.phase() == Phase::Betting) {
    story_.shoe = table.shuffle_due() ? CardCounts::of_decks(table.rules().decks) : table.unseen();
  } else {
    story_.choices.push_back(choice_at(table, move.action));
  }
  ++moves_made_;
  Events events;
  table.play(move, &events);
  for (const Event& event : events) follow(table, event);
  return events;
}

void Sitting::follow(const Table& table, const Event& event) {
  if (std::holds_alternative<TableCleared>(event)) {
    round_events_.clear();
    race_.begin_round();
  }
  round_events_.push_back(event);
  std::vector<FinishedShoe::Dealt>& dealt = shoe_so_far_.dealt;
  // The table has already gone on to the end of the move.
  const std::int64_t round = table.rounds_played() + (table.round_over() ? 0 : 1);
  std::visit(
      Overloaded{
          [&](const Shuffled& shuffled) { shoe_ran_out_ = shuffled.discards_only; },
          [&](const CardDealt& card) {
            if (!card.card) hole_card_place_ = dealt.size();
            dealt.push_back({card.card.value_or(Card{}), card.to ? std::optional(card.to->seat) : std::nullopt, round});
          },
          [&](const HoleCardTurned& turned) { dealt[hole_card_place_].card = turned.card; },
          [&](const RoundOver&) { close_round(table); }, [](const auto&) {}},
      event);
}

void Sitting::close_round(const Table& table) {
  for (const Seat& seat : table.seats()) {
    story_.bets.push_back(table.rules().casino() ? seat.bet : kSmallestBet);
    story_.gains.push_back(score_of(seat, table.rules()));
    story_.purses.push_back(seat.chips - seat.gain);
  }
  for (std::size_t seat = 0; seat < table.seats().size(); ++seat) medals_[seat].note_round(table, seat);
  race_.end_round(table);
  stories_.push_back(std::exchange(story_, {}));
  if (stories_.size() > stories_kept_) stories_.pop_front();
  if (!table.shuffle_due()) return;
  if (!shoe_ran_out_) shoe_so_far_.undealt.assign(table.shoe().undealt().begin(), table.shoe().undealt().end());
  finished_shoe_ = std::exchange(shoe_so_far_, {});
}

Phrase Sitting::name(std::size_t seat) const { return seat_name(record_, seat); }

Chips Sitting::offered_bet(std::size_t seat) const {
  constexpr Chips kFirstBet = Chips::whole(10);
  const Seat& at = table_.seats()[seat];
  return std::min(at.bet == Chips{} ? kFirstBet : at.bet, Chips::whole(at.chips.whole_part()));
}

}  // namespace parlour::blackjack
