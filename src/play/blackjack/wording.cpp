#include "play/blackjack/wording.hpp"

#include <cmath>

#include "play/blackjack/drill.hpp"

namespace parlour::blackjack {
namespace {

constexpr std::string_view kMinus = "−";

std::string with_commas(std::string digits) {
  for (std::size_t place = digits.size(); place > 3;) digits.insert(place -= 3, ",");
  return digits;
}

/// Not by printf, whose decimal point follows the locale.
std::string decimal_text(double size, int decimals) {
  const auto scale = std::llround(std::pow(10, decimals));
  const auto scaled = std::llround(size * static_cast<double>(scale));
  return with_commas(std::to_string(scaled / scale)) +
         (decimals > 0 ? "." + std::to_string(scale + scaled % scale).substr(1) : "");
}

std::string doing(Action action) {
  constexpr std::array<Named<Action>, 7> kDoing{{{"hitting", Action::Hit},
                                                 {"standing", Action::Stand},
                                                 {"doubling", Action::Double},
                                                 {"splitting", Action::Split},
                                                 {"surrendering", Action::Surrender},
                                                 {"insuring", Action::Insure},
                                                 {"declining", Action::Decline}}};
  return std::string(name_of(action, kDoing));
}

std::string cost_phrase(const JudgedChoice& verdict) {
  const std::optional<Chips>& bet = verdict.choice.bet;
  const double amount = verdict.cost() * (bet ? bet->amount() : 100);
  const std::string figure = amount < 0.005 ? "under 0.01" : decimal_text(amount, amount < 1 ? 2 : 1);
  return figure + (bet ? " chips on average" : " bets in 100 such hands");
}

std::string choice_phrase(const Choice& choice) {
  if (choice.decision.about_insurance()) return choice.taken == Action::Insure ? "Insuring" : "Declining insurance";
  return capitalised(doing(choice.taken)) + (choice.taken == Action::Stand ? " on " : " ") +
         hand_phrase(choice.decision);
}

std::string cards_in_words(const Cards& cards) {
  std::string text;
  for (const Card card : cards.all()) text += to_text(card) + " ";
  return text + "makes " + to_text(cards.total());
}

}  // namespace

std::string chips_text(Chips chips) {
  return (chips < Chips{} ? std::string(kMinus) : "") +
         decimal_text(std::abs(chips.amount()), chips.is_whole() ? 0 : 1);
}

std::string gain_text(Chips gain) { return (gain > Chips{} ? "+" : "") + chips_text(gain); }

std::string signed_text(double value, int decimals) {
  const std::string size = decimal_text(std::abs(value), decimals);
  return size == decimal_text(0, decimals) ? size : std::string(value < 0 ? kMinus : "+") + size;
}

std::string percent_text(double chance) { return decimal_text(std::abs(chance) * 100, 0) + "%"; }

std::string hand_phrase(const Decision& decision) {
  const auto card_name = [](Points card) { return card == kAce ? "ace" : std::to_string(card); };
  const std::string hand = situation_of(decision).kind == HandKind::Pair
                               ? "a pair of " + card_name(decision.hand[0]) + "s"
                               : to_text(decision.total());
  return hand + (decision.up == kAce || decision.up == 8 ? " against an " : " against a ") + card_name(decision.up);
}

std::string verdict_sentence(const JudgedChoice& verdict) {
  if (verdict.cost() == 0) return choice_phrase(verdict.choice) + " was the best play.";
  return choice_phrase(verdict.choice) + " cost " + cost_phrase(verdict) + ": " + doing(verdict.advice.best()) +
         " was better.";
}

std::string cost_sentence(const JudgedChoice& verdict) {
  return choice_phrase(verdict.choice) + " cost " + cost_phrase(verdict) + ".";
}

std::string hint_sentence(const Decision& decision, const Advice& advice) {
  const Action best = advice.best();
  const std::string start = capitalised(to_text(best)) + ": ";
  if (advice.values.size() < 2) return start + "nothing else is allowed.";
  if (decision.about_insurance()) {
    return start + "the dealer has blackjack " + percent_text(advice.dealer_natural) +
           " of the time, and insurance needs over a third.";
  }
  if (best == Action::Surrender) return start + "every way of playing on loses more, on average.";
  if (best == Action::Hit && advice.bust_on_hit == 0 && decision.total().value < 17) {
    return start + "no card can bust you, and standing wins only if the dealer busts.";
  }
  if (best == Action::Hit && decision.total().value < 17) {
    return start + "standing wins only when the dealer busts, which is " + percent_text(advice.dealer_busts) +
           " of the time.";
  }
  if (best == Action::Stand && advice.bust_on_hit > 0) {
    return start + "a hit busts " + percent_text(advice.bust_on_hit) + " of the time, and the dealer busts " +
           percent_text(advice.dealer_busts) + ".";
  }
  const Action second = advice.values[1].action;
  return start + "it is worth " + decimal_text(100 * advice.cost_of(second), 1) + " more than " + doing(second) +
         ", per 100 bet.";
}

std::string warning_sentence(const JudgedChoice& verdict) {
  return capitalised(doing(verdict.advice.best())) + " is better: " + doing(verdict.choice.taken) + " would cost " +
         cost_phrase(verdict) + ".";
}

std::string refusal_sentence(Move move, const Refusal& refusal) {
  std::string subject = capitalised(to_text(move.action));
  if (move.action == Action::Bet) subject = "A bet of " + chips_text(move.bet);
  if (move.action == Action::Insure || move.action == Action::Decline) subject = "Insurance";
  return refusal.said_of(subject).english() + ".";
}

std::array<std::string, 2> felt_lines(const Rules& rules) {
  if (!rules.casino()) return {"TWENTY-ONE WINS AT ONCE", "One deck · Aces count 1 · Dealer draws to 17"};
  return {rules.payout == Payout::ThreeToTwo ? "BLACKJACK PAYS 3 TO 2" : "BLACKJACK PAYS 6 TO 5",
          counted(rules.decks, "deck") +
              (rules.soft17 == Soft17::Stand ? " · Dealer stands on all 17s" : " · Dealer hits soft 17") +
              (rules.peeks() ? "" : " · No hole card")};
}

std::string edge_sentence(const Options& options) {
  const Rules rules = Setup::from(options).rules;
  const double value = round_value(rules, CardCounts::of_decks(rules.decks));
  return (value > 0 ? "Player's edge " : "House edge ") + decimal_text(std::abs(value) * 100, 2) +
         "% with the best play";
}

std::string seat_word(std::size_t seat) { return "seat" + std::to_string(seat + 1); }

std::optional<std::string> announcement(const Event& event) {
  using Line = std::optional<std::string>;
  return std::visit(
      Overloaded{
          [](const MoveMade& made) -> Line { return "move " + seat_word(made.by.seat) + " " + to_text(made.move); },
          [](const CardDealt& dealt) -> Line {
            return "card " + (dealt.to ? seat_word(dealt.to->seat) : "dealer") + " " +
                   (dealt.card ? to_text(*dealt.card) : "hidden");
          },
          [](const HoleCardTurned& turned) -> Line { return "card dealer " + to_text(turned.card); },
          [](const Shuffled& shuffled) -> Line { return shuffled.discards_only ? "shuffle discards" : "shuffle shoe"; },
          [](const InsuranceSettled& settled) -> Line {
            return "insurance " + seat_word(settled.seat) + (settled.gain > Chips{} ? " win" : " lose");
          },
          [](const HandSettled& settled) -> Line {
            return "over " + seat_word(settled.hand.seat) + " " + std::string(name_of(settled.result, kResults));
          },
          [](const auto&) -> Line { return std::nullopt; }},
      event);
}

std::string table_in_words(const Sitting& sitting) {
  const Table& table = sitting.table();
  std::vector<std::string> sentences;
  if (table.dealer().size() > 0) {
    sentences.push_back("Dealer: " + cards_in_words(table.dealer()) +
                        (table.has_hole_card() ? ", and one card hidden" : ""));
  }
  for (std::size_t index = 0; index < table.seats().size(); ++index) {
    const Seat& seat = table.seats()[index];
    std::string sentence = sitting.name(index) + ": ";
    sentence += table.rules().casino() ? to_text(seat.chips) + " in chips" : counted(seat.tally.wins, "win");
    for (const Hand& hand : seat.hands()) {
      if (hand.cards.size() > 0) sentence += "; " + cards_in_words(hand.cards);
      if (table.rules().casino()) sentence += ", stake " + to_text(hand.stake);
      if (hand.result) sentence += ", " + std::string(name_of(*hand.result, kResults));
    }
    sentences.push_back(sentence);
  }
  std::vector<std::string> legal;
  for (const Action action : table.legal_actions()) legal.push_back(to_text(action));
  sentences.push_back(sitting.name(table.turn().seat) + " may " + either(legal) + ".");
  return joined(sentences, ". ");
}

}  // namespace parlour::blackjack
