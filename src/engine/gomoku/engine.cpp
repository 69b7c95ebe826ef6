#include "engine/gomoku/engine.hpp"

#include <cmath>

#include "engine/gomoku/levels.hpp"
#include "engine/gomoku/openings.hpp"
#include "engine/gomoku/solver.hpp"
#include "engine/gomoku/tastes.hpp"
#include "engine/gomoku/team.hpp"

namespace parlour::gomoku {
namespace {

constexpr std::size_t kMegabyte = std::size_t{1} << 20U;
constexpr std::size_t kLargestTable = 64 * kMegabyte;
/// What the program needs apart from the table, with room to spare.
constexpr std::size_t kOtherMemory = 16 * kMegabyte;
constexpr std::uint64_t kTableBytesPerNode = 16;
constexpr std::uint64_t kNodesPerMillisecond = 2000;
constexpr std::uint64_t kLeastRankingNodes = 20'000;
constexpr std::uint64_t kSolveNodes = 10'000'000;

Budget budget_for(const SearchLimits& limits, std::uint64_t nodes) {
  Budget budget{.nodes = limits.nodes.value_or(nodes), .stop = limits.stop};
  if (limits.time) budget.deadline = Budget::Clock::now() + *limits.time;
  return budget;
}

SearchPlan plan_for(const SearchLimits& limits) {
  const Skill skill = skill_of(limits);
  const bool unbound = limits.level == kStrongest && (limits.time || limits.depth);
  return {.budget = budget_for(limits, unbound ? Budget::kNoLimit : skill.nodes),
          .depth = std::clamp(limits.depth.value_or(kDeepest), 1, kDeepest),
          .noise = skill.noise,
          .seed = limits.seed};
}

/// `best`, and then the moves that the table expects.
SearchResult result_of(const RootMove& best, Board board, const Table& table, std::uint64_t nodes) {
  constexpr std::size_t kLongestShown = 40;
  SearchResult result{move_of(best.move), static_cast<double>(best.score), is_proved(best.score), best.depth, nodes};
  for (Point move = best.move; move != kNoPoint && result.line.size() < kLongestShown;) {
    result.line.push_back(move_of(move));
    if (board.threat(move, board.to_move()) == Threat::Five) break;
    board.play(move);
    if (const auto win = immediate_win(board)) {
      move = win->move;
    } else if (const auto replies = forced_replies(board); replies && replies->to_four()) {
      move = (replies->cells.empty() ? board.cells(other(board.to_move()), Threat::Five) : replies->cells).first();
    } else {
      const auto known = table.find(board.key());
      move = known ? known->move : kNoPoint;
    }
    if (move != kNoPoint && !(board.empties().contains(move) && board.is_legal(move))) break;
  }
  if (result.line.empty()) result.line = {result.move};
  return result;
}

decltype(SearchPlan::progress) progress_to(const SearchLimits& limits, const Board& board, const Table& table) {
  if (!limits.progress) return {};
  return [&](const RootMove& best, std::uint64_t nodes) { limits.progress(result_of(best, board, table, nodes)); };
}

/// The middle, or any of the four cells round it on a board of even size.
Move first_stone(int size, Random& random) {
  const auto coordinate = [&] { return (size - random.below(2)) / 2; };
  return Move::at({coordinate(), coordinate()});
}

/// The network has never seen an empty board, so the middle cells are each judged by the answer to them.
std::vector<SearchResult> first_stones(Engine& engine, const Position& empty, const SearchLimits& limits, int count) {
  constexpr std::array<Cell, 8> kFromTheMiddle{{{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
  std::vector<SearchResult> stones;
  for (const auto [across, down] : std::span(kFromTheMiddle).first(std::clamp(count, 1, 8))) {
    const Move move = Move::at({empty.size() / 2 + across, empty.size() / 2 + down});
    Position next = empty;
    next.play(move);
    SearchLimits part = limits;
    if (part.time) *part.time /= 8;
    SearchResult& stone = stones.emplace_back(engine.rank_moves(next, part, 1).front());
    if (next.to_move() != empty.to_move()) stone.score = -stone.score;
    stone.line.insert(stone.line.begin(), stone.move = move);
  }
  std::ranges::stable_sort(stones, std::greater{}, &SearchResult::score);
  return stones;
}

}  // namespace

/// What is kept between calls, each part made when it is first needed.
class Engine::Memory {
 public:
  const Network& network(Rules rules) {
    if (!network_ || network_->rules != rules) network_.emplace(trained_weights(), rules);
    return *network_;
  }

  /// Work that is bounded by nodes starts from an empty table, so that its answer does not depend on earlier calls.
  Table& table(const SearchLimits& limits, const Budget& budget) {
    const bool timed = limits.time && budget.nodes == Budget::kNoLimit;
    // Over a game, a table that is kept sees the nodes of several moves.
    const std::uint64_t nodes =
        timed ? 2 * kNodesPerMillisecond * std::clamp<std::int64_t>(limits.time->count(), 1, 60'000) : budget.nodes;
    std::size_t bytes = std::clamp<std::uint64_t>(nodes, 1024, kLargestTable / kTableBytesPerNode) * kTableBytesPerNode;
    std::size_t allowed = kLargestTable;
    if (limits.memory) allowed = std::max(*limits.memory, kOtherMemory + kMegabyte / 4) - kOtherMemory;
    bytes = std::bit_floor(std::min(bytes, allowed));
    if (timed && table_ && table_->bytes() >= bytes && table_->bytes() <= allowed) {
      table_->grow_older();
      return *table_;
    }
    return table_.emplace(bytes);
  }

  std::vector<SearchResult> think(const Position& position, const SearchLimits& limits, SearchPlan plan) {
    const Board board(position);
    Table& findings = table(limits, plan.budget);
    plan.progress = progress_to(limits, board, findings);
    const TeamResult found = search_together(board, network(position.rules()), findings, plan, limits.threads);
    std::vector<SearchResult> results;
    results.reserve(found.moves.size());
    for (const RootMove& move : found.moves) results.push_back(result_of(move, board, findings, found.nodes));
    return results;
  }

 private:
  std::optional<Network> network_;
  std::optional<Table> table_;
};

Engine::Engine() : memory_(std::make_unique<Memory>()) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

SearchResult Engine::search(const Position& position, const SearchLimits& limits) {
  const auto unweighed = [](Move move, double score = 0) {
    return SearchResult{.move = move, .score = score, .line = {move}};
  };
  const SearchLimits now = for_one_move(limits);
  const Skill skill = skill_of(now);
  SearchPlan plan = plan_for(now);
  Random random(derived(now.seed, position.grid().stones()));
  if (now.level == kGiving) return unweighed(random.pick(position.legal_moves()));
  const Board board(position);
  if (now.has_taste()) plan.liked = liked_cells(position, board, now.level);
  if (now.level == kWeakest) return unweighed(random_neighbour(position, plan.liked, random));

  const Network& network = memory_->network(position.rules());
  if (position.opening().step() != OpeningRule::Step::Done) {
    OpeningPlanner planner(network, memory_->table(now, plan.budget), Seed{random.next()});
    // A depth alone would leave the planner's searches without any bound.
    return planner.opening_move(position, now.time ? plan.budget : budget_for(now, skill.nodes));
  }
  if (position.grid().stones() == 0) return unweighed(first_stone(position.size(), random));

  if (random.below(100) < skill.impulse) {
    Evaluator evaluator(network);
    const Point move = impulsive_move(board, evaluator, skill, plan.liked, random);
    if (move != kNoPoint) return unweighed(move_of(move), evaluator.value(board));
  }
  plan.liking = skill.liking;
  return memory_->think(position, now, plan).front();
}

std::vector<SearchResult> Engine::rank_moves(const Position& position, const SearchLimits& limits, int count) {
  if (position.opening().step() != OpeningRule::Step::Done) return {search(position, limits)};
  if (position.grid().stones() == 0)
    return limits.depth ? first_stones(*this, position, limits, count) : std::vector{search(position, limits)};
  SearchPlan plan = plan_for(limits);
  plan.budget.nodes = limits.nodes.value_or(std::max(plan.budget.nodes, kLeastRankingNodes));
  plan.best_moves = std::max(count, 1);
  plan.hurry_if_forced = false;
  plan.noise = 0;
  return memory_->think(position, limits, plan);
}

Solution Engine::solve(const Position& position, const SearchLimits& limits) {
  if (const auto outcome = position.outcome()) {
    if (!outcome->winner) return {Proof::Draw};
    return {outcome->winner == position.to_move() ? Proof::Win : Proof::Loss};
  }
  // Until the colours are settled and the sides take turns, no result could be proved.
  if (position.opening().step() != OpeningRule::Step::Done || position.extra_stones() > 0) return {};
  const Budget budget = budget_for(limits, limits.time ? Budget::kNoLimit : kSolveNodes);
  const Board board(position);
  Table& table = memory_->table(limits, budget);
  return solve_board(board, memory_->network(position.rules()), table,
                     {.budget = budget, .progress = progress_to(limits, board, table)}, limits.threads);
}

std::vector<Move> Engine::balanced_opening(const Position& position, Seed seed) {
  Table table(2 * kMegabyte);
  return OpeningPlanner(memory_->network(position.rules()), table, seed).balanced_start(position);
}

double Engine::win_chance(double score) { return 1 / (1 + std::exp(-score / kScorePerLogOdds)); }

}  // namespace parlour::gomoku
