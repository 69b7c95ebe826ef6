#include "engine/othello/engine.hpp"

#include <cmath>

#include "engine/othello/novice.hpp"
#include "engine/othello/plan.hpp"
#include "engine/othello/tastes.hpp"
#include "engine/rungs.hpp"

namespace parlour::othello {
namespace {

SearchResult result_of(const ScoredMove& scored, const Analysis& analysis, bool after_pass) {
  SearchResult result{Move::at(scored.cell), static_cast<double>(after_pass ? -scored.score : scored.score) / kDisc,
                      analysis.proved,       analysis.horizon.depth,
                      analysis.nodes,        scored.line};
  if (after_pass) {
    result.move = Move::pass();
    result.line.insert(result.line.begin(), Move::pass());
  }
  return result;
}

Analysis carry_out(Plan plan, const SearchLimits& limits, Table& table) {
  const Budget& budget = plan.request.budget;
  table.reset(plan.table_bytes, [&] {
    return budget.stop.stop_requested() || (budget.deadline && std::chrono::steady_clock::now() >= *budget.deadline);
  });
  if (limits.progress) {
    plan.request.progress = [&](const Analysis& so_far) {
      limits.progress(result_of(so_far.moves.front(), so_far, plan.passes));
    };
  }
  return analyse(plan.request, table);
}

/// The move that seems best when each is misjudged by up to `lapse`: the worse a move, the rarer, and never one
/// that is worse by more than that. Of the lapse, `liking` is no chance, and goes to the `liked` moves.
const ScoredMove& misjudged_best(const std::vector<ScoredMove>& moves, Score lapse, CellSet liked, Score liking,
                                 Seed seed) {
  Random random(seed);
  const ScoredMove* choice = &moves.front();
  Score best = -kInfinite;
  for (const ScoredMove& move : moves) {
    const Score seems = move.score + random.below(lapse - liking + 1) + ((liked & bit(move.cell)) != 0 ? liking : 0);
    if (seems > best) choice = &move;
    best = std::max(best, seems);
  }
  return *choice;
}

/// It has no lapse to spend on its taste, so it spends half of whatever lead it has beyond six discs.
Score liking_of_the_strongest(double lead) { return static_cast<Score>(std::clamp((lead - 6) / 2, 0.0, 10.0) * kDisc); }

Solution solution_of(int score, std::vector<Move> line, std::uint64_t nodes) {
  return {score > 0 ? Proof::Win : score < 0 ? Proof::Loss : Proof::Draw, score, std::move(line), nodes};
}

}  // namespace

Engine::Engine() = default;
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Table& Engine::table() {
  if (!table_) table_ = std::make_unique<Table>();
  return *table_;
}

SearchResult Engine::search(const Position& position, const SearchLimits& limits) {
  SearchLimits now = for_one_move(limits);
  // Below the usual size a taste costs more than it is paid back, and would bring the levels closer together.
  if (position.size() < 8) now.tasteful = false;
  if (now.level == kGiving) return rank_moves(position, now, position.size() * position.size()).back();
  if (now.level <= kWeakest) return play_on_impulse(position, now);
  if (now.level == Level{2}) return play_for_discs(position, now);
  Plan plan = plan_to_play(position, now);
  if (now.level == kStrongest && now.has_taste()) {
    plan.liking = liking_of_the_strongest(rank_moves(position, {.depth = 4, .stop = now.stop}, 1).front().score);
    plan.request.margin = std::max(plan.request.margin, plan.liking);
  }
  const Analysis analysis = carry_out(plan, limits, table());
  // A player who has counted the game out does not then misjudge it.
  if (analysis.proved || plan.passes) return result_of(analysis.moves.front(), analysis, plan.passes);
  return result_of(
      misjudged_best(analysis.moves, plan.request.margin, liked_moves(position, now), plan.liking, now.seed), analysis,
      false);
}

Solution Engine::solve(const Position& position, const SearchLimits& limits) {
  if (position.outcome()) return solution_of(position.final_score(position.to_move()), {}, 0);
  const Plan plan = plan_to_solve(position, limits);
  const Analysis analysis = carry_out(plan, limits, table());
  if (!analysis.proved) return {.nodes = analysis.nodes};
  SearchResult best = result_of(analysis.moves.front(), analysis, plan.passes);
  return solution_of(static_cast<int>(best.score), std::move(best.line), analysis.nodes);
}

std::vector<SearchResult> Engine::rank_moves(const Position& position, const SearchLimits& limits, int count) {
  if (position.outcome() || count < 1) return {};
  Plan plan = plan_to_judge(position, limits);
  plan.request.count = plan.passes ? 1 : count;
  plan.request.whole_line = true;
  const Analysis analysis = carry_out(plan, limits, table());
  std::vector<SearchResult> ranked;
  ranked.reserve(analysis.moves.size());
  for (const ScoredMove& move : analysis.moves) ranked.push_back(result_of(move, analysis, plan.passes));
  return ranked;
}

std::vector<Move> Engine::balanced_opening(const Position& position, Seed seed) {
  constexpr int kMostTries = 60;
  constexpr double kEven = 1.5;      // discs
  constexpr double kWorthALook = 4;  // discs, at a glance
  const int length = position.size() == 4 ? 2 : position.size();
  Random random(seed);
  std::vector<Move> fairest;
  double least = std::numeric_limits<double>::max();
  for (int tries = 0; tries < kMostTries && least > kEven; ++tries) {
    Position end = position;
    std::vector<Move> moves;
    while (std::ssize(moves) < length && !end.outcome()) {
      moves.push_back(random.pick(end.legal_moves()));
      end.play(moves.back());
    }
    if (end.outcome()) continue;
    const auto lead_at = [&](int depth) { return std::abs(rank_moves(end, {.depth = depth}, 1).front().score); };
    const double glance = lead_at(4);
    const double lead = glance > kWorthALook ? glance : lead_at(8);
    if (lead < least) fairest = moves;
    least = std::min(least, lead);
  }
  return fairest;
}

}  // namespace parlour::othello
