#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "library/careers.hpp"
#include "store/household.hpp"
#include "store/opening.hpp"
#include "store/players.hpp"
#include "system/files.hpp"

namespace parlour::app {
namespace {

/// Each member's, in the order that they joined.
std::vector<std::vector<Career>> household_careers(const std::filesystem::path& folder) {
  std::vector<std::vector<Career>> all;
  try {
    store::Reader reader(folder, [](const Phrase& line) { print_note(line.english()); });
    reader.use([&](store::Database& database) {
      all.clear();
      for (const store::Profile& member : store::members(database))
        all.push_back(careers_from(member.player, store::bouts(database, member.player)));
    });
  } catch (const store::StoreError& error) {
    throw InputError("cannot list the players in " + quoted_name(folder) + ": " + error.what());
  }
  return all;
}

void run_players(const Arguments& arguments) {
  if (!arguments.operands.empty()) throw OptionError("unexpected " + in_quotes(arguments.operands.front()));
  Json json = Json::array();
  std::ostringstream text;
  for (const std::vector<Career>& careers : household_careers(chosen_data_folder(arguments.flags))) {
    const std::string name = listed_name(careers.front().player()).english();
    Json games = Json::object();
    text << name << '\n';
    for (const Career& career : careers) {
      const auto rating = career.rating();
      games[career.game().name] = {{"rating", rating ? Json(*rating) : Json()},
                                   {"rated_games", career.history().size()},
                                   {"stars", career.stars()}};
      text << "  " << career.game().name << ": " << counted(career.stars(), "star") << ", "
           << (rating ? "rating " + std::to_string(*rating) : "no rating yet") << '\n';
    }
    json.push_back({{"name", name}, {"games", games}});
  }
  answer(arguments, json, json.empty() ? "No players.\n" : text.str());
}

}  // namespace

Command players_command() {
  return {"players",
          "",
          "list the household, with stars and ratings",
          {{"data-dir", "DIR", "where games and settings live"}},
          run_players};
}

}  // namespace parlour::app
