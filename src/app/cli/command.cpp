#include "app/cli/command.hpp"

#include <unistd.h>

#include <iostream>
#include <nlohmann/json.hpp>

namespace parlour::app {

void answer(const Arguments& arguments, const Json& json, const std::string& text) {
  if (arguments.flags.has("json")) {
    std::cout << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
  } else {
    std::cout << text;
  }
}

bool ProgressLine::on_terminal() { return isatty(STDERR_FILENO) != 0; }

void ProgressLine::show(const std::string& text) const {
  if (visible_) std::cerr << "\r\x1B[K" << text << std::flush;
}

}  // namespace parlour::app
