#include "app/cli/command.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "system/files.hpp"

namespace parlour::app {

void answer(const Arguments& arguments, const Json& json, const std::string& text) {
  if (arguments.flags.has("json")) {
    std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    std::cout << text;
  }
}

void ask_before_replacing(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return;
  if (!someone_can_answer()) {
    throw InputError(quoted_name(file) + " exists, and was left as it is: --force replaces it");
  }
  std::cerr << quoted_name(file) << " exists. Replace it? [y/N] " << std::flush;
  std::string reply;
  std::getline(std::cin, reply);
  if (!lower(trimmed(reply)).starts_with('y')) throw InputError(quoted_name(file) + " was left as it is");
}

}  // namespace parlour::app
