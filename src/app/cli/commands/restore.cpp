#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "store/opening.hpp"
#include "system/files.hpp"

namespace parlour::app {
namespace {

void run_restore(const Arguments& arguments) {
  if (arguments.operands.size() != 1) throw OptionError("restore needs one FILE that backup wrote");
  const std::filesystem::path file = arguments.operands.front();
  try {
    const auto [games, kept] = store::put_back(file, chosen_data_folder(arguments.flags));
    answer(arguments, {{"games", games}, {"kept", kept ? Json(kept->string()) : Json()}},
           "Restored " + counted(static_cast<long long>(games), "game") +
               (kept ? "; what was there before is kept as " + kept->string() : "") + '\n');
  } catch (const store::StoreError& error) {
    const bool damaged = error.fault() == store::Fault::Damaged;
    throw InputError("nothing was restored from " + quoted_name(file) + ": " +
                     (damaged ? "it is damaged, or is no backup of Parlour's" : error.what()));
  }
}

}  // namespace

Command restore_command() {
  return {"restore",
          "FILE",
          "put a backup in place of the stored games, which are kept aside",
          {{"data-dir", "DIR", "where games and settings live"}},
          run_restore};
}

}  // namespace parlour::app
