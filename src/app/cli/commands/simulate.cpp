#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/grading.hpp"
#include "app/cli/show_blackjack.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "engine/blackjack/simulation.hpp"

namespace parlour::app {
namespace {

std::string size_text(double size) { return value_text(size).substr(1); }

void run_simulate(const Arguments& arguments) {
  constexpr long long kMostRounds = 1'000'000'000'000;
  constexpr long long kMostExactRounds = 100'000;
  const auto rounds = arguments.flags.number<std::int64_t>("rounds", {1, kMostRounds});
  const Record record = chosen_sitting(arguments, "simulate");
  if (!rounds) throw OptionError("simulate needs --rounds: the number of rounds to play");
  if (arguments.typed.has("moves")) throw OptionError("--moves is not for simulate, which makes every move itself");
  const auto setup = blackjack::Setup::from(record.options);
  const auto ramp = chosen_ramp(arguments, setup.rules);
  const auto bankroll = arguments.flags.number("bankroll", {1, 1'000'000'000});
  const int threads = arguments.flags.number("threads", {1, 64}).value_or(1);
  const blackjack::Strategy strategy = chosen_strategy(arguments.flags, setup.rules, blackjack::Standard::Chart);
  if (strategy.standard() == blackjack::Standard::Exact && *rounds > kMostExactRounds) {
    throw OptionError("--standard exact works out every decision afresh, so --rounds can be 100000 at most");
  }
  const ProgressLine line;
  const blackjack::Returns returns =
      blackjack::simulate({.setup = setup,
                           .strategy = strategy,
                           .seed = record.seed,
                           .rounds = *rounds,
                           .threads = threads,
                           .progress = [&](const blackjack::Returns& so_far) {
                             line.show(std::to_string(so_far.flat().rounds) + " of " + counted(*rounds, "round"));
                           }});
  line.show("");
  const blackjack::Simulation result = ramp ? returns.under(*ramp) : returns.flat();
  Json json{{"rounds", result.rounds},
            {"mean", result.mean},
            {"stderr", result.standard_error},
            {"deviation", result.deviation},
            {"average_bet", result.average_bet}};
  std::string text = counted(result.rounds, "round") + ": mean " + value_text(result.mean) +
                     (ramp ? " units a round" : " per unit bet") + ", standard error " +
                     size_text(result.standard_error) + "\n";
  if (ramp)
    text += "average bet " + size_text(result.average_bet) + ", deviation " + size_text(result.deviation) + "\n";
  if (bankroll) {
    json["risk_of_ruin"] = result.risk_of_ruin(*bankroll);
    text += "risk of ruin " + size_text(result.risk_of_ruin(*bankroll)) + " for " + counted(*bankroll, "unit") + "\n";
  }
  answer(arguments, json, text);
}

}  // namespace

Command simulate_command() {
  return {"simulate", "", "play Blackjack by the chart or the count, through the real rules",
          Flags{{"rounds", "N", "how many rounds to play"},
                {"standard", "NAME", "what to play by: chart, count or exact"},
                {"ramp", "UNITS", "the bets at true counts of 1 or less, 2, 3 and so on, such as 1,2,4,8,12"},
                {"bankroll", "UNITS", "also give the risk of losing this many units"},
                {"threads", "N", "threads to play on (default 1)"}} +
              game_flags(),
          run_simulate};
}

}  // namespace parlour::app
