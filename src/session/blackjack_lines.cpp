#include "session/blackjack_lines.hpp"

#include <cmath>
#include <utility>

namespace parlour::blackjack {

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

std::vector<std::optional<std::string>> total_lines(const Events& round, const Rules& rules) {
  Cards dealer;
  std::vector<std::vector<Cards>> seats(kMostSeats, std::vector<Cards>(1));
  std::vector<std::optional<std::string>> lines;
  const auto show = [&](const std::optional<HandId>& to, Card card) {
    Cards& cards = to ? seats[to->seat][to->hand] : dealer;
    cards.add(card, rules);
    if (cards.size() > 1)
      lines.back() = "total " + (to ? seat_word(to->seat) : "dealer") + " " + to_text(cards.total());
  };
  const auto split_hand = [&](HandId id) {
    std::vector<Cards>& hands = seats[id.seat];
    const Cards pair = std::exchange(hands[id.hand], {});
    hands[id.hand].add(pair[0], rules);
    hands.emplace(hands.begin() + static_cast<std::ptrdiff_t>(id.hand) + 1)->add(pair[1], rules);
  };
  for (const Event& event : round) {
    lines.emplace_back();
    if (const auto* dealt = std::get_if<CardDealt>(&event); dealt && dealt->card) show(dealt->to, *dealt->card);
    if (const auto* turned = std::get_if<HoleCardTurned>(&event)) show(std::nullopt, turned->card);
    if (const auto* made = std::get_if<MoveMade>(&event); made && made->move.action == Action::Split)
      split_hand(made->by);
  }
  return lines;
}

std::vector<std::string> turn_lines(const Sitting& sitting) {
  const Table& table = sitting.table();
  const HandId turn = table.turn();
  const std::string start = "turn " + seat_word(turn.seat);
  if (table.phase() == Phase::Insurance) return {start + " insurance"};
  if (table.phase() == Phase::Playing) {
    return {start + " play" + (table.seats()[turn.seat].hand_count > 1 ? " " + std::to_string(turn.hand + 1) : "")};
  }
  std::vector<std::string> lines;
  if (!table.rules().casino()) {
    const auto tell = [&](const std::string& who, const Runner& runner) {
      if (runner.newest > 0) lines.push_back("stars " + who + " " + std::to_string(runner.stars));
      if (runner.finished()) lines.push_back("cup " + who);
    };
    const Race race = sitting.race().value_or(Race{});
    for (std::size_t seat = 0; seat < table.seats().size(); ++seat) tell(seat_word(seat), race.seats[seat]);
    tell("dealer", race.dealer);
    lines.push_back(start + " deal");
    return lines;
  }
  for (std::size_t seat = 0; turn.seat == 0 && seat < table.seats().size(); ++seat) {
    lines.push_back("chips " + seat_word(seat) + " " + to_text(table.seats()[seat].chips));
  }
  if (sitting.ended()) {
    const auto leader = chip_leader(table);
    lines.push_back("contest " + (leader ? seat_word(*leader) : "draw"));
    return lines;
  }
  if (sitting.record().night && turn.seat == 0) lines.push_back("round " + std::to_string(table.rounds_played() + 1));
  const bool broke = !table.refusal({Action::Stake});
  lines.push_back(start + (broke ? " stake" : " bet"));
  if (!broke) lines.push_back(bet_line(turn.seat, sitting.offered_bet(turn.seat)));
  return lines;
}

std::string bet_line(std::size_t seat, Chips amount) { return "bet " + seat_word(seat) + " " + to_text(amount); }

std::string value_line(ActionValue value) {
  return "value " + to_text(value.action) + " " + to_text(Chips{std::llround(value.value * 1000)});
}

}  // namespace parlour::blackjack
