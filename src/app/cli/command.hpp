// What a command of parlour-cli is, and how it answers.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "app/common/arguments.hpp"
#include "system/terminal.hpp"

namespace parlour::app {

struct Command {
  std::string name;
  std::string operands;  ///< As in the usage line, such as "[FILE]".
  std::string summary;
  Flags flags;  ///< Every command also takes --json.
  void (*run)(const Arguments& arguments);
};

/// Made by the build from the files in commands/.
[[nodiscard]] std::vector<Command> all_commands();

using Json = nlohmann::ordered_json;

/// Prints `json` if --json was given, else `text`, which ends with a newline.
void answer(const Arguments& arguments, const Json& json, const std::string& text);

/// Throws InputError if the file exists, unless someone at a terminal says yes.
void ask_before_replacing(const std::filesystem::path& file);

}  // namespace parlour::app
