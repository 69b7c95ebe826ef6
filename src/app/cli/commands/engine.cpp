#include <algorithm>
#include <iostream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "protocols/outside/wire.hpp"
#include "protocols/serve/serve.hpp"

namespace parlour::app {
namespace {

void run_engine(const Arguments& arguments) {
  const Options& flags = arguments.flags;
  if (!flags.has("protocol")) throw OptionError("engine needs --protocol: gtp, nboard or gomocup");
  if (!arguments.operands.empty()) throw OptionError("unexpected " + in_quotes(arguments.operands.front()));
  const Protocol protocol = flags.choice("protocol", kProtocols);
  if (const auto named = arguments.typed.text("game")) check_protocol(protocol, {{*named}});
  const GameInfo& game = *find_game(game_of(protocol)).info;
  serve({protocol, chosen_options(arguments, game), chosen_limits(flags, chosen_seed(flags)), version()}, std::cin,
        std::cout);
}

}  // namespace

Command engine_command() {
  // The position is the manager's to set.
  constexpr std::array<std::string_view, 5> kKept{"game", "size", "rules", "seed", "data-dir"};
  Flags setup = game_flags();
  std::erase_if(setup, [&](const Flag& flag) { return std::ranges::count(kKept, flag.name) == 0; });
  return {"engine", "", "serve our engine to another program on standard input and output",
          Flags{{"protocol", "NAME", "gtp or nboard (Othello), or gomocup (Gomoku)"}} + search_flags() + setup,
          run_engine};
}

}  // namespace parlour::app
