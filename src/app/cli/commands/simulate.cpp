#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/show_blackjack.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "engine/blackjack/simulation.hpp"

namespace parlour::app {
namespace {

void run_simulate(const Arguments& arguments) {
  constexpr long long kMostRounds = 1'000'000'000'000;
  const auto rounds = arguments.flags.number<std::int64_t>("rounds", {1, kMostRounds});
  const Record record = chosen_sitting(arguments, "simulate");
  if (!rounds) throw OptionError("simulate needs --rounds: the number of rounds to play");
  if (arguments.typed.has("moves")) throw OptionError("--moves is not for simulate, which makes every move itself");
  const ProgressLine line;
  const blackjack::Simulation result = blackjack::simulate(
      {.setup = blackjack::Setup::from(record.options),
       .seed = record.seed,
       .rounds = *rounds,
       .threads = arguments.flags.number("threads", {1, 64}).value_or(1),
       .progress = [&](std::int64_t done) { line.show(std::to_string(done) + " of " + counted(*rounds, "round")); }});
  line.show("");
  answer(arguments, {{"rounds", result.rounds}, {"mean", result.mean}, {"stderr", result.standard_error}},
         counted(result.rounds, "round") + ": mean " + value_text(result.mean) + " per unit bet, standard error " +
             value_text(result.standard_error).substr(1) + "\n");
}

}  // namespace

Command simulate_command() {
  return {"simulate", "", "play Blackjack by basic strategy, through the real rules",
          Flags{{"rounds", "N", "how many rounds to play"}, {"threads", "N", "threads to play on (default 1)"}} +
              game_flags(),
          run_simulate};
}

}  // namespace parlour::app
