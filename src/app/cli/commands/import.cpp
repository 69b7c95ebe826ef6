#include <iostream>
#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "library/importing.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::app {
namespace {

struct ImportTotals {
  std::size_t added = 0;
  std::size_t known = 0;
  std::size_t completed = 0;
  std::size_t failed = 0;
  std::vector<std::string> errors;
  std::vector<std::string> notes;
};

void import_one(store::Keeper& games, const std::filesystem::path& file, const ReadOptions& reading,
                const std::string& collection, ImportTotals& totals) {
  const std::string name = quoted_name(file);
  const ProgressLine progress;
  const ImportReport report = import_file(
      games, file, reading,
      [&](const ImportReport& so_far) {
        progress.show(name + ": " + std::to_string(so_far.added + so_far.known) + " games");
      },
      collection);
  totals.added += report.added;
  totals.known += report.known;
  totals.completed += report.completed;
  totals.failed += report.read.failed;
  const auto about_file = [&](std::string_view joint, const Phrase& line) {
    return name + std::string(joint) + line.english();
  };
  for (const Phrase& error : report.read.errors) totals.errors.push_back(about_file(", ", error));
  if (const std::size_t more = report.read.failed - report.read.errors.size(); more > 0) {
    totals.errors.push_back(about_file(": ", std::to_string(more) + " more could not be read"));
  }
  for (const Phrase& note : report.read.notes) totals.notes.push_back(about_file(": ", note));
}

ImportTotals import_all(const Arguments& arguments, const std::filesystem::path& folder) {
  const ReadOptions reading = chosen_reading(arguments);
  ImportTotals totals;
  store::Keeper games(folder, [&](const Phrase& line) { totals.notes.push_back(line.english()); });
  games.use([](store::Database& /*opened*/) {});  // A folder that cannot be used is said before any file is read.
  const std::filesystem::path first = arguments.operands.front();
  const std::string collection = clean_line(
      trimmed(arguments.flags.text("collection")
                  .value_or(collection_for(arguments.operands.size() == 1 ? first : first.parent_path() / "."))));
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const store::StoreError&) {
      throw;
    } catch (const OptionError&) {
      throw;
    } catch (const InputError& error) {
      totals.errors.emplace_back(error.what());
    }
  };
  for (const std::string& operand : arguments.operands) {
    attempt([&] {
      for (const std::filesystem::path& file : files_to_import(operand))
        attempt([&] { import_one(games, file, reading, collection, totals); });
    });
  }
  return totals;
}

void run_import(const Arguments& arguments) {
  if (arguments.operands.empty()) throw OptionError("import needs a FILE, or several");
  const std::filesystem::path folder = chosen_data_folder(arguments.flags);
  ImportTotals totals;
  try {
    totals = import_all(arguments, folder);
  } catch (const store::StoreError& error) {
    throw InputError("cannot store games in " + quoted_name(folder) + ": " + error.what());
  }
  std::string text = "Added " + counted(static_cast<long long>(totals.added), "game");
  if (totals.known > 0) text += "; " + std::to_string(totals.known) + " already stored";
  if (totals.completed > 0) text += "; " + std::to_string(totals.completed) + " gained a result or notes";
  if (totals.failed > 0) text += "; " + std::to_string(totals.failed) + " left out";
  for (const std::string& note : totals.notes) print_note(note);
  answer(arguments,
         {{"added", totals.added},
          {"duplicates", totals.known},
          {"completed", totals.completed},
          {"failed", totals.failed},
          {"errors", totals.errors},
          {"notes", totals.notes}},
         text + '\n');
  if (totals.errors.empty()) return;
  std::cout.flush();
  for (std::size_t i = 0; i + 1 < totals.errors.size(); ++i) std::cerr << "parlour-cli: " << totals.errors[i] << '\n';
  throw InputError(totals.errors.back());
}

Flags import_flags() {
  Flags flags = game_flags();
  std::erase_if(flags, [](const Flag& flag) {
    return flag.name == "moves" || flag.name == "index" || flag.name == "id" || flag.name == "seed";
  });
  return Flags{{"collection", "NAME", "where to file the games; by default, under the name of the file or folder"}} +
         flags;
}

}  // namespace

Command import_command() {
  return {"import", "FILE...", "add the games of files, or of whole folders, to the stored ones", import_flags(),
          run_import};
}

}  // namespace parlour::app
