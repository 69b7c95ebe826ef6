#include "rules/blackjack/setup.hpp"

#include <cmath>

namespace parlour::blackjack {
namespace {

constexpr std::array<Named<RuleSet>, 2> kRuleSets{{{"casino", RuleSet::Casino}, {"simple", RuleSet::Simple}}};
constexpr std::array<Named<Soft17>, 2> kSoft17{{{"stand", Soft17::Stand}, {"hit", Soft17::Hit}}};
constexpr std::array<Named<Payout>, 2> kPayouts{{{"3:2", Payout::ThreeToTwo}, {"6:5", Payout::SixToFive}}};
constexpr std::array<Named<Doubling>, 3> kDoubling{
    {{"any", Doubling::Any}, {"9-11", Doubling::NineToEleven}, {"10-11", Doubling::TenToEleven}}};
constexpr std::array<Named<bool>, 2> kOnOff{{{"on", true}, {"off", false}}};
constexpr std::array<Named<HoleCard>, 2> kHoleCards{{{"peek", HoleCard::Peek}, {"european", HoleCard::European}}};

/// Reads what `to_text` wrote for each seat.
std::vector<Chips> read_purses(const Options& options, int seats) {
  constexpr double kMostChips = 1e14;  // Its tenths are still exact in a double.
  const std::vector<std::string> words = split(options.text("purses").value_or(""));
  std::vector<Chips> purses;
  for (const std::string& word : words) {
    const double amount = parse_number<double>(word).value_or(-1);
    purses.push_back({amount >= 0 && amount <= kMostChips ? std::llround(amount * 10) : 0});
    if (to_text(purses.back()) != word || std::ssize(words) != seats)
      options.refuse("purses", tr("the chips of each seat"));
  }
  return purses;
}

}  // namespace

Setup Setup::from(const Options& options) {
  Setup setup;
  setup.rules = {.set = options.choice("rules", kRuleSets),
                 .decks = options.number("decks", {1, 8}).value_or(setup.rules.decks),
                 .soft17 = options.choice("soft17", kSoft17),
                 .payout = options.choice("payout", kPayouts),
                 .doubling = options.choice("double", kDoubling),
                 .double_after_split = options.choice("das", kOnOff),
                 .split_hands = options.number("split-hands", {1, kMostHands}).value_or(kMostHands),
                 .surrender = options.choice("surrender", kOnOff),
                 .hole_card = options.choice("hole-card", kHoleCards)};
  setup.seats = options.number("seats", {1, kMostSeats}).value_or(setup.seats);
  setup.penetration = options.number("penetration", {1, 100}).value_or(setup.penetration);
  if (const auto chips = options.number("chips", {1, kLargestBet.whole_part()})) setup.chips = Chips::whole(*chips);
  if (setup.rules.casino()) {
    setup.purses = read_purses(options, setup.seats);
  } else {
    setup.rules = {.set = RuleSet::Simple, .decks = 1, .split_hands = 1, .surrender = false};
    setup.penetration = 0;
    setup.chips = {};
  }
  setup.stacked = parse_cards("cards", options.text("cards").value_or(""), setup.rules.decks);
  return setup;
}

Options Setup::options() const {
  Options result;
  result.set("rules", name_of(rules.set, kRuleSets));
  result.set("seats", std::to_string(seats));
  std::vector<std::string> cards;
  cards.reserve(stacked.size());
  for (const Card card : stacked) cards.push_back(to_text(card));
  if (!cards.empty()) result.set("cards", joined(cards, " "));
  if (!rules.casino()) return result;
  result.set("decks", std::to_string(rules.decks));
  result.set("soft17", name_of(rules.soft17, kSoft17));
  result.set("payout", name_of(rules.payout, kPayouts));
  result.set("double", name_of(rules.doubling, kDoubling));
  result.set("das", name_of(rules.double_after_split, kOnOff));
  result.set("split-hands", std::to_string(rules.split_hands));
  result.set("surrender", name_of(rules.surrender, kOnOff));
  result.set("hole-card", name_of(rules.hole_card, kHoleCards));
  result.set("penetration", std::to_string(penetration));
  result.set("chips", to_text(chips));
  std::vector<std::string> amounts;
  amounts.reserve(purses.size());
  for (const Chips purse : purses) amounts.push_back(to_text(purse));
  if (!amounts.empty()) result.set("purses", joined(amounts, " "));
  return result;
}

const GameInfo& info() {
  static const std::vector<Offer> on_off{{"on", tr("Yes")}, {"off", tr("No")}};
  static const std::vector<Offer> one_to_four{{"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}};
  static const GameInfo game{
      {"blackjack"},
      tr("Blackjack"),
      "",
      {{"rules", tr("Rules"), "casino or simple", {{"casino", tr("Casino")}, {"simple", tr("Simple")}}},
       {"seats", tr("Players"), "1, or up to 4", one_to_four},
       {"decks", tr("Decks"), "6, or any of 1 to 8", {{"1", "1"}, {"2", "2"}, {"4", "4"}, {"6", "6"}, {"8", "8"}}},
       {"soft17", tr("Dealer on soft 17"), "stand or hit", {{"stand", tr("Stands")}, {"hit", tr("Hits")}}},
       {"payout", tr("Blackjack pays"), "3:2 or 6:5", {{"3:2", tr("3 to 2")}, {"6:5", tr("6 to 5")}}},
       {"double", tr("Double on"), "any, 9-11 or 10-11", {{"any", tr("Any")}, {"9-11", "9–11"}, {"10-11", "10–11"}}},
       {"das", tr("Double after split"), "on or off: double after a split", on_off},
       {"split-hands", tr("Hands after splits"), "4, or any of 1 to 4", one_to_four},
       {"surrender", tr("Late surrender"), "on or off", on_off},
       {"hole-card", tr("Hole card"), "peek or european", {{"peek", tr("Peek")}, {"european", tr("European")}}},
       {"penetration",
        tr("Cut card at"),
        "75, or any of 1 to 100: the percentage dealt before a shuffle",
        {{"50", "50%"}, {"65", "65%"}, {"75", "75%"}, {"85", "85%"}}},
       {"chips",
        tr("Chips"),
        "1000, or any whole number: what each seat starts with",
        {{"100", "100"}, {"1000", Phrase::numeral("1,000")}, {"10000", Phrase::numeral("10,000")}}},
       {"cards", tr("Cards"), "cards to put on top of the shoe, such as \"10h 6s Kc Ad\""}}};
  return game;
}

}  // namespace parlour::blackjack
