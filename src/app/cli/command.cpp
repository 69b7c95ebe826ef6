#include "app/cli/command.hpp"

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

}  // namespace parlour::app
