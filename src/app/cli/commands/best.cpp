#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "game/board_game.hpp"

namespace parlour::app {
namespace {

std::string search_summary(const SearchResult& result, const Notation& notation) {
  std::ostringstream text;
  text << notation.text(result.move) << " (score " << std::showpos << std::fixed << std::setprecision(2)
       << result.score + 0.0 << std::noshowpos << (result.proved ? ", proved" : "") << ", depth " << result.depth
       << ", " << counted(static_cast<long long>(result.nodes), "node") << ")";
  return text.str();
}

SearchResult search_with_progress(const Position& position, SearchLimits limits) {
  const ProgressLine progress;
  limits.progress = [&](const SearchResult& so_far) { progress.show(search_summary(so_far, position.notation())); };
  return position.make_engine()->search(position, limits);
}

void run_best(const Arguments& arguments) {
  SearchLimits limits = chosen_limits(arguments.flags, Seed{});
  const BoardGame game(chosen_game(arguments));
  // As a seat's computer does, so that this is the move that the window would play with the same seed.
  limits.seed = derived(game.record().seed, game.plies().size());
  if (game.position().outcome()) throw InputError("the game is over, so there is no move to find");

  const auto started = std::chrono::steady_clock::now();
  const SearchResult result = search_with_progress(game.position(), limits);
  const auto taken = std::chrono::round<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);

  const Notation notation = game.position().notation();
  Json line = Json::array();
  for (const Move move : result.line) line.push_back(notation.text(move));
  answer(arguments,
         {{"move", notation.text(result.move)},
          {"score", result.score + 0.0},  // The sum turns a negative zero into zero.
          {"proved", result.proved},
          {"depth", result.depth},
          {"nodes", result.nodes},
          {"line", line},
          {"time_ms", taken.count()}},
         search_summary(result, notation) + '\n');
}

}  // namespace

Command best_command() {
  return {"best", "[FILE]", "find the computer's move", search_flags() + game_flags(), run_best};
}

}  // namespace parlour::app
