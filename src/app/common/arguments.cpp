#include "app/common/arguments.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/program_options.hpp>
#include <iostream>
#include <sstream>

#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "base/system_reason.hpp"
#include "formats/encoding.hpp"
#include "system/files.hpp"
#include "system/native.hpp"
#include "system/terminal.hpp"

namespace parlour::app {
namespace {

namespace po = boost::program_options;

Flags standard_flags() {
  return {{"config", "FILE", "an INI file of these same flags; the command line wins over it"},
          {"help", "", "print this and exit"},
          {"version", "", "print the version and exit"}};
}

const Flag* find_flag(const Flags& flags, std::string_view name) {
  const auto found = std::ranges::find(flags, name, &Flag::name);
  return found == flags.end() ? nullptr : &*found;
}

po::options_description boost_description(const Flags& flags) {
  constexpr unsigned kLineLength = 110;
  po::options_description description(kLineLength);
  for (const Flag& flag : flags) {
    if (flag.value.empty()) {
      description.add_options()(flag.name.c_str(), flag.help.c_str());
    } else {
      description.add_options()(flag.name.c_str(), po::value<std::string>()->value_name(flag.value), flag.help.c_str());
    }
  }
  return description;
}

/// Takes a flag's value whatever it looks like: a --position may well begin with "--", and --moves may be empty.
std::vector<po::option> take_value(std::vector<std::string>& words, const Flags& flags) {
  if (words[0] == "-h") words[0] = "--help";
  if (!words[0].starts_with("--")) return {};
  const std::size_t equals = words[0].find('=');
  const Flag* flag = find_flag(flags, std::string_view(words[0]).substr(0, equals).substr(2));
  if (flag == nullptr || flag->value.empty()) return {};
  const bool attached = equals != std::string::npos;
  if (!attached && (words.size() < 2 || (words[1].starts_with("--") && find_flag(flags, words[1].substr(2))))) {
    throw OptionError("--" + flag->name + " needs a value: " + flag->help);
  }
  const po::option option(flag->name, {attached ? words[0].substr(equals + 1) : words[1]});
  words.erase(words.begin(), words.begin() + (attached ? 1 : 2));
  return {option};
}

/// The lines that set something: section headings and comments mean nothing here. Without a byte-order mark the bytes
/// stand as they are, as they do on the command line.
std::vector<std::string> config_lines(const std::string& path) {
  std::string text = read_bytes(path);
  try {
    if (const auto charset = formats::marked_charset(text)) text = formats::decode_text(text, *charset);
  } catch (const WrongCharset&) {
    throw InputError("cannot read the config file " + in_quotes(path) + ": save it as UTF-8");
  }
  for (const char* const space : {"\u00A0", "\u202F"}) boost::replace_all(text, space, " ");
  std::vector<std::string> lines;
  for (const std::string& line : split(text, "\r\n")) {
    const std::string_view content = trimmed(line);
    if (!content.empty() && content.find_first_of("[;#") != 0) lines.emplace_back(content);
  }
  return lines;
}

/// Without its quotes, or else without the comment that follows a space. "Ann #2" is a name, and "f5 ; d6" two moves.
std::string_view config_value(std::string_view name, std::string_view text) {
  const auto is_comment = [](std::string_view rest) { return rest.empty() || rest[0] == '#' || rest[0] == ';'; };
  const std::string_view value = trimmed(text);
  for (std::size_t at = 1; value.starts_with('"') && at < value.size(); ++at) {
    if (value[at] == '"' && is_comment(trimmed(value.substr(at + 1)))) return value.substr(1, at - 1);
  }
  const bool free_text = name.starts_with("name") || name.starts_with("player") || name == "data-dir";
  const char* const signs = name == "moves" || name == "position" || name == "cards" ? "#" : "#;";
  for (std::size_t at = text.find_first_of(signs); at != std::string_view::npos;
       at = text.find_first_of(signs, at + 1)) {
    const bool space_before = at > 0 && is_space(text[at - 1]);
    const bool space_after = at + 1 == text.size() || is_space(text[at + 1]);
    if (free_text ? space_before && space_after : space_before || space_after) return trimmed(text.substr(0, at));
  }
  return value;
}

void read_config(const std::string& path, const Flags& allowed, Options& flags) {
  constexpr std::array<Named<bool>, 8> kSwitch{{{"true", true},
                                                {"false", false},
                                                {"on", true},
                                                {"off", false},
                                                {"yes", true},
                                                {"no", false},
                                                {"1", true},
                                                {"0", false}}};
  const Flags known = allowed + every_flag();
  // Boost would cut a value at a '#', which a name may hold, so the lines are divided here.
  for (const std::string& line : config_lines(path)) {
    const std::size_t equals = line.find_first_of("=#;");
    std::string name = lower(trimmed(std::string_view(line).substr(0, equals)));
    if (name.starts_with("--")) name.erase(0, 2);
    const bool is_switch = equals == std::string::npos || line[equals] != '=';
    const std::string_view value = is_switch ? "true" : config_value(name, std::string_view(line).substr(equals + 1));
    if (find_flag(known, name) == nullptr) {
      throw OptionError(in_quotes(path) + " has the unknown flag " + in_quotes(name) + ": see --help");
    }
    const Flag* flag = find_flag(allowed, name);
    if (flag == nullptr) continue;
    flags.set(name, value);
    if (flag->value.empty() && !flags.choice(name, kSwitch)) flags.erase(name);
  }
}

}  // namespace

Flags operator+(Flags left, const Flags& right) {
  for (const Flag& flag : right) {
    if (find_flag(left, flag.name) == nullptr) left.push_back(flag);
  }
  return left;
}

Arguments parse_arguments(std::span<const std::string> words, const Flags& allowed) {
  const Flags flags = allowed + standard_flags();
  const po::options_description description = boost_description(flags);
  Arguments arguments;
  try {
    const po::parsed_options parsed =
        po::command_line_parser(std::vector(words.begin(), words.end()))
            .options(description)
            .style(po::command_line_style::unix_style & ~po::command_line_style::allow_guessing)
            .extra_style_parser([&](std::vector<std::string>& left) { return take_value(left, flags); })
            .run();
    for (const po::option& option : parsed.options) {
      if (option.string_key.empty()) {
        arguments.operands.push_back(option.value.front());
      } else {
        arguments.typed.set(option.string_key, option.value.empty() ? "true" : option.value.front());
      }
    }
  } catch (const po::unknown_option& error) {
    throw OptionError("there is no flag " + in_quotes(error.get_option_name()) + " here: --help lists them");
  } catch (const po::error& error) {
    throw OptionError(error.what());
  }
  if (const auto path = arguments.typed.text("config")) read_config(*path, allowed, arguments.flags);
  for (const auto& [name, value] : arguments.typed.all()) arguments.flags.set(name, value);
  return arguments;
}

std::string describe(const Flags& flags) {
  std::ostringstream text;
  text << boost_description(flags + standard_flags());
  return text.str();
}

std::string version() { return PARLOUR_VERSION; }

int run_program(std::string_view name, const std::function<void()>& body) {
  GuardedOutput output(std::cout, stdout);
  const GuardedOutput errors(std::cerr, stderr);
  const auto fail = [&](const std::exception& error, int status) {
    std::cout.flush();
    std::cerr << name << ": " << error.what() << '\n';
    native::alert_if_unheard(error.what());
    return status;
  };
  try {
    body();
    if (const auto error = output.finish()) throw InputError("cannot write the output: " + system_reason(error));
    return 0;
  } catch (const OptionError& error) {
    return fail(error, 2);
  } catch (const std::exception& error) {
    return fail(error, 1);
  }
}

}  // namespace parlour::app
