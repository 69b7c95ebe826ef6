#include "coach/blackjack/wording.hpp"

#include <cmath>

namespace parlour::blackjack {
namespace {

constexpr std::string_view kMinus = "−";

std::string with_commas(std::string digits) {
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, ",");
  return digits;
}

/// Not by printf, whose decimal point follows the locale.
Phrase decimal_text(double size, int decimals) {
  const auto scale = std::llround(std::pow(10, decimals));
  const auto scaled = std::llround(size * static_cast<double>(scale));
  return Phrase::numeral(with_commas(std::to_string(scaled / scale)) +
                         (decimals > 0 ? "." + std::to_string(scale + scaled % scale).substr(1) : ""));
}

Phrase doing(Action action) {
  constexpr std::array kDoing{
      msg("blackjack move, as a noun", "hitting"),      msg("blackjack move, as a noun", "standing"),
      msg("blackjack move, as a noun", "doubling"),     msg("blackjack move, as a noun", "splitting"),
      msg("blackjack move, as a noun", "surrendering"), msg("blackjack move, as a noun", "insuring"),
      msg("blackjack move, as a noun", "declining")};
  return kDoing.at(static_cast<std::size_t>(action));
}

Phrase cost_phrase(const JudgedChoice& verdict) {
  const std::optional<Chips>& bet = verdict.choice.bet;
  const double amount = verdict.cost() * (bet ? bet->amount() : 100);
  const Phrase figure =
      amount < 0.005 ? tr("under {1}", decimal_text(0.01, 2)) : decimal_text(amount, amount < 1 ? 2 : 1);
  return bet ? tr("{1} chips on average", figure) : tr("{1} points in 100 such hands", figure);
}

/// The subject of a sentence.
Phrase choice_phrase(const Choice& choice) {
  if (choice.decision.about_insurance())
    return choice.taken == Action::Insure ? tr("Insuring") : tr("Declining insurance");
  constexpr std::array kChoices{msg("Hitting {1}"), msg("Standing on {1}"), msg("Doubling {1}"), msg("Splitting {1}"),
                                msg("Surrendering {1}")};
  return {kChoices.at(static_cast<std::size_t>(choice.taken)), {hand_phrase(choice.decision)}};
}

/// Why the chart plays so, as a teacher would put it. {1} is the move.
Message chart_reason(const Decision& decision, Action play) {
  const Total total = decision.total();
  const bool weak_dealer = decision.rules.casino() && decision.up >= 2 && decision.up <= 6;
  switch (play) {
    case Action::Decline: return msg("{1}: insurance pays 2 to 1, but wins less than one time in three.");
    case Action::Surrender: return msg("{1}: this hand loses so often that half the bet is the cheaper way out.");
    case Action::Split:
      if (decision.hand[0] == kAce) return msg("{1}: an ace is the best card to start a hand with, and you have two.");
      if (decision.hand[0] == 8) return msg("{1}: 16 is the worst total, and an 8 is a fair start.");
      return weak_dealer ? msg("{1}: the dealer's card is weak, so two hands do better than one.")
                         : msg("{1}: each card is a better start than the two together.");
    case Action::Double:
      return total.soft ? msg("{1}: one card cannot bust you, and the dealer's card is weak.")
                        : msg("{1}: one more card will probably put you ahead of the dealer.");
    case Action::Hit:
      if (total.soft || total.value <= 11) return msg("{1}: no card can bust you, and this total is not enough.");
      return weak_dealer ? msg("{1}: few cards bust you, and the dealer does not bust often enough to wait.")
                         : msg("{1}: the dealer will probably beat this total, so it is worth the risk.");
    default:
      if (total.soft || total.value >= 19) return msg("{1}: this total is strong enough already.");
      return weak_dealer && total.value < 17 ? msg("{1}: the dealer's card is weak, so let the dealer risk the bust.")
                                             : msg("{1}: too many cards would bust you.");
  }
}

Phrase cards_in_words(const Cards& cards) {
  std::vector<std::string> names;
  for (const Card card : cards.all()) names.push_back(to_text(card));
  return trc("cards and their total", "{1} makes {2}", joined(names, " "), total_phrase(cards.total()));
}

Phrase seat_in_words(const Sitting& sitting, std::size_t index) {
  constexpr std::array kOutcomes{msg("blackjack result", "win"), msg("blackjack result", "lose"),
                                 msg("blackjack result", "push")};
  const Seat& seat = sitting.table().seats()[index];
  const bool casino = sitting.table().rules().casino();
  Phrase list = casino ? tr("{1} in chips", to_text(seat.chips)) : trn("{1} win", "{1} wins", seat.tally.wins);
  for (const Hand& hand : seat.hands()) {
    if (hand.cards.size() > 0) list += "; " + cards_in_words(hand.cards);
    if (casino) list += ", " + trc("chips on a hand", "stake {1}", to_text(hand.stake));
    if (hand.result) list += ", " + Phrase(kOutcomes[static_cast<std::size_t>(*hand.result)]);
  }
  return trc("a player and their cards", "{1}: {2}.", sitting.name(index), list);
}

}  // namespace

Phrase chips_text(Chips chips) {
  return (chips < Chips{} ? std::string(kMinus) : "") +
         decimal_text(std::abs(chips.amount()), chips.is_whole() ? 0 : 1);
}

Phrase gain_text(Chips gain) { return (gain > Chips{} ? "+" : "") + chips_text(gain); }

Phrase signed_text(double value, int decimals) {
  const Phrase size = decimal_text(std::abs(value), decimals);
  return size == decimal_text(0, decimals) ? size : std::string(value < 0 ? kMinus : "+") + size;
}

std::string percent_text(double chance) { return decimal_text(std::abs(chance) * 100, 0).english() + "%"; }

Phrase action_verb(Action action) {
  constexpr std::array<Message, kActions.size()> kVerbs{
      msg("blackjack move", "hit"),       msg("blackjack move", "stand"),
      msg("blackjack move", "double"),    msg("blackjack move", "split"),
      msg("blackjack move", "surrender"), msg("blackjack move", "insure"),
      msg("blackjack move", "decline"),   msg("blackjack move", "bet"),
      msg("blackjack move", "deal"),      msg("blackjack move: take fresh chips", "stake")};
  return kVerbs[static_cast<std::size_t>(action)];
}

Phrase total_phrase(Total total) {
  return total.soft && total.value < kTwentyOne ? trc("blackjack total", "soft {1}", total.value)
                                                : as_phrase(total.value);
}

Phrase situation_phrase(Situation situation) {
  Phrase hand = total_phrase({situation.value, situation.kind == HandKind::Soft});
  if (situation.kind == HandKind::Pair)
    hand = situation.value == kAce ? tr("a pair of aces") : tr("a pair of {1}s", situation.value);
  if (situation.up == kAce) return tr("{1} against an ace", hand);
  return situation.up == 8 ? tr("{1} against an 8", hand) : tr("{1} against a {2}", hand, situation.up);
}

Phrase hand_phrase(const Decision& decision) { return situation_phrase(situation_of(decision)); }

Phrase verdict_sentence(const JudgedChoice& verdict) {
  const Ruling& ruling = verdict.ruling;
  const Phrase choice = choice_phrase(verdict.choice);
  const Phrase count = signed_text(ruling.true_count, 0);
  const bool exact = ruling.standard == Standard::Exact;
  if (verdict.cost() == 0) {
    if (exact) return tr("{1} was the best play.", choice);
    return ruling.index ? tr("{1} was right at a true count of {2}.", choice, count)
                        : tr("{1} was right by the chart.", choice);
  }
  const Phrase cost = cost_phrase(verdict);
  if (exact) return tr("{1} cost {2}: {3} was better.", choice, cost, doing(ruling.play));
  return ruling.index ? tr("{1} cost {2}: at a true count of {3}, {4}.", choice, cost, count, action_verb(ruling.play))
                      : tr("{1} cost {2}: the chart says {3}.", choice, cost, action_verb(ruling.play));
}

Phrase cost_sentence(const JudgedChoice& verdict) {
  return trc("a blackjack move and its price", "{1} cost {2}.", choice_phrase(verdict.choice), cost_phrase(verdict));
}

Phrase hint_sentence(const Decision& decision, const Advice& advice) {
  const Action best = advice.best();
  const Phrase move = action_label(best);
  if (advice.values.size() < 2) return tr("{1}: nothing else is allowed.", move);
  if (decision.about_insurance()) {
    return tr("{1}: the dealer has blackjack {2} of the time, and insurance needs over a third.", move,
              percent_text(advice.dealer_natural));
  }
  if (best == Action::Surrender) return tr("{1}: every way of playing on loses more, on average.", move);
  if (best == Action::Hit && advice.bust_on_hit == 0 && decision.total().value < 17) {
    return tr("{1}: no card can bust you, and standing wins only if the dealer busts.", move);
  }
  if (best == Action::Hit && decision.total().value < 17) {
    return tr("{1}: standing wins only when the dealer busts, which is {2} of the time.", move,
              percent_text(advice.dealer_busts));
  }
  if (best == Action::Stand && advice.bust_on_hit > 0) {
    return tr("{1}: a hit busts {2} of the time, and the dealer busts {3}.", move, percent_text(advice.bust_on_hit),
              percent_text(advice.dealer_busts));
  }
  const Action second = advice.values[1].action;
  return tr("{1}: it is worth {2} more than {3}, in 100 such hands.", move,
            decimal_text(100 * advice.cost_of(second), 1), doing(second));
}

Phrase reason_sentence(const Decision& decision, const Advice& advice, const Ruling& ruling) {
  if (ruling.standard == Standard::Exact) return hint_sentence(decision, advice);
  const Phrase move = action_label(ruling.play);
  if (decision.actions.size() < 2) return tr("{1}: nothing else is allowed.", move);
  if (!ruling.index || (ruling.play == ruling.by_chart && !decision.about_insurance()))
    return {chart_reason(decision, ruling.play), {move}};
  const Phrase count = signed_text(ruling.true_count, 0);
  const Phrase index = signed_text(ruling.index->index, 0);
  return ruling.play == ruling.index->play
             ? tr("{1}: the true count is {2}, and from {3} up enough tens are left for it.", move, count, index)
             : tr("{1}: the true count is {2}, and below {3} too few tens are left for {4}.", move, count, index,
                  doing(ruling.index->play));
}

Phrase warning_sentence(const JudgedChoice& verdict) {
  const Ruling& ruling = verdict.ruling;
  const Phrase taken = doing(verdict.choice.taken);
  const Phrase cost = cost_phrase(verdict);
  if (ruling.standard == Standard::Exact)
    return tr("{1} is better: {2} would cost {3}.", doing(ruling.play), taken, cost).capitalised();
  return ruling.index ? tr("At a true count of {1}, {2}: {3} would cost {4}.", signed_text(ruling.true_count, 0),
                           action_verb(ruling.play), taken, cost)
                      : tr("The chart says {1}: {2} would cost {3}.", action_verb(ruling.play), taken, cost);
}

Phrase refusal_sentence(Move move, const Refusal& refusal) {
  Phrase subject = action_label(move.action);
  if (move.action == Action::Bet) subject = tr("A bet of {1}", chips_text(move.bet));
  if (move.action == Action::Insure || move.action == Action::Decline) subject = tr("Insurance");
  return tr("{1}.", refusal.said_of(subject));
}

Phrase standard_label(Standard standard) {
  constexpr std::array kLabels{msg("what play is graded by", "Chart"), msg("what play is graded by", "Count"),
                               msg("what play is graded by", "Exact")};
  return kLabels[static_cast<std::size_t>(standard)];
}

Phrase standard_sentence(Standard standard) {
  constexpr std::array kSentences{msg("Play is graded by the chart."),
                                  msg("Play is graded by the chart and the count, and bets by your ramp."),
                                  msg("Play is graded by the exact values of the cards that are left.")};
  return kSentences[static_cast<std::size_t>(standard)];
}

Phrase index_sentence(const Index& index) {
  return tr("{1}: {2} at {3} or above, else {4}.",
            index.situation ? situation_phrase(*index.situation) : tr("Insurance"), action_verb(index.play),
            signed_text(index.index, 0), action_verb(index.otherwise))
      .capitalised();
}

Phrase bet_advice(const JudgedBet& bet) {
  return tr("At a true count of {1}, your ramp bets {2}.", signed_text(bet.true_count, 0), chips_text(bet.wanted));
}

Phrase bet_sentence(const JudgedBet& bet) {
  const Phrase count = signed_text(bet.true_count, 0);
  if (bet.right()) return tr("A bet of {1} was right at a true count of {2}.", chips_text(bet.bet), count);
  return tr("A bet of {1} was off your ramp, which bets {2} at a true count of {3}.", chips_text(bet.bet),
            chips_text(bet.wanted), count);
}

std::array<Phrase, 2> felt_lines(const Rules& rules) {
  if (!rules.casino()) return {tr("TWENTY-ONE WINS AT ONCE"), tr("One deck · Aces count 1 · Dealer draws to 17")};
  const std::array facts{trn("{1} deck", "{1} decks", rules.decks),
                         rules.soft17 == Soft17::Stand ? tr("Dealer stands on all 17s") : tr("Dealer hits soft 17"),
                         rules.peeks() ? Phrase() : tr("No hole card")};
  return {rules.payout == Payout::ThreeToTwo ? tr("BLACKJACK PAYS 3 TO 2") : tr("BLACKJACK PAYS 6 TO 5"),
          joined(facts, " · ")};
}

Phrase edge_sentence(const Options& options, const std::stop_token& stop) {
  const Rules rules = Setup::from(options).rules;
  const double value = round_value(rules, CardCounts::of_decks(rules.decks), stop);
  const Phrase edge = decimal_text(std::abs(value) * 100, 2) + "%";
  return value > 0 ? tr("Player's edge {1} with the best play", edge) : tr("House edge {1} with the best play", edge);
}

Phrase contest_sentence(const Sitting& sitting) {
  const auto leader = chip_leader(sitting.table());
  if (!sitting.table().rules().casino())
    return leader ? tr("{1} has done best.", sitting.name(*leader)) : tr("It ends level.");
  const Phrase chips = chips_text(sitting.table().seats()[leader.value_or(0)].chips);
  return leader ? tr("{1} wins with {2} in chips.", sitting.name(*leader), chips) : tr("Level, with {1} each.", chips);
}

Phrase table_in_words(const Sitting& sitting) {
  const Table& table = sitting.table();
  Phrase words;
  if (table.dealer().size() > 0) {
    const Phrase cards = cards_in_words(table.dealer());
    words = table.has_hole_card() ? tr("Dealer: {1}, and one card hidden.", cards) : tr("Dealer: {1}.", cards);
  }
  for (std::size_t seat = 0; seat < table.seats().size(); ++seat) words = words.then(seat_in_words(sitting, seat));
  if (sitting.ended()) return words.then(contest_sentence(sitting));
  std::vector<Phrase> legal;
  for (const Action action : table.legal_actions()) legal.push_back(action_verb(action));
  const Phrase others = joined(std::span(legal).first(legal.size() - 1), ", ");
  const Phrase name = sitting.name(table.turn().seat);
  return words.then(others.empty() ? trc("a player and a move", "{1} may {2}.", name, legal.back())
                                   : trc("a player and moves", "{1} may {2} or {3}.", name, others, legal.back()));
}

}  // namespace parlour::blackjack
