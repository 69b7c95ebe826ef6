#include "game/player.hpp"

namespace parlour {

Role parse_role(std::string_view flag, std::string_view text, Level level) {
  const std::size_t colon = text.find(':');
  const std::string kind = lower(trimmed(text.substr(0, colon)));
  if (colon == std::string_view::npos) {
    if (kind == "human") return Member{};
    if (kind == "computer") return Character{level};
    if (kind == "fair") return kFairMatch;
  } else {
    const std::string_view detail = trimmed(text.substr(colon + 1));
    const Level named{parse_number<int>(detail).value_or(0)};
    if (kind == "computer" && named >= kWeakest && named <= kStrongest) return Character{named};
    const Strength fair(parse_number<int>(detail).value_or(-1));
    if (kind == "fair" && fair.steps >= 0 && fair <= Strength(kStrongest)) return Character::fair_at(fair);
    for (const auto& protocol : kProtocols) {
      if (kind == protocol.name && !detail.empty()) return OutsideEngine{protocol.value, std::string(detail)};
    }
  }
  Options{{std::string(flag), std::string(text)}}.refuse(
      flag, tr("{1} or {2}", "human, computer, computer:LEVEL (1 to 8), fair, gtp:COMMAND, nboard:COMMAND",
               "gomocup:COMMAND"));
}

std::string to_text(const Role& role) {
  if (const auto* computer = std::get_if<Character>(&role)) {
    if (computer->fair) return computer->matched ? "fair:" + std::to_string(computer->matched->steps) : "fair";
    return "computer:" + std::to_string(computer->level.value);
  }
  if (const auto* engine = std::get_if<OutsideEngine>(&role)) {
    return std::string(name_of(engine->protocol, kProtocols)) + ":" + engine->command;
  }
  return "human";
}

Phrase listed_name(const Player& player) {
  if (const auto* guest = std::get_if<Guest>(&player.role)) return tr("Player {1}", guest->number);
  if (!player.name.empty() || std::holds_alternative<Stranger>(player.role)) return player.name;
  if (player.character() && player.character()->fair) return tr("Fair match");
  if (player.character()) return tr("Computer, level {1}", player.character()->level.value);
  return player.engine() ? tr("Outside engine") : tr("You");
}

std::string known_name(const Player& player) {
  return player.character() ? listed_name(player).english() : player.name;
}

}  // namespace parlour
