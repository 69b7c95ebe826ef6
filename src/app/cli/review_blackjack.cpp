#include "app/cli/review_blackjack.hpp"

#include <cmath>
#include <deque>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/grading.hpp"
#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/review.hpp"
#include "coach/blackjack/wording.hpp"
#include "session/blackjack_lines.hpp"

namespace parlour::app {
namespace {

std::string verdict_line(const blackjack::Sitting& sitting, std::int64_t round, std::size_t seat, Verdict verdict,
                         const Phrase& sentence) {
  return "Round " + std::to_string(round) + ", " + sitting.name(seat).english() + ", " +
         std::string(name_of(verdict, kVerdicts)) + ". " + sentence.english() + '\n';
}

Json choice_json(const blackjack::JudgedChoice& judged) {
  const blackjack::Choice& choice = judged.choice;
  return {{"move", to_text(choice.taken)},
          {"number", choice.move_number},
          {"round", choice.round},
          {"side", blackjack::seat_word(choice.seat)},
          {"best", to_text(judged.cost() == 0 ? choice.taken : judged.ruling.play)},
          {"loss", judged.cost()},
          {"chips_lost", judged.chips_cost()},
          {"verdict", name_of(blackjack::verdict_of(judged.cost()), kVerdicts)},
          {"reason", verdict_sentence(judged).english()},
          {"true_count", judged.ruling.true_count}};
}

Json bet_json(const blackjack::JudgedBet& judged) {
  return {{"round", judged.round},           {"side", blackjack::seat_word(judged.seat)},
          {"bet", judged.bet.whole_part()},  {"best", judged.wanted.whole_part()},
          {"true_count", judged.true_count}, {"verdict", name_of(judged.verdict(), kVerdicts)}};
}

std::vector<blackjack::JudgedBet> bets_by_ramp(const Arguments& arguments, const blackjack::Sitting& sitting) {
  blackjack::BetPlan plan;
  const auto ramp = chosen_ramp(arguments, sitting.table().rules());
  if (const auto unit = arguments.flags.number("unit", {1, blackjack::kLargestBet.whole_part()})) {
    if (!ramp && arguments.typed.has("unit")) throw OptionError("--unit needs --ramp, such as --ramp 1,2,4,8,12");
    plan.unit = blackjack::Chips::whole(*unit);
  }
  if (!ramp) return {};
  plan.ramp = *ramp;
  return judge_bets(sitting, plan);
}

blackjack::RoundValues values_of_rounds(const blackjack::Sitting& sitting, std::size_t threads) {
  const auto& stories = sitting.stories();
  std::deque<blackjack::Coach> coaches;
  while (coaches.size() < threads) coaches.emplace_back(sitting.table().rules(), sitting.table().seats().size(), [] {});
  const ProgressLine progress;
  for (std::size_t done = 0; done < stories.size(); ++done) {
    progress.show("Luck and skill: " + std::to_string(done) + " of " + counted(std::ssize(stories), "round"));
    coaches[done % threads].wait();
    coaches[done % threads].review(stories[done]);
  }
  blackjack::RoundValues values;
  for (blackjack::Coach& coach : coaches) {
    coach.wait();
    values.insert(coach.round_values().begin(), coach.round_values().end());
  }
  return values;
}

/// With nothing decided, nothing was decided wrongly.
double rounded_accuracy(std::optional<double> share) { return std::round(10 * share.value_or(100)) / 10; }

}  // namespace

void review_blackjack(const Arguments& arguments, const Record& record) {
  const blackjack::Sitting sitting(record, blackjack::Sitting::kEveryStory);
  const blackjack::Rules& rules = sitting.table().rules();
  const std::size_t seats = sitting.table().seats().size();
  const auto threads = arguments.flags.number<std::size_t>("threads", {1, 64}).value_or(2);
  const std::vector<blackjack::JudgedBet> bets = bets_by_ramp(arguments, sitting);
  const blackjack::Strategy strategy = chosen_strategy(arguments.flags, rules, blackjack::Standard::Exact);
  const std::vector<blackjack::JudgedChoice> choices = judge_choices(sitting, strategy);

  Json json{{"moves", Json::array()},
            {"accuracy", Json::object()},
            {"ledger", Json::object()},
            {"turning_point", nullptr},
            {"standard", name_of(strategy.standard(), blackjack::kStandards)}};
  std::multimap<std::int64_t, std::string> lines;
  for (const blackjack::JudgedBet& each : bets) {
    json["bets"].push_back(bet_json(each));
    lines.emplace(each.round, verdict_line(sitting, each.round, each.seat, each.verdict(), bet_sentence(each)));
  }
  for (const blackjack::JudgedChoice& each : choices) {
    json["moves"].push_back(choice_json(each));
    lines.emplace(each.choice.round, verdict_line(sitting, each.choice.round, each.choice.seat,
                                                  blackjack::verdict_of(each.cost()), verdict_sentence(each)));
  }
  // The verdicts do not wait for the luck, which takes a hundred times as long.
  if (!arguments.flags.has("json")) {
    for (const auto& line : lines) std::cout << line.second;
    std::cout.flush();
  }

  blackjack::Coach coach(
      rules, seats, [] {}, values_of_rounds(sitting, threads));
  for (const blackjack::RoundStory& story : sitting.stories()) coach.review(story);
  coach.wait();

  std::string text;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const std::string side = blackjack::seat_word(seat);
    const double accuracy = rounded_accuracy(accuracy_of(choices, seat));
    const blackjack::Ledger::Point sums = coach.ledger(seat).points.back();
    json["accuracy"][side] = accuracy;
    json["ledger"][side] = {{"won", sums.won}, {"worth", sums.worth}, {"luck", sums.luck()}};
    text += sitting.name(seat).english() + ": accuracy " + blackjack::percent_text(accuracy / 100);
    if (const auto betting = accuracy_of(bets, seat)) {
      json["bet_accuracy"][side] = rounded_accuracy(betting);
      text += ", in bets " + blackjack::percent_text(*betting / 100);
    }
    text += "; result " + blackjack::signed_text(sums.won, 1).english() + ", decisions worth " +
            blackjack::signed_text(sums.worth, 1).english() + ", luck " +
            blackjack::signed_text(sums.luck(), 1).english() + '\n';
  }
  if (const auto worst = costliest(choices)) json["turning_point"] = choices[*worst].choice.move_number;
  answer(arguments, json, text);
}

}  // namespace parlour::app
