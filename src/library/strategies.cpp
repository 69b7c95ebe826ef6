#include "library/strategies.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "library/library.hpp"
#include "library/settings.hpp"

namespace parlour::blackjack {
namespace {

/// The member's choices lie beside their answers on the setup screen, as if for a game of this name.
GameId grading_answers() { return {"blackjack.grading"}; }

void keep_grading(Library& library, const Options& changes) {
  Options all = library.household().last_setup(grading_answers());
  for (const auto& [name, value] : changes.all()) all.set(name, value);
  library.household().keep_setup(grading_answers(), all);
}

/// Raise it when the engine would give other indices or returns than those that are stored.
constexpr int kSumsEdition = 1;

std::string sums_name(std::string_view what, const Setup& setup) {
  const Options options = Setup{.rules = setup.rules, .penetration = setup.penetration}.options();
  std::string name = std::string(what) + " " + std::to_string(kSumsEdition);
  for (const auto& option : options.all()) name += " " + option.second;
  return name;
}

/// Empty where nothing is stored, or it is not all numbers.
std::vector<std::int64_t> kept_numbers(Library& library, const std::string& name) {
  std::vector<std::int64_t> numbers;
  for (const std::string& word : split(library.settings().of(Section::Blackjack).text(name).value_or(""))) {
    const auto number = parse_number<std::int64_t>(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void keep_numbers(Library& library, const std::string& name, std::span<const std::int64_t> numbers) {
  std::string text;
  for (const std::int64_t number : numbers) text += std::to_string(number) + " ";
  library.settings().set(Section::Blackjack, name, trimmed(text));
}

/// An index is stored as its kind of hand, value, up card, two actions and count. Insurance has a value of zero.
constexpr std::array<Bounds, 6> kIndexFields{{{0, static_cast<int>(HandKind::Pair)},
                                              {0, kTwentyOne},
                                              {kAce, kTen},
                                              {0, static_cast<int>(Action::Decline)},
                                              {0, static_cast<int>(Action::Decline)},
                                              {-kFurthestIndex, kFurthestIndex}}};

}  // namespace

Standard standard_of(Library& library) {
  Household& household = library.household();
  const std::string own = household.last_setup(grading_answers()).text("standard").value_or("");
  const std::string name = library.settings().of(Section::Blackjack).text("standard").value_or(own);
  const auto* const found = std::ranges::find(kStandards, name, &Named<Standard>::name);
  if (found == kStandards.end()) return Standard::Chart;
  const bool hidden = found->value == Standard::Count && !household.may_bet(std::array{household.playing()});
  return hidden ? Standard::Chart : found->value;
}

void use_standard(Library& library, Standard standard) {
  library.settings().set_for_this_run(Section::Blackjack, "standard", name_of(standard, kStandards));
}

void keep_standard(Library& library, Standard standard) {
  library.settings().set(Section::Blackjack, "standard", std::nullopt);
  keep_grading(library, {{"standard", std::string(name_of(standard, kStandards))}});
}

BetPlan bet_plan_of(Library& library) {
  const Options stored = library.household().last_setup(grading_answers());
  const auto chips = [&](std::string_view name, Chips usual) {
    const std::int64_t whole = parse_number<std::int64_t>(stored.text(name).value_or("")).value_or(0);
    return whole >= 1 && whole <= kLargestBet.whole_part() ? Chips::whole(whole) : usual;
  };
  const BetPlan usual;
  return {Ramp::parse(stored.text("ramp").value_or("")).value_or(usual.ramp), chips("unit", usual.unit),
          chips("bankroll", usual.bankroll)};
}

void keep_bet_plan(Library& library, const BetPlan& plan) {
  keep_grading(library,
               {{"ramp", to_text(plan.ramp)}, {"unit", to_text(plan.unit)}, {"bankroll", to_text(plan.bankroll)}});
}

std::optional<Indices> kept_indices(Library& library, const Rules& rules) {
  const std::vector<std::int64_t> numbers = kept_numbers(library, sums_name("indices", {rules}));
  if (numbers.empty() || numbers.size() % kIndexFields.size() != 0) return std::nullopt;
  Indices indices;
  for (std::size_t first = 0; first < numbers.size(); first += kIndexFields.size()) {
    std::array<int, kIndexFields.size()> fields{};
    for (std::size_t field = 0; field < fields.size(); ++field) {
      const std::int64_t number = numbers[first + field];
      if (number < kIndexFields[field].least || number > kIndexFields[field].most) return std::nullopt;
      fields[field] = static_cast<int>(number);
    }
    const auto [kind, value, up, play, otherwise, index] = fields;
    indices.push_back({value > 0 ? std::optional(Situation{static_cast<HandKind>(kind), value, up}) : std::nullopt,
                       static_cast<Action>(play), static_cast<Action>(otherwise), index});
  }
  return indices;
}

void keep_indices(Library& library, const Rules& rules, const Indices& indices) {
  std::vector<std::int64_t> numbers;
  for (const Index& each : indices) {
    const Situation cell = each.situation.value_or(Situation{});
    numbers.insert(numbers.end(), {static_cast<int>(cell.kind), cell.value, cell.up, static_cast<int>(each.play),
                                   static_cast<int>(each.otherwise), each.index});
  }
  keep_numbers(library, sums_name("indices", {rules}), numbers);
}

std::optional<Returns> kept_returns(Library& library, const Setup& setup) {
  const std::vector<std::int64_t> numbers = kept_numbers(library, sums_name("returns", setup));
  Returns returns;
  if (numbers.size() != 3 * returns.by_step.size()) return std::nullopt;
  for (std::size_t step = 0; step < returns.by_step.size(); ++step) {
    returns.by_step[step] = {numbers[3 * step], numbers[3 * step + 1], numbers[3 * step + 2]};
  }
  return returns;
}

void keep_returns(Library& library, const Setup& setup, const Returns& returns) {
  std::vector<std::int64_t> numbers;
  for (const Returns::Sums& sums : returns.by_step)
    numbers.insert(numbers.end(), {sums.rounds, sums.gains, sums.squares});
  keep_numbers(library, sums_name("returns", setup), numbers);
}

KeptStrategy::KeptStrategy(Library& library, const Rules& rules, Standard standard, const Wake& wake)
    : library_(library), rules_(rules), strategy_(rules, standard) {
  if (standard != Standard::Count || !rules.casino()) return;
  if (const auto indices = kept_indices(library, rules)) {
    strategy_ = Strategy(rules, standard, *indices);
  } else {
    job_.emplace([rules](const std::stop_token& stop) { return work_out_indices(rules, stop); }, wake);
  }
}

const Strategy& KeptStrategy::awaited() {
  if (!job_) return strategy_;
  strategy_ = Strategy(rules_, Standard::Count, job_->take());
  job_.reset();
  keep_indices(library_, rules_, strategy_.indices());
  return strategy_;
}

}  // namespace parlour::blackjack
