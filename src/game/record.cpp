#include "game/record.hpp"

namespace parlour {

Control parse_control(std::string_view flag, std::string_view text, Level level) {
  const std::size_t colon = text.find(':');
  const std::string kind = lower(trimmed(text.substr(0, colon)));
  if (colon == std::string_view::npos) {
    if (kind == "human") return Human{};
    if (kind == "computer") return Computer{level};
  } else {
    const std::string_view detail = trimmed(text.substr(colon + 1));
    const Level named{parse_number<int>(detail).value_or(0)};
    if (kind == "computer" && named >= kWeakest && named <= kStrongest) return Computer{named};
    for (const auto& protocol : kProtocols) {
      if (kind == protocol.name && !detail.empty()) return OutsideEngine{protocol.value, std::string(detail)};
    }
  }
  Options{{std::string(flag), std::string(text)}}.refuse(
      flag,
      tr("{1} or {2}", "human, computer, computer:LEVEL (1 to 8), gtp:COMMAND, nboard:COMMAND", "gomocup:COMMAND"));
}

std::string to_text(const Control& control) {
  if (const auto* computer = std::get_if<Computer>(&control)) {
    return "computer:" + std::to_string(computer->level.value);
  }
  if (const auto* engine = std::get_if<OutsideEngine>(&control)) {
    return std::string(name_of(engine->protocol, kProtocols)) + ":" + engine->command;
  }
  return "human";
}

}  // namespace parlour
