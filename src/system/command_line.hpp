// An engine's COMMAND, cut into words without a shell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// Spaces part the words. Single quotes, double quotes and a backslash keep them together as in a shell, and a
/// leading "~/" is the home folder; every other character stands for itself. On Windows so does a backslash,
/// except before a quote or a space. Throws OptionError.
[[nodiscard]] std::vector<std::string> split_command(std::string_view command);

}  // namespace parlour
