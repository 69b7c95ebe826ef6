#include "coach/blackjack/bets.hpp"

#include <algorithm>
#include <cmath>

namespace parlour::blackjack {
namespace {

constexpr double kGoodBetRatio = 1.25;
constexpr double kInaccurateBetRatio = 2;
constexpr double kBlunderBetRatio = 4;

double times_off(const JudgedBet& bet) {
  return std::max(bet.bet, bet.wanted).amount() / std::max(kSmallestBet, std::min(bet.bet, bet.wanted)).amount();
}

Chips affordable_bet(const BetPlan& plan, int true_count, Chips purse) {
  return std::min(plan.bet_at(true_count), Chips::whole(purse.whole_part()));
}

}  // namespace

Verdict JudgedBet::verdict() const {
  const double ratio = times_off(*this);
  if (right()) return Verdict::Best;
  if (ratio <= kGoodBetRatio) return Verdict::Good;
  if (ratio <= kInaccurateBetRatio) return Verdict::Inaccuracy;
  return ratio < kBlunderBetRatio ? Verdict::Mistake : Verdict::Blunder;
}

JudgedBet judge_bet(const BetPlan& plan, const Table& table, Chips bet) {
  const std::size_t seat = table.turn().seat;
  const int true_count = count_for_bet(table).true_count();
  return {seat, table.rounds_played() + 1, true_count, bet,
          affordable_bet(plan, true_count, table.seats()[seat].chips)};
}

std::vector<JudgedBet> judge_bets(const Sitting& sitting, const BetPlan& plan) {
  if (!sitting.table().rules().casino()) return {};
  std::vector<JudgedBet> judged;
  std::int64_t round = sitting.table().rounds_played() - std::ssize(sitting.stories());
  for (const RoundStory& story : sitting.stories()) {
    const int true_count = count_of(story.shoe).true_count();
    ++round;
    for (std::size_t seat = 0; seat < story.bets.size(); ++seat) {
      judged.push_back(
          {seat, round, true_count, story.bets[seat], affordable_bet(plan, true_count, story.purses[seat])});
    }
  }
  return judged;
}

std::optional<double> accuracy_of(std::span<const JudgedBet> bets, std::size_t seat) {
  double sum = 0;
  int count = 0;
  for (const JudgedBet& bet : bets) {
    if (bet.seat != seat) continue;
    sum += 100 * std::max(0.0, 1 - std::log2(times_off(bet)) / std::log2(kBlunderBetRatio));
    ++count;
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

}  // namespace parlour::blackjack
