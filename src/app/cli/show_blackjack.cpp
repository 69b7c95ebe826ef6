#include "app/cli/show_blackjack.hpp"

#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "base/errors.hpp"
#include "game/blackjack/contest.hpp"
#include "game/blackjack/replay.hpp"

namespace parlour::app {
namespace {

using blackjack::Chips;
using blackjack::Table;

std::vector<std::string> card_names(const blackjack::Cards& cards) {
  std::vector<std::string> names;
  for (const blackjack::Card card : cards.all()) names.push_back(to_text(card));
  return names;
}

Json chips_json(const Table& table, Chips chips) {
  if (!table.rules().casino()) return nullptr;
  return chips.is_whole() ? Json(chips.whole_part()) : Json(chips.amount());
}

Json seat_json(const Table& table, const blackjack::Seat& seat, const std::string& name) {
  Json hands = Json::array();
  for (const blackjack::Hand& hand : seat.hands()) {
    hands.push_back({{"cards", card_names(hand.cards)},
                     {"total", hand.cards.total().value},
                     {"soft", hand.cards.total().soft},
                     {"stake", chips_json(table, hand.stake)},
                     {"outcome", hand.result ? Json(name_of(*hand.result, blackjack::kResults)) : Json()}});
  }
  return {{"name", name},
          {"chips", chips_json(table, seat.chips)},
          {"insurance", chips_json(table, seat.insurance)},
          {"hands", hands},
          {"wins", seat.tally.wins},
          {"losses", seat.tally.losses},
          {"pushes", seat.tally.pushes}};
}

std::string seat_text(const Table& table, std::size_t index, const std::string& name) {
  const blackjack::Seat& seat = table.seats()[index];
  const bool casino = table.rules().casino();
  std::string text = name + ": ";
  text += casino ? to_text(seat.chips) + " in chips"
                 : std::to_string(seat.tally.wins) + " won, " + std::to_string(seat.tally.losses) + " lost, " +
                       std::to_string(seat.tally.pushes) + " pushed";
  if (seat.insurance > Chips{}) text += ", insured for " + to_text(seat.insurance);
  for (std::size_t each = 0; each < seat.hand_count; ++each) {
    const blackjack::Hand& hand = seat.places[each];
    const bool in_play = table.phase() != blackjack::Phase::Betting && table.turn() == blackjack::HandId{index, each};
    std::vector<std::string> parts;
    if (hand.cards.size() > 0) {
      parts.push_back(joined(card_names(hand.cards), " ") + " (" +
                      (hand.natural() ? "blackjack" : to_text(hand.cards.total())) + ")");
    }
    if (casino) parts.push_back("stake " + to_text(hand.stake));
    if (hand.surrendered) parts.emplace_back("surrendered");
    if (hand.result) parts.emplace_back(name_of(*hand.result, blackjack::kResults));
    text += (in_play ? "\n> " : "\n  ") + joined(parts, ", ");
  }
  return text + '\n';
}

}  // namespace

void show_blackjack(const Arguments& arguments, const Record& record) {
  Record sitting = record;
  const Table table = blackjack::replay(sitting);
  std::vector<std::string> legal;
  for (const blackjack::Action action : table.legal_actions()) legal.push_back(to_text(action));
  if (contest_over(sitting, table)) legal.clear();
  std::vector<std::string> dealer = card_names(table.dealer());
  if (table.has_hole_card()) dealer.emplace_back("hidden");

  Json json{{"game", sitting.game.name},
            {"rules", sitting.options.text("rules").value_or("")},
            {"moves", sitting.moves.line()},
            {"legal", legal},
            {"over", table.round_over()},
            {"ended", sitting.finished() ? Json("board") : Json()},
            {"to_move", "seat" + std::to_string(table.turn().seat + 1)},
            {"cards_left", table.shoe().undealt().size()},
            {"dealer", {{"cards", dealer}, {"total", table.dealer().total().value}}},
            {"seats", Json::array()}};
  std::string text;
  if (!dealer.empty()) text = "Dealer: " + joined(dealer, " ") + " (" + to_text(table.dealer().total()) + ")\n";
  const auto shown_name = [&](std::size_t seat) {
    return sitting.players[seat].name.empty() ? "Seat " + std::to_string(seat + 1) : sitting.players[seat].name;
  };
  for (std::size_t seat = 0; seat < table.seats().size(); ++seat) {
    json["seats"].push_back(seat_json(table, table.seats()[seat], sitting.players[seat].name));
    text += seat_text(table, seat, shown_name(seat));
  }
  if (table.round_over()) text += "The round is over\n";
  if (!legal.empty()) text += shown_name(table.turn().seat) + " may " + either(legal) + '\n';
  answer(arguments, json, text);
}

Record chosen_sitting(const Arguments& arguments, std::string_view command) {
  // A config file may name another game, and hold its options, for the sake of other commands.
  Arguments own = arguments;
  if (!own.typed.has("game")) own.flags.erase("game");
  if (own.flags != arguments.flags && find_game(*arguments.flags.text("game")).start) {
    for (const std::string_view name : {"rules", "moves"}) {
      if (!own.typed.has(name)) own.flags.erase(name);
    }
  }
  Record record = chosen_game(own, blackjack::info().id);
  if (record.game != blackjack::info().id) {
    throw OptionError(std::string(command) + " is not for " + record.game.name + ": use it with blackjack");
  }
  return record;
}

std::string value_text(double value) {
  std::ostringstream text;
  text << std::showpos << std::fixed << std::setprecision(6) << value;
  return text.str();
}

}  // namespace parlour::app
