#include "system/command_line.hpp"

#include <cstdlib>
#include <filesystem>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace parlour {
namespace {

constexpr char kUnquoted = '\0';

/// Whether a backslash before `next` only keeps it plain.
bool is_escaped(char next, char quote) {
  constexpr bool kPartsFolders = std::filesystem::path::preferred_separator == '\\';
  if (kPartsFolders && next != '"' && next != '\'' && next != ' ') return false;
  return quote == kUnquoted ? next != '\0' : quote == '"' && (next == '"' || next == '\\');
}

}  // namespace

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  char quote = kUnquoted;
  bool in_word = false;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    const char next = at + 1 < command.size() ? command[at + 1] : '\0';
    if (quote == kUnquoted && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!in_word) {
      in_word = true;
      const char* const home = c == '~' && next == '/' ? std::getenv("HOME") : nullptr;
      words.emplace_back(home ? home : "");
      if (home) continue;
    }
    if (c == '\\' && is_escaped(next, quote)) {
      words.back() += command[++at];
    } else if (quote == kUnquoted && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = kUnquoted;
    } else {
      words.back() += c;
    }
  }
  if (quote != kUnquoted) throw OptionError("the command " + in_quotes(command) + " has an open quote: close it");
  if (words.empty() || words.front().empty()) {
    throw OptionError("the command " + in_quotes(command) + " names no program: begin it with one");
  }
  return words;
}

}  // namespace parlour
