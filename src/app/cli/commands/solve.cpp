#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "game/board_game.hpp"

namespace parlour::app {
namespace {

constexpr std::array<Named<Proof>, 4> kProofs{
    {{"unknown", Proof::Unknown}, {"win", Proof::Win}, {"loss", Proof::Loss}, {"draw", Proof::Draw}}};

Solution solve_with_progress(const Position& position, SearchLimits limits) {
  const ProgressLine progress;
  progress.show("Solving");
  limits.progress = [&](const SearchResult& so_far) {
    progress.show("Solving: depth " + std::to_string(so_far.depth) + ", " +
                  counted(static_cast<long long>(so_far.nodes), "node"));
  };
  return position.make_engine()->solve(position, limits);
}

std::string proof_in_words(const Solution& solution, const Position& position) {
  if (solution.proof == Proof::Unknown) return "Unknown: nothing was proved";
  if (solution.proof == Proof::Draw) return "Draw";
  const Side winner = solution.proof == Proof::Win ? position.to_move() : other(position.to_move());
  return capitalised(position.notation().side(winner)) + " wins" +
         (solution.score ? " by " + std::to_string(std::abs(*solution.score)) : "");
}

void run_solve(const Arguments& arguments) {
  const SearchLimits limits = chosen_limits(arguments.flags, Seed{});
  const BoardGame game(chosen_game(arguments));

  const auto started = std::chrono::steady_clock::now();
  const Solution solution = solve_with_progress(game.position(), limits);
  const auto taken = std::chrono::round<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);

  const Notation notation = game.position().notation();
  std::vector<std::string> line;
  for (const Move move : solution.line) line.push_back(notation.text(move));
  answer(arguments,
         {{"result", name_of(solution.proof, kProofs)},
          {"side", notation.side(game.position().to_move())},
          {"score", solution.score ? Json(*solution.score) : Json()},
          {"move", line.empty() ? Json() : Json(line.front())},
          {"line", line},
          {"nodes", solution.nodes},
          {"time_ms", taken.count()}},
         proof_in_words(solution, game.position()) + " (" + counted(static_cast<long long>(solution.nodes), "node") +
             ", " + std::to_string(taken.count()) + " ms)\n" +
             (line.empty() ? "" : "Line: " + joined(line, " ") + '\n'));
}

}  // namespace

Command solve_command() {
  Flags flags = search_flags();
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "level" || flag.name == "depth"; });
  return {"solve", "[FILE]", "prove the result for the side to move", flags + game_flags(), run_solve};
}

}  // namespace parlour::app
