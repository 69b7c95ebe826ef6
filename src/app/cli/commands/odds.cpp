#include "engine/blackjack/odds.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/show_blackjack.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "game/blackjack/replay.hpp"

namespace parlour::app {
namespace {

using blackjack::CardCounts;

std::optional<CardCounts> given_shoe(const Options& flags) {
  const auto text = flags.text("shoe");
  if (!text) return std::nullopt;
  const std::vector<std::string> words = split(*text, ", \t");
  CardCounts shoe;
  for (blackjack::Points card = blackjack::kAce; card <= blackjack::kTen; ++card) {
    const auto count = words.size() == blackjack::kTen ? parse_number<std::uint16_t>(words[card - 1]) : std::nullopt;
    if (!count) flags.refuse("shoe", "ten counts, from the aces to the tens, such as 4,4,4,4,4,4,4,4,4,16");
    shoe.add(card, *count);
  }
  return shoe;
}

blackjack::Decision given_hand(const Options& flags, const blackjack::Rules& rules) {
  if (!flags.has("hand") || !flags.has("up")) {
    throw OptionError("--hand and --up go together: give both, as in --hand \"10 6\" --up 10");
  }
  const auto up = blackjack::parse_points("up", *flags.text("up"));
  if (up.size() != 1) flags.refuse("up", "one card: A, 2 to 10, J, Q or K");
  return decision_for(rules, blackjack::parse_points("hand", *flags.text("hand")), up.front(), given_shoe(flags));
}

void answer_decision(const Arguments& arguments, const blackjack::Decision& decision) {
  const blackjack::Advice advice = advise(decision);
  Json json;
  std::string text;
  for (const blackjack::ActionValue& each : advice.values) {
    std::string name = to_text(each.action);
    json[name] = each.value;
    name.resize(std::string_view("surrender ").size(), ' ');
    text += name + value_text(each.value) + (each.action == advice.best() ? "  best" : "");
    text += each.action == blackjack::Action::Split && advice.split_estimated ? "  (estimate: a short shoe)\n" : "\n";
  }
  json["best"] = to_text(advice.best());
  if (advice.split_estimated) json["split_estimated"] = true;
  answer(arguments, json, text);
}

void answer_round(const Arguments& arguments, const blackjack::Rules& rules, const CardCounts& shoe) {
  check_shoe(rules, shoe);
  if (!lasts_for_round(shoe)) {
    throw InputError("a shoe of " + counted(shoe.size(), "card") + " may run out in mid-round: give a longer one");
  }
  const double value = round_value(rules, shoe);
  answer(arguments, {{"overall", value}}, "overall " + value_text(value) + " per unit bet, with the best play\n");
}

void run_odds(const Arguments& arguments) {
  Record record = chosen_sitting(arguments, "odds");
  const blackjack::Table table = blackjack::replay(record);
  const Options& flags = arguments.flags;
  const blackjack::Rules& rules = table.rules();
  if (flags.has("hand") || flags.has("up")) return answer_decision(arguments, given_hand(flags, rules));
  if (const auto shoe = given_shoe(flags)) return answer_round(arguments, rules, *shoe);
  if (table.phase() != blackjack::Phase::Betting) return answer_decision(arguments, decision_at(table));
  answer_round(arguments, rules, table.shuffle_due() ? CardCounts::of_decks(rules.decks) : table.unseen());
}

}  // namespace

Command odds_command() {
  return {"odds", "[FILE]", "give Blackjack's exact values: of each action on a hand, or of the next round",
          Flags{{"hand", "CARDS", "the player's cards, such as \"10 6\""},
                {"up", "CARD", "the dealer's up card"},
                {"shoe", "COUNTS", "the unseen cards, hole card included, as ten counts from the aces to the tens"}} +
              game_flags(),
          run_odds};
}

}  // namespace parlour::app
