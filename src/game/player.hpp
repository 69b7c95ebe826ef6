// Who sits at a seat. A player is an identity; the words for one are made only where they are shown.
#pragma once

#include <array>
#include <string>
#include <variant>

#include "base/options.hpp"
#include "engine/level.hpp"

namespace parlour {

enum class Protocol : std::uint8_t { Gtp, NBoard, Gomocup };
inline constexpr std::array<Named<Protocol>, 3> kProtocols{
    {{"gtp", Protocol::Gtp}, {"nboard", Protocol::NBoard}, {"gomocup", Protocol::Gomocup}}};

/// One of the household, known by their name. The one who gave none is shown as "You".
struct Member {
  auto operator<=>(const Member&) const = default;
};
/// An unnamed person among several, who keeps their number when the seats change.
struct Guest {
  int number = 1;
  auto operator<=>(const Guest&) const = default;
};
/// Someone whom a file names, or leaves unnamed.
struct Stranger {
  auto operator<=>(const Stranger&) const = default;
};
/// Our computer, as one of the ladder's opponents or as the fair match, which wears the face of the nearest.
struct Character {
  Level level;
  bool fair = false;
  std::optional<Strength> matched{};  ///< A fair match's own strength, once it has been set for the game.

  [[nodiscard]] static constexpr Character fair_at(Strength strength) { return {strength.nearest(), true, strength}; }
  [[nodiscard]] constexpr Strength strength() const { return matched.value_or(level); }
  auto operator<=>(const Character&) const = default;
};
/// It has yet to be matched to a player.
inline constexpr Character kFairMatch{kWeakest, true};
struct OutsideEngine {
  Protocol protocol;
  std::string command;
  auto operator<=>(const OutsideEngine&) const = default;
};
using Role = std::variant<Member, Guest, Stranger, Character, OutsideEngine>;

struct Player {
  std::string name;  ///< Empty where none was given.
  Role role = Member{};

  [[nodiscard]] const Character* character() const { return std::get_if<Character>(&role); }
  [[nodiscard]] const OutsideEngine* engine() const { return std::get_if<OutsideEngine>(&role); }
  [[nodiscard]] bool is_human() const { return !character() && !engine(); }
  auto operator<=>(const Player&) const = default;
};

/// Reads "human", "computer" (at `level`), "computer:3", "fair", "fair:350" or "gtp:COMMAND". Throws OptionError,
/// naming `flag`.
[[nodiscard]] Role parse_role(std::string_view flag, std::string_view text, Level level);
[[nodiscard]] std::string to_text(const Role& role);

/// As lists and statistics have it: the name, "You", "Player 2", "Computer, level 3", "Fair match" or "Outside engine".
/// Empty for an unnamed stranger.
[[nodiscard]] Phrase listed_name(const Player& player);
/// As a file has it: the name, or "Computer, level 3". Empty for anyone else.
[[nodiscard]] std::string known_name(const Player& player);

}  // namespace parlour
