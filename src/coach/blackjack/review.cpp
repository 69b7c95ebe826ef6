#include "coach/blackjack/review.hpp"

namespace parlour::blackjack {
namespace {

constexpr double kInaccuracyCost = 0.01;
constexpr double kMistakeCost = 0.04;
constexpr double kBlunderCost = 0.15;

}  // namespace

Verdict verdict_of(double cost) {
  if (cost == 0) return Verdict::Best;
  if (cost < kInaccuracyCost) return Verdict::Good;
  if (cost < kMistakeCost) return Verdict::Inaccuracy;
  return cost < kBlunderCost ? Verdict::Mistake : Verdict::Blunder;
}

std::vector<JudgedChoice> judge_choices(const Sitting& sitting, const Strategy& strategy, const std::stop_token& stop) {
  std::vector<JudgedChoice> judged;
  const auto judge_all = [&](std::span<const Choice> choices) {
    for (const Choice& choice : choices) {
      if (choice.decision.actions.size() < 2 || stop.stop_requested()) continue;
      judged.push_back(judge(strategy, choice, advise(choice.decision)));
    }
  };
  for (const RoundStory& story : sitting.stories()) judge_all(story.choices);
  if (!sitting.table().round_over()) judge_all(sitting.round_choices());
  return judged;
}

std::optional<double> accuracy_of(std::span<const JudgedChoice> choices, std::size_t seat) {
  double sum = 0;
  int count = 0;
  for (const JudgedChoice& each : choices) {
    if (each.choice.seat != seat) continue;
    sum += 100 * std::max(0.0, 1 - each.cost() / kBlunderCost);
    ++count;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::optional<std::size_t> costliest(std::span<const JudgedChoice> choices) {
  const auto worst = std::ranges::max_element(choices, {}, &JudgedChoice::chips_cost);
  if (worst == choices.end() || worst->cost() == 0) return std::nullopt;
  return static_cast<std::size_t>(worst - choices.begin());
}

}  // namespace parlour::blackjack
