#include "scenes/games/blackjack/table_words.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/sheet.hpp"

namespace parlour::blackjack {

namespace {

/// How the round ended for a lone player.
Phrase round_sentence(const Table& table) {
  const Seat& seat = table.seats().front();
  const Hand& hand = seat.places[0];
  const Chips score = score_of(seat, table.rules());
  const Phrase amount = chips_text(std::max(score, -score));
  Phrase sum = tr("you break even.");
  if (score > Chips{}) sum = table.rules().casino() ? tr("you win {1}.", amount) : tr("you win.");
  if (score < Chips{}) sum = table.rules().casino() ? tr("you lose {1}.", amount) : tr("you lose.");
  if (table.dealer().two_card_21()) return tr("The dealer has blackjack: {1}", sum);
  if (seat.hand_count > 1) return trn("Over {1} hand, {2}", "Over {1} hands, {2}", seat.hand_count, sum);
  if (hand.natural()) return tr("Blackjack: {1}", sum);
  if (hand.surrendered) return tr("Surrendered: {1}", sum);
  if (hand.cards.total().bust()) return tr("Bust: {1}", sum);
  if (!table.rules().casino() && hand.cards.total().value == kTwentyOne) return tr("Twenty-one: {1}", sum);
  if (table.dealer().total().bust()) return tr("The dealer busts: {1}", sum);
  const int mine = hand.cards.total().value;
  const int dealers = table.dealer().total().value;
  if (score == Chips{} && hand.result == Result::Push) return tr("{1} against {2}: a push.", mine, dealers);
  return tr("{1} against {2}: {3}", mine, dealers, sum);
}

Phrase chances_sentence(const Advice& advice, bool insurance) {
  if (insurance) {
    return tr("The dealer has blackjack {1} of the time. Insurance needs over a third.",
              percent_text(advice.dealer_natural));
  }
  return tr("You bust {1} of the time if you hit.", percent_text(advice.bust_on_hit)) + "\n" +
         tr("The dealer busts {1} of the time.", percent_text(advice.dealer_busts));
}

}  // namespace

Shown Shown::of(const Sitting& sitting) {
  const Table& table = sitting.table();
  Shown shown{
      table.phase(),         table.turn(),   {}, sitting.count(), table.shoe().undealt().size(), table.shuffle_due(),
      table.rounds_played(), sitting.ended()};
  for (const Seat& seat : table.seats()) shown.tallies.push_back(seat.tally);
  return shown;
}

Phrase TableWords::caption(bool compact) const {
  if (session_.record().night)
    return tr("Round {1} of {2}", shown_.rounds_played + (shown_.ended ? 0 : 1), kContestRounds);
  if (!table().rules().casino()) return tr("Simple rules · no betting");
  const Phrase left = trn("{1} card left", "{1} cards left", shown_.cards_left);
  return compact ? tr("Play chips · {1}", left) : tr("Casino rules · play chips only · {1}", left);
}

Phrase TableWords::status() const {
  if (felt_.shuffling()) return tr("Shuffling…");
  if (!felt_.caught_up()) return {};
  if (shown_.phase == Phase::Betting) return betting_status();
  if (const auto& warning = session_.held_back()) {
    const Action taken = warning->choice.taken;
    return tr("Second chance: choose again, or press {1} to {2} anyway.", key_of(taken)->label(), action_verb(taken));
  }
  const bool alone = table().seats().size() == 1;
  const Phrase name = sitting().name(shown_.turn.seat);
  if (shown_.phase == Phase::Insurance && offers_even_money()) {
    return alone ? tr("Even money is a sure win of one bet.") : tr("{1}, even money is a sure win of one bet.", name);
  }
  if (shown_.phase == Phase::Insurance) {
    return alone ? tr("Insurance pays 2 to 1 if the dealer has blackjack.")
                 : tr("{1}, insurance pays 2 to 1 if the dealer has blackjack.", name);
  }
  const std::size_t hands = table().seats()[shown_.turn.seat].hand_count;
  if (hands == 1) return alone ? tr("Your move.") : tr("{1}, your move.", name);
  const std::size_t hand = shown_.turn.hand + 1;
  return alone ? tr("Your move on hand {1} of {2}.", hand, hands)
               : tr("{1}, your move on hand {2} of {3}.", name, hand, hands);
}

Phrase TableWords::betting_status() const {
  if (sitting().ended()) return contest_sentence(sitting());
  const bool alone = table().seats().size() == 1;
  const Phrase name = sitting().name(shown_.turn.seat);
  const Phrase result = table().round_over() && alone ? round_sentence(table()) : Phrase();
  if (!table().rules().casino()) {
    return result.then(table().round_over() ? tr("Play again?") : tr("Get nearer to 21 than the dealer."));
  }
  if (!table().refusal({Action::Stake})) {
    return result.then(alone ? tr("You are out of chips.") : tr("{1}, you are out of chips.", name));
  }
  if (shown_.shuffle_due) return (alone ? result : tr("{1}, your bet.", name)).then(tr("A shuffle comes next."));
  if (table().rounds_played() == 0) {
    return alone ? tr("Click chips or type your bet.") : tr("{1}, click chips or type your bet.", name);
  }
  return result.then(alone ? tr("Place your bet.") : tr("{1}, place your bet.", name));
}

std::vector<PlayerRow> TableWords::player_rows() const {
  const bool casino = table().rules().casino();
  std::vector<PlayerRow> rows;
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) {
    const Tally& tally = shown_.tallies[seat];
    rows.push_back({sitting().name(seat),
                    casino ? chips_text(table().seats()[seat].chips - felt_.unshown_chips(seat))
                           : std::to_string(tally.wins) + " · " + std::to_string(tally.losses) + " · " +
                                 std::to_string(tally.pushes),
                    seat == shown_.turn.seat && !shown_.ended && (casino || shown_.phase != Phase::Betting)});
  }
  if (!casino) rows.push_back({.figure = tr("won · lost · pushed"), .minor = true});
  if (session_.counting() == Counting::Off) return rows;
  // It is hidden from the cut card on, or the quiz would ask for what is on screen.
  const bool hidden = session_.counting() == Counting::Hidden || shown_.shuffle_due;
  rows.push_back({trc("a way of counting cards", "Hi-Lo"),
                  hidden ? tr("quiz at the shuffle")
                         : trc("running count and true count, short", "running {1} · true {2}",
                               signed_text(shown_.count.running, 0), signed_text(shown_.count.per_deck, 1)),
                  false, true});
  return rows;
}

CoachView TableWords::coach_view() const {
  if (session_.coach_mode() == CoachMode::Off && session_.hinted() == Hinted::No)
    return {.words = tr("The coach is off. It can show the exact value of every choice."), .quiet = true};
  const Phrase unit =
      table().rules().casino() ? tr("Average result per 100 chips bet") : tr("Wins less losses per 100 hands");
  if (const auto& warning = session_.held_back()) {
    return {unit, warning->advice, warning->choice.taken, warning_sentence(*warning), true};
  }
  if (session_.hinted() != Hinted::No) {
    const Advice advice = session_.coach().advice().value();
    const bool values = session_.hinted() == Hinted::Values || session_.coach_mode() == CoachMode::Always;
    return {unit, values ? std::optional(advice) : std::nullopt, std::nullopt,
            hint_sentence(decision_at(table()), advice) +
                (values ? Phrase() : "\n\n" + tr("Ask again for the value of every choice."))};
  }
  const auto& verdict = session_.verdict();
  const bool mistaken = verdict && verdict->cost() > 0;
  Phrase words;
  if (verdict) {
    const std::size_t seat = verdict->choice.seat;
    words = (table().seats().size() > 1 ? sitting().name(seat) + ": " : Phrase()) + verdict_sentence(*verdict);
  }
  const bool deciding = table().phase() != Phase::Betting && felt_.caught_up();
  if (const auto advice = session_.coach().advice(); advice && deciding && session_.coach_mode() == CoachMode::Always) {
    return {unit, advice, std::nullopt, mistaken ? words : chances_sentence(*advice, shown_.phase == Phase::Insurance),
            mistaken};
  }
  if (verdict && !deciding) return {unit, verdict->advice, verdict->choice.taken, words, mistaken};
  if (verdict || !felt_.caught_up()) return {.words = words, .warns = mistaken};
  return {.words = session_.coach_mode() == CoachMode::Always
                       ? tr("The exact value of every choice appears here, worked out for the cards that are left. The "
                            "coach never sees the hole card or the order of the shoe.")
                       : tr("The coach keeps quiet until a move is not the best, and then lets you choose again."),
          .quiet = true};
}

bool TableWords::offers_even_money() const {
  return table().phase() == Phase::Insurance && table().hand(table().turn()).natural() &&
         table().rules().payout == Payout::ThreeToTwo;
}

}  // namespace parlour::blackjack
