// What a command of parlour-cli is, and how it answers.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "app/common/arguments.hpp"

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

/// One line on standard error that is rewritten as a long job goes on. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(const std::string& text) const;

 private:
  [[nodiscard]] static bool on_terminal();

  bool visible_ = on_terminal();
};

}  // namespace parlour::app
