// The command line and the --config file, read into named values.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/options.hpp"

namespace parlour::app {

struct Flag {
  std::string name;   ///< Without its dashes.
  std::string value;  ///< What --help calls its value; empty for a switch, which takes none.
  std::string help;
};
using Flags = std::vector<Flag>;

[[nodiscard]] Flags operator+(Flags left, const Flags& right);

struct Arguments {
  Options flags;                      ///< From the command line and the config file. A switch that is off is absent.
  Options typed;                      ///< From the command line alone.
  std::vector<std::string> operands;  ///< The words that belong to no flag.
};

/// Accepts `allowed`, with --config, --help and --version. One config file may serve both programs and every game,
/// so it may hold any flag at all; those that are not `allowed` are skipped. Throws OptionError.
[[nodiscard]] Arguments parse_arguments(std::span<const std::string> words, const Flags& allowed);

/// The table of flags for --help.
[[nodiscard]] std::string describe(const Flags& flags);

[[nodiscard]] std::string version();

/// Runs a program's body. An exception becomes one line on standard error and the exit status 1 or 2.
int run_program(std::string_view name, const std::function<void()>& body);

}  // namespace parlour::app
