// parlour: the window.
#include <iostream>

#include "app/common/flags.hpp"
#include "app/window/loop.hpp"
#include "platform/window.hpp"

namespace parlour::app {
namespace {

void run_parlour(const std::vector<std::string>& words) {
  const Flags flags = game_flags() + player_flags() + window_flags();
  const Arguments arguments = parse_arguments(words, flags);
  if (arguments.typed.has("help")) {
    std::cout << "Usage: parlour [FLAGS] [FILE]\n\nWith no flags it opens the title scene; with --game or a saved "
                 "game's FILE it goes straight to the table.\n\n"
              << describe(flags);
    return;
  }
  if (arguments.typed.has("version")) {
    std::cout << "parlour " << version() << '\n';
    return;
  }
  const Launch launch = read_launch(arguments);
  platform::silence_sfml();
  launch.screenshot ? take_screenshot(launch) : run_window(launch);
}

}  // namespace
}  // namespace parlour::app

int main(int argc, char** argv) {
  return parlour::app::run_program("parlour", [&] { parlour::app::run_parlour({argv + 1, argv + argc}); });
}
