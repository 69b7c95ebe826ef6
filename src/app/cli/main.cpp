// parlour-cli: the rules and engines for a terminal.
#include <algorithm>
#include <iomanip>
#include <iostream>

#include "app/cli/command.hpp"
#include "base/errors.hpp"

namespace parlour::app {
namespace {

void print_commands(const std::vector<Command>& commands) {
  std::cout << "Usage: parlour-cli COMMAND [FLAGS]\n\nCommands:\n";
  for (const Command& command : commands) {
    std::cout << "  " << std::left << std::setw(10) << command.name << command.summary << '\n';
  }
  std::cout << "\nparlour-cli COMMAND --help lists a command's flags.\n";
}

void run_command(std::vector<std::string> words) {
  const std::vector<Command> commands = all_commands();
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--help" || first == "-h" || first == "help") return print_commands(commands);
  if (first == "--version") {
    std::cout << "parlour-cli " << version() << '\n';
    return;
  }
  const auto command = std::ranges::find(commands, first, &Command::name);
  if (command == commands.end()) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    throw OptionError((words.empty() ? "no command is given" : in_quotes(first) + " is not a command") +
                      ": begin with " + either(names));
  }
  words.erase(words.begin());
  const Flags flags = command->flags + Flags{{"json", "", "print one JSON value"}};
  const Arguments arguments = parse_arguments(words, flags);
  if (arguments.typed.has("help")) {
    std::cout << "Usage: parlour-cli " << command->name << " [FLAGS] " << command->operands << "\n\n"
              << capitalised(command->summary) << ".\n\n"
              << describe(flags);
  } else if (arguments.typed.has("version")) {
    std::cout << "parlour-cli " << version() << '\n';
  } else {
    command->run(arguments);
  }
}

}  // namespace
}  // namespace parlour::app

int main(int argc, char** argv) {
  return parlour::app::run_program("parlour-cli", [&] { parlour::app::run_command({argv + 1, argv + argc}); });
}
