#include "app/cli/command.hpp"
#include "app/cli/show_blackjack.hpp"
#include "app/cli/show_board.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"

namespace parlour::app {
namespace {

void run_show(const Arguments& arguments) {
  const Record record = chosen_game(arguments);
  (find_game(record.game).start ? show_board : show_blackjack)(arguments, record);
}

}  // namespace

Command show_command() { return {"show", "[FILE]", "print the position", game_flags(), run_show}; }

}  // namespace parlour::app
