#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "store/opening.hpp"
#include "system/files.hpp"

namespace parlour::app {
namespace {

void run_backup(const Arguments& arguments) {
  if (arguments.operands.size() != 1) throw OptionError("backup needs one FILE to write");
  const std::filesystem::path file = arguments.operands.front();
  const std::filesystem::path folder = chosen_data_folder(arguments.flags);
  if (!arguments.flags.has("force")) ask_before_replacing(file);
  try {
    const std::size_t games = store::back_up(folder, file);
    answer(arguments, {{"file", file.string()}, {"games", games}},
           "Backed up " + counted(static_cast<long long>(games), "game") + ", with all progress and settings, to " +
               file.string() + '\n');
  } catch (const store::StoreError& error) {
    throw InputError("cannot back " + quoted_name(folder) + " up to " + quoted_name(file) + ": " + error.what());
  }
}

}  // namespace

Command backup_command() {
  return {"backup",
          "FILE",
          "copy all games, studies, progress and settings to one file",
          {{"force", "", "replace FILE if it exists, without asking"},
           {"data-dir", "DIR", "where games and settings live"}},
          run_backup};
}

}  // namespace parlour::app
