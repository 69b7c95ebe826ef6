#include "engine/gomoku/tutor.hpp"

#include "engine/gomoku/engine.hpp"

namespace parlour::gomoku {

Searches StoneTutor::searches(const Position& position) {
  constexpr std::uint64_t kNodes = 20'000;
  constexpr std::uint64_t kOpeningNodes = 300'000;  // The planner shares them among many searches.
  return {.choice = {.nodes = position.in_opening() ? kOpeningNodes : kNodes},
          .reply = {.nodes = kNodes},
          .glance = {.nodes = kNodes / 10},
          .proof = SearchLimits{.nodes = 2 * kNodes},
          .reply_sees_further = true,
          .trusted = 4,
          .followed = 16};
}

void StoneTutor::describe(const Position& /*position*/, Advice& advice) {
  advice.chances = Engine::win_chance(advice.score);
  const long percent = std::clamp(std::lround(100 * advice.chances), 1L, 99L);
  advice.label = std::to_string(percent) + "%";
  advice.outlook = tr("an estimated {1} chance", advice.label);
  describe_proof(advice);
}

void StoneTutor::measure(const Position& position, Judgement& judgement) {
  constexpr double kSure = 5 * kScorePerLogOdds;
  constexpr double kScoreToHalve = 0.5 * kScorePerLogOdds;
  constexpr int kOpeningStones = 8;
  constexpr int kMiddleStones = 24;
  judgement.loss = std::round(1000 * judgement.chances_lost()) / 10;
  judgement.cost = change(judgement);
  // Odds count, not chances, or whoever is behind could do no wrong.
  const auto odds = [&](const Advice& advice) { return std::clamp(advice.score, -kSure, kSure); };
  if (odds(judgement.best) > -kSure)
    judgement.accuracy = 100 * std::exp2((odds(judgement.played) - odds(judgement.best)) / kScoreToHalve);
  const int stones = position.grid().stones();
  judgement.phase = stones < kOpeningStones ? Phase::Opening : stones < kMiddleStones ? Phase::Middle : Phase::End;
}

}  // namespace parlour::gomoku
