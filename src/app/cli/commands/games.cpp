#include <iomanip>
#include <iostream>
#include <limits>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "library/entries.hpp"
#include "store/explorer/collections.hpp"
#include "store/games.hpp"
#include "store/opening.hpp"
#include "system/files.hpp"

namespace parlour::app {
namespace {

Json game_as_json(const store::StoredGame& game) {
  const store::Entry& entry = game.entry;
  Json json{{"id", static_cast<std::int64_t>(game.version.number)},
            {"game", entry.record.game.name},
            {"moves", entry.record.moves.line()},
            {"over", entry.record.ending.has_value()},
            {"date", shown_date(game)},
            {"imported", entry.origin == store::Origin::Imported},
            {"study", entry.origin == store::Origin::Study},
            {"collection", entry.collection.empty() ? Json() : Json(entry.collection)},
            {"assistance", Json::array()},
            {"players", Json::array()}};
  if (entry.record.assistance.hints) json["assistance"].push_back("hints");
  if (entry.record.assistance.undo) json["assistance"].push_back("undo");
  constexpr std::array<std::string_view, 3> kResults{"lose", "draw", "win"};
  for (std::size_t seat = 0; seat < entry.record.players.size(); ++seat) {
    const auto result = store::result_at(entry.record, seat);
    json["players"].push_back({{"name", listed_name(entry.record.players[seat]).english()},
                               {"result", result ? Json(kResults.at(static_cast<std::size_t>(*result))) : Json()}});
  }
  return json;
}

void print_game_line(const store::StoredGame& game) {
  const store::Entry& entry = game.entry;
  std::vector<std::string> names;
  std::string state = entry.given_up ? "given up" : "unfinished";
  for (const Player& player : entry.record.players) {
    const auto result = store::result_at(entry.record, names.size());
    const std::string name = listed_name(player).english();
    names.push_back(name.empty() ? "Player " + std::to_string(names.size() + 1) : name);
    if (result == store::Result::Drawn) state = "draw";
    if (result == store::Result::Won) state = names.back() + " won";
  }
  if (entry.origin == store::Origin::Study) {
    names = {entry.record.details.event.empty() ? "Untitled" : entry.record.details.event};
    state = "a study";
  }
  std::cout << std::right << std::setw(6) << static_cast<std::int64_t>(game.version.number) << "  " << std::left
            << std::setw(11) << entry.record.game.name << std::setw(12) << shown_date(game) << joined(names, " - ")
            << ": " << state << ", " << counted(static_cast<long long>(entry.record.moves.size()), "move") << '\n';
}

/// Games are printed as they are read, since there may be a hundred thousand.
void print_games(const std::filesystem::path& folder, const store::Filter& filter,
                 const std::optional<std::string>& collection, store::Page page, bool json) {
  store::Reader games(folder, [](const Phrase& line) { print_note(line.english()); });
  std::vector<store::GameNumber> numbers;
  games.use([&](store::Database& database) {
    const auto shelf = collection ? std::optional(shelf_named(database, *collection)) : std::nullopt;
    numbers = selected(database, {.filter = filter, .shelf = shelf, .names_only = true}, page);
  });
  const char* separator = "";
  if (json) std::cout << '[';
  for (const store::GameNumber number : numbers) {
    std::optional<store::StoredGame> game;
    games.use([&](store::Database& database) { game = store::find(database, number); });
    if (!game) continue;  // A window has deleted it meanwhile.
    if (json) {
      std::cout << std::exchange(separator, ",")
                << game_as_json(*game).dump(-1, ' ', false, Json::error_handler_t::replace);
    } else {
      print_game_line(*game);
    }
  }
  std::cout << (json ? "]\n" : numbers.empty() ? "No games.\n" : "");
}

void run_games(const Arguments& arguments) {
  if (!arguments.operands.empty()) throw OptionError("unexpected " + in_quotes(arguments.operands.front()));
  constexpr int kAll = std::numeric_limits<int>::max();
  store::Filter filter{.player = arguments.flags.text("player").value_or("")};
  if (const auto name = arguments.typed.text("game")) filter.game = find_game(*name).info->id;
  const store::Page page{.count = arguments.flags.number<std::size_t>("limit", {1, kAll}).value_or(kAll)};
  const std::filesystem::path folder = chosen_data_folder(arguments.flags);
  try {
    print_games(folder, filter, arguments.flags.text("collection"), page, arguments.flags.has("json"));
  } catch (const store::StoreError& error) {
    const bool damaged = error.fault() == store::Fault::Damaged;
    throw InputError("cannot list the games in " + quoted_name(folder) + ": " + error.what() +
                     (damaged ? "; the window or an import will set it aside and recover what it can" : ""));
  }
}

}  // namespace

Command games_command() {
  return {"games",
          "",
          "list the stored games, newest first",
          {{"game", "NAME", "only games of this kind"},
           {"player", "TEXT", "only games with a player whose name holds this"},
           {"collection", "NAME", "only the games of this collection"},
           {"limit", "N", "at most this many"},
           {"data-dir", "DIR", "where games and settings live"}},
          run_games};
}

}  // namespace parlour::app
