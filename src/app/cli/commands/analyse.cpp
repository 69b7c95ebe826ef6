#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "coach/game_line.hpp"
#include "coach/study/analysis.hpp"
#include "game/board_game.hpp"

namespace parlour::app {
namespace {

void run_analyse(const Arguments& arguments) {
  SearchLimits limits = chosen_limits(arguments.flags, Seed{});
  if (!limits.time && !limits.depth) limits.time = std::chrono::seconds(1);
  const BoardGame game(chosen_game(arguments));
  const Position& position = game.position();
  if (position.outcome()) throw InputError("the game is over, so there is no move to analyse");

  Analysis analysis;
  {
    const ProgressLine progress;
    analysis = analyse(*position.make_engine(), position, limits,
                       [&](const Analysis& so_far) { progress.show("depth " + std::to_string(so_far.depth)); });
  }
  Json moves = Json::array();
  std::ostringstream text;
  for (const Advice& advice : analysis.moves) {
    const std::string line = line_text(advice.line, position.notation());
    const std::string move = position.notation().text(advice.move());
    moves.push_back({{"move", move}, {"score", advice.score + 0.0}, {"proved", advice.proved}, {"line", split(line)}});
    text << std::left << std::setw(6) << move << std::right << std::showpos << std::fixed << std::setprecision(2)
         << std::setw(9) << advice.score + 0.0 << (advice.proved ? " proved  " : "         ") << line << '\n';
  }
  answer(arguments, {{"moves", moves}, {"depth", analysis.depth}},
         text.str() + "Depth " + std::to_string(analysis.depth) + '\n');
}

}  // namespace

Command analyse_command() {
  Flags flags = search_flags();
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "level"; });
  return {"analyse", "[FILE]", "give every move its value, best first", flags + game_flags(), run_analyse};
}

}  // namespace parlour::app
