#include "app/cli/grading.hpp"

namespace parlour::app {

blackjack::Strategy chosen_strategy(const Options& flags, const blackjack::Rules& rules, blackjack::Standard usual) {
  const blackjack::Standard standard = flags.has("standard") ? flags.choice("standard", blackjack::kStandards) : usual;
  return {rules, standard, standard == blackjack::Standard::Count ? work_out_indices(rules) : blackjack::Indices()};
}

std::optional<blackjack::Ramp> chosen_ramp(const Arguments& arguments, const blackjack::Rules& rules) {
  const Options& flags = rules.casino() ? arguments.flags : arguments.typed;
  const auto text = flags.text("ramp");
  if (!text) return std::nullopt;
  if (!rules.casino()) throw OptionError("--ramp is not for the simple rules, which have no betting");
  auto ramp = blackjack::Ramp::parse(*text);
  if (!ramp) flags.refuse("ramp", "up to 10 numbers of units, each from 1 to 100, such as 1,2,4,8,12");
  return ramp;
}

}  // namespace parlour::app
