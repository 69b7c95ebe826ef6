#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "game/board_game.hpp"

namespace parlour::app {
namespace {

void run_perft(const Arguments& arguments) {
  const auto depth = arguments.flags.number("depth", {0, 800});
  if (!depth) throw OptionError("perft needs --depth: the number of moves to count");
  const BoardGame game(chosen_game(arguments));
  const std::uint64_t nodes = game.position().perft(*depth);
  answer(arguments, {{"depth", *depth}, {"nodes", nodes}}, std::to_string(nodes) + "\n");
}

}  // namespace

Command perft_command() {
  return {"perft", "[FILE]", "count move sequences; a pass is a move, and a finished game counts once",
          Flags{{"depth", "N", "the length of the sequences"}} + game_flags(), run_perft};
}

}  // namespace parlour::app
