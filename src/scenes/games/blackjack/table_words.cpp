#include "scenes/games/blackjack/table_words.hpp"

#include "coach/blackjack/wording.hpp"
#include "game/blackjack/patter.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/parts/faces.hpp"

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

Phrase race_sentence(const Sitting& sitting, const Race& race) {
  std::vector<Phrase> winners;
  for (std::size_t seat = 0; seat < sitting.table().seats().size(); ++seat) {
    if (race.seats[seat].finished()) winners.push_back(sitting.name(seat));
  }
  if (sitting.table().seats().size() == 1 && !winners.empty()) return tr("You win the cup!");
  return tr("The cup goes to {1}!", winners.empty() ? Phrase(kDealerName) : joined(winners, ", "));
}

}  // namespace

Shown Shown::of(const Sitting& sitting) {
  const Table& table = sitting.table();
  Shown shown{
      table.phase(),         table.turn(),   {}, sitting.count(), table.shoe().undealt().size(), table.shuffle_due(),
      table.rounds_played(), sitting.ended()};
  for (const Seat& seat : table.seats()) {
    shown.tallies.push_back(seat.tally);
    shown.hands.push_back(seat.places[0].cards);
  }
  shown.hands.push_back(table.dealer());
  shown.race = sitting.race();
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
  if (shown_.race && shown_.race->over()) return result.then(race_sentence(sitting(), *shown_.race));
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
                           : signed_text(static_cast<double>(tally.wins - tally.losses), 0),
                    seat == shown_.turn.seat && !shown_.ended && (casino || shown_.phase != Phase::Betting)});
  }
  return rows;
}

Phrase TableWords::dealers_call() const {
  if (!deciding()) return {};
  if (table().phase() == Phase::Insurance) return tr("I have an ace. Insurance?");
  const Cards& cards = table().hand(table().turn()).cards;
  const int last = cards[cards.size() - 1].points();
  if (!table().rules().casino())
    return tr("{1} and {2} make {3}.", cards.total().value - last, last, cards.total().value);
  const Player& player = sitting().record().players[table().turn().seat];
  const Phrase total = total_phrase(cards.total());
  if (player.name.empty()) return tr("You have {1}.", total);
  return trc("the dealer calls a total, and a name", "That's {1}, {2}.", total, scenes::short_name(player));
}

Phrase TableWords::of_seat(std::size_t seat, const Phrase& words) const {
  return (table().seats().size() > 1 ? scenes::short_name(sitting().record().players[seat]) + ": " : Phrase()) + words;
}

CoachView TableWords::about(const JudgedChoice& judged) const {
  const Decision& decision = judged.choice.decision;
  const bool charted = session_.standard() != Standard::Exact && !decision.about_insurance() && session_.may_count();
  return {
      .unit = table().rules().casino() ? tr("Average result per 100 chips bet") : tr("Wins less losses per 100 hands"),
      .advice = judged.advice,
      .taken = judged.choice.taken,
      .cell = charted ? std::optional(situation_of(decision)) : std::nullopt,
      .chart = &session_.coach().strategy().chart()};
}

Phrase TableWords::fault() const {
  if (session_.coach_mode() == CoachMode::Off) return {};
  if (const auto& verdict = session_.verdict(); verdict && verdict->cost() > 0)
    return of_seat(verdict->choice.seat, verdict_sentence(*verdict));
  if (session_.standard() != Standard::Count || !deciding()) return {};
  const auto is_this_bet = [&](const JudgedBet& bet) {
    return bet.seat == shown_.turn.seat && bet.round == table().rounds_played() + 1;
  };
  const auto bet = std::find_if(session_.bets().rbegin(), session_.bets().rend(), is_this_bet);
  return bet == session_.bets().rend() || bet->right() ? Phrase() : bet_sentence(*bet);
}

CoachView TableWords::coach_words() const {
  const CoachMode mode = session_.coach_mode();
  if (const auto& warning = session_.held_back()) {
    CoachView view = about(*warning);
    view.fault = warning_sentence(*warning);
    return view;
  }
  const auto& counsel = session_.counsel();
  if (counsel && deciding() && (mode == CoachMode::Always || session_.hinted() != Hinted::No)) {
    const Ruling& ruling = counsel->ruling;
    CoachView view = about(*counsel);
    view.taken.reset();
    view.headline = ruling.standard == Standard::Exact ? tr("These cards say {1}.", action_verb(ruling.play))
                                                       : tr("The chart says {1}.", action_verb(ruling.by_chart));
    if (ruling.play != ruling.by_chart) view.twist = tr("At this count, {1}.", action_verb(ruling.play));
    if (ruling.index) view.index = ruling.index->index;
    view.words = reason_sentence(counsel->choice.decision, counsel->advice, ruling);
    view.fault = fault();
    return view;
  }
  if (mode == CoachMode::Off) return {.words = tr("The coach is off, but gives a hint when you ask.")};
  const auto& verdict = session_.verdict();
  CoachView view = verdict && !deciding() ? about(*verdict) : CoachView{};
  view.fault = fault();
  const bool betting = table().phase() == Phase::Betting && felt_.caught_up() && !shown_.ended;
  // The ramp's bet would give a hidden count away.
  if (betting && mode == CoachMode::Always && session_.standard() == Standard::Count &&
      session_.counting() != Counting::Hidden && table().refusal({Action::Stake}))
    view.twist = bet_advice(session_.judged_bet({}));
  if (!view.fault.empty()) return view;
  if (verdict) {
    if (view.twist.empty()) view.headline = tr("Well played.");
    view.words = of_seat(verdict->choice.seat, verdict_sentence(*verdict));
  } else {
    view.words = standard_sentence(session_.standard())
                     .then(mode == CoachMode::Always
                               ? tr("With each hand, the coach says what to do and why.")
                               : tr("The coach keeps quiet until a move is wrong, and then lets you choose again."));
  }
  return view;
}

CoachView TableWords::coach_view() const {
  CoachView view = coach_words();
  const Counting counting = session_.counting();
  const bool coached = session_.standard() == Standard::Count &&
                       (session_.coach_mode() == CoachMode::Always || session_.hinted() != Hinted::No);
  // It is hidden from the cut card on, or the quiz would ask for what is on screen.
  view.count_hidden = counting == Counting::Hidden || (counting == Counting::Shown && shown_.shuffle_due);
  if (view.count_hidden || (counting == Counting::Off && !coached)) return view;
  view.count = shown_.shuffle_due && shown_.phase == Phase::Betting ? Count{} : shown_.count;
  return view;
}

bool TableWords::offers_even_money() const {
  return table().phase() == Phase::Insurance && table().hand(table().turn()).natural() &&
         table().rules().payout == Payout::ThreeToTwo;
}

}  // namespace parlour::blackjack
