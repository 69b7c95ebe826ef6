#include "coach/study/analysis.hpp"

namespace parlour {

Analysis analyse(Engine& engine, const Position& position, const SearchLimits& limits,
                 const std::function<void(const Analysis&)>& report) {
  using namespace std::chrono;
  constexpr int kDeepest = 60;
  const auto deadline = steady_clock::now() + limits.time.value_or(hours(24));
  Analysis done;
  for (int depth = 1; depth <= limits.depth.value_or(kDeepest); ++depth) {
    // With a time, an engine keeps what it has found for the next depth.
    SearchLimits step{.time = ceil<milliseconds>(deadline - steady_clock::now()),
                      .depth = depth,
                      .threads = limits.threads,
                      .stop = limits.stop};
    if (depth == 1) step.time = std::max<milliseconds>(*step.time, seconds(10));
    std::vector<Advice> moves = engine.weigh(position, step);
    if (depth > 1 && (limits.stop.stop_requested() || steady_clock::now() >= deadline)) break;
    done = {std::move(moves), depth};
    if (report) report(done);
    // A lone answer, as to an opening's choice, is not one that a depth improves.
    const bool unranked = done.moves.size() == 1 && position.legal_moves().size() > 1;
    if (done.proved() || unranked || limits.stop.stop_requested() || steady_clock::now() >= deadline) break;
  }
  return done;
}

}  // namespace parlour
