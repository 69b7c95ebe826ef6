#include "app/cli/review_blackjack.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/review.hpp"
#include "coach/blackjack/wording.hpp"
#include "session/blackjack_lines.hpp"

namespace parlour::app {

void review_blackjack(const Arguments& arguments, const Record& record) {
  const blackjack::Sitting sitting(record, blackjack::Sitting::kEveryStory);
  const std::size_t seats = sitting.table().seats().size();
  const std::vector<blackjack::JudgedChoice> choices = judge_choices(sitting);
  blackjack::Coach coach(sitting.table().rules(), seats, [] {});
  const ProgressLine progress;
  for (std::size_t done = 0; done < sitting.stories().size(); ++done) {
    progress.show("Reviewing: " + std::to_string(done) + " of " + counted(std::ssize(sitting.stories()), "round"));
    coach.review(sitting.stories()[done]);
    coach.wait();
  }
  progress.show("");

  Json json{
      {"moves", Json::array()}, {"accuracy", Json::object()}, {"ledger", Json::object()}, {"turning_point", nullptr}};
  std::string text;
  for (const blackjack::JudgedChoice& each : choices) {
    const blackjack::Choice& choice = each.choice;
    const std::string verdict(name_of(blackjack::verdict_of(each.cost()), kVerdicts));
    json["moves"].push_back({{"move", to_text(choice.taken)},
                             {"number", choice.move_number},
                             {"round", choice.round},
                             {"side", blackjack::seat_word(choice.seat)},
                             {"best", to_text(each.cost() == 0 ? choice.taken : each.advice.best())},
                             {"loss", each.cost()},
                             {"chips_lost", each.chips_cost()},
                             {"verdict", verdict},
                             {"reason", verdict_sentence(each).english()}});
    text += "Round " + std::to_string(choice.round) + ", " + sitting.name(choice.seat).english() + ", " + verdict +
            ". " + verdict_sentence(each).english() + '\n';
  }
  for (std::size_t seat = 0; seat < seats; ++seat) {
    // With no decision made, none was made wrongly.
    const double accuracy = std::round(10 * accuracy_of(choices, seat).value_or(100)) / 10;
    const blackjack::Ledger::Point sums = coach.ledger(seat).points.back();
    json["accuracy"][blackjack::seat_word(seat)] = accuracy;
    json["ledger"][blackjack::seat_word(seat)] = {{"won", sums.won}, {"worth", sums.worth}, {"luck", sums.luck()}};
    text += sitting.name(seat).english() + ": accuracy " + blackjack::percent_text(accuracy / 100) + "; result " +
            blackjack::signed_text(sums.won, 1).english() + ", decisions worth " +
            blackjack::signed_text(sums.worth, 1).english() + ", luck " +
            blackjack::signed_text(sums.luck(), 1).english() + '\n';
  }
  if (const auto worst = costliest(choices)) json["turning_point"] = choices[*worst].choice.move_number;
  answer(arguments, json, text);
}

}  // namespace parlour::app
