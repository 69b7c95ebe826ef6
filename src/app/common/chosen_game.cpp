#include "app/common/chosen_game.hpp"

#include <algorithm>

#include "app/common/flags.hpp"
#include "play/board_game.hpp"
#include "rules/errors.hpp"

namespace parlour::app {
namespace {

bool has_option(const GameInfo& game, std::string_view name) {
  return std::ranges::find(game.options, name, &OptionInfo::name) != game.options.end();
}

const play::GameEntry& named_game(const Options& flags, const std::optional<GameId>& fallback) {
  if (const auto name = flags.text("game")) return play::find_game(*name);
  if (fallback) return play::find_game(*fallback);
  throw OptionError("no game is chosen: give a FILE, or --game with " + game_flags().front().help);
}

}  // namespace

Options chosen_options(const Arguments& arguments, const GameInfo& game) {
  Options options;
  for (const auto& [name, value] : arguments.flags.all()) {
    if (has_option(game, name)) {
      options.set(name, value);
      continue;
    }
    std::vector<std::string> owners;
    for (const play::GameEntry& entry : play::games()) {
      if (has_option(*entry.info, name)) owners.push_back(entry.info->id.name);
    }
    if (!owners.empty() && arguments.typed.has(name)) {
      throw OptionError("--" + name + " is not for " + game.id.name + ": use it with " + either(owners));
    }
  }
  return options;
}

play::Checked chosen_game(const Arguments& arguments, const std::optional<GameId>& fallback) {
  if (!arguments.operands.empty()) throw OptionError("unexpected " + in_quotes(arguments.operands.front()));
  const play::GameEntry& game = named_game(arguments.flags, fallback);
  Record record{game.info->id, chosen_options(arguments, *game.info), chosen_seed(arguments.flags)};
  if (game.has_board()) {
    play::BoardGame opened(std::move(record));
    opened.draw_opening();
    record = opened.record();
  }
  for (std::string& move : game.split_moves(arguments.flags.text("moves").value_or(""))) {
    record.moves.push_back(std::move(move));
  }
  return game.check(std::move(record));
}

}  // namespace parlour::app
