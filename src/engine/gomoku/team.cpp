#include "engine/gomoku/team.hpp"

#include <atomic>
#include <thread>

namespace parlour::gomoku {

TeamResult search_together(const Board& board, const Network& network, Table& table, const SearchPlan& plan,
                           int threads) {
  // More threads than cores would only make each of them late for the deadline.
  const int count = threads > 1 ? std::min<int>(threads, std::max(std::thread::hardware_concurrency(), 2U)) : 1;
  std::atomic<std::uint64_t> other_nodes = 0;
  std::vector<std::jthread> others;
  for (int i = 1; i < count; ++i) {
    others.emplace_back([&, i](std::stop_token stop) {
      // A blur of its own keeps each thread from treading in another's steps.
      Searcher searcher(board, network, table,
                        {.budget = {.deadline = plan.budget.deadline, .stop = std::move(stop)},
                         .best_moves = plan.best_moves,
                         .noise = std::max(plan.noise, 2),
                         .seed = derived(plan.seed, i)});
      static_cast<void>(searcher.run());
      other_nodes += searcher.nodes();
    });
  }
  Searcher searcher(board, network, table, plan);
  std::vector<RootMove> moves = searcher.run();
  for (std::jthread& thread : others) thread.request_stop();
  others.clear();
  return {std::move(moves), searcher.nodes() + other_nodes};
}

}  // namespace parlour::gomoku
