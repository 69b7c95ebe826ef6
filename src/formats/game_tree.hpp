// The syntax that SGF and GGF share: "(;NAME[value]...)", with variations in nested brackets.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::formats {

struct Property {
  std::string name;        ///< In capitals. A property with several values appears once for each.
  std::string_view value;  ///< As written, escapes included.
};

/// One game.
struct GameTree {
  std::string_view text;
  std::vector<Property> properties;  ///< Of the main line, up to a bound that no game's facts lie beyond.
  bool complete = false;             ///< False if the text ends before the game does.

  /// The first value of that name, without the space around it.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view name) const;
  /// Every property, and between them each "(", ")" and ";" as a name with no value.
  void walk(const std::function<void(const Property&)>& visit) const;
};

/// Where the first game at or after `from` begins, or npos.
[[nodiscard]] std::size_t find_game_tree(std::string_view text, std::size_t from = 0);

/// Skips whatever stands between games. Throws InputError, before any game is visited, for too deep a nesting.
void for_each_game_tree(std::string_view text, const std::function<void(const GameTree&)>& visit);

/// "NAME[value]", with the value's brackets and backslashes escaped.
[[nodiscard]] std::string property_text(std::string_view name, std::string_view value);

}  // namespace parlour::formats
