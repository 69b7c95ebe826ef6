#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "coach/study/openings.hpp"
#include "game/board_game.hpp"
#include "store/explorer/explorer.hpp"
#include "store/opening.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::app {
namespace {

/// All but the collection and the player, which the database must name.
store::ExplorerFilter explorer_filter(const Options& flags, const Notation& notation) {
  store::ExplorerFilter filter;
  if (flags.has("side")) {
    if (!flags.has("player")) throw OptionError("--side needs --player");
    filter.side = flags.choice(
        "side", std::array<Named<Side>, 2>{{{notation.sides[0], Side::First}, {notation.sides[1], Side::Second}}});
  }
  filter.from = flags.number("from", {1, 9999});
  filter.until = flags.number("until", {1, 9999});
  return filter;
}

void run_explore(const Arguments& arguments) {
  const BoardGame game(chosen_game(arguments));
  const Notation notation = game.position().notation();
  store::ExplorerFilter filter = explorer_filter(arguments.flags, notation);
  const std::filesystem::path folder = chosen_data_folder(arguments.flags);
  store::Exploration found;
  try {
    store::Reader(folder, [](const Phrase& line) { print_note(line.english()); }).use([&](store::Database& database) {
      if (const auto name = arguments.flags.text("collection")) filter.shelf = shelf_named(database, *name);
      if (const auto name = arguments.flags.text("player")) filter.player = Player{*name, Stranger{}};
      found = explore(database, game.record(), game.position(), filter);
    });
  } catch (const store::StoreError& error) {
    throw InputError("cannot explore the games in " + quoted_name(folder) + ": " + error.what());
  }

  Json moves = Json::array();
  std::ostringstream text;
  text << counted(std::ssize(found.games), "game") << '\n';
  if (!found.branches.empty()) {
    text << "move   games" << std::setw(8) << notation.sides[0] << "   draws" << std::setw(8) << notation.sides[1]
         << '\n';
  }
  for (const auto& [move, games, results] : found.branches) {
    moves.push_back({{"move", notation.text(move)},
                     {"games", games},
                     {"black", results[0]},
                     {"draws", results[1]},
                     {"white", results[2]}});
    text << std::left << std::setw(4) << notation.text(move) << std::right << std::setw(8) << games;
    for (const int count : results) text << std::setw(8) << count;
    const bool legal = !game.position().refusal(move);
    const Phrase name = legal ? opening_at(game.record().game, *game.position().after(move).position) : Phrase();
    text << (name.empty() ? "" : "  " + name.english()) << '\n';
  }
  answer(arguments, {{"games", found.games.size()}, {"moves", moves}}, text.str());
}

}  // namespace

Command explore_command() {
  return {"explore", "[FILE]", "count the moves that the stored games made from a position",
          Flags{{"collection", "NAME", "only the games of this collection"},
                {"player", "NAME", "only the games of the player with this whole name"},
                {"side", "SIDE", "black or white: only those in which that player had this side"},
                {"from", "YEAR", "only games of this year or later"},
                {"until", "YEAR", "only games of this year or earlier"}} +
              game_flags(),
          run_explore};
}

}  // namespace parlour::app
