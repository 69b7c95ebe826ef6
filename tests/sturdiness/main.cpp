#include <iostream>

#include "base/text.hpp"
#include "sturdiness/keeper.hpp"
#include "sturdiness/soak.hpp"

int main(int argc, char** argv) {
  using namespace parlour;
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  const auto count = words.size() > 1 ? parse_number<int>(words[1]) : std::nullopt;
  const auto seed = words.size() > 2 ? parse_number<std::uint64_t>(words[2]) : 0;
  if (count.value_or(0) <= 0 || !seed || (words[0] != "monkey" && words[0] != "soak")) {
    std::cerr << "usage: sturdiness monkey EVENTS [FIRST_SEED] | sturdiness soak GAMES\n";
    return 2;
  }
  try {
    if (words[0] == "monkey") return sturdiness::keep_monkey(*count, *seed) ? 0 : 1;
    sturdiness::soak(*count);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "Fault: " << error.what() << '\n';
    return 1;
  }
}
